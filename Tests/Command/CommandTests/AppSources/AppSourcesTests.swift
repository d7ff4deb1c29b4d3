import Foundation
import TestSupport
import XCTest

final class AppSourcesTests: XCTestCase {
  func testAProjectWithoutTestsOrFilesIsRefusedBeforeAnythingIsBuilt() throws {
    let project = try TestProject(settings: "swift: {modules: [{name: App, sources: [App]}]}\n")
    try project.write("", to: "App/notes.txt")
    try project.run("verify").expect(2, saying: "'swift.tests' must name a folder")
    try project.write("swift: {modules: [{name: App, sources: [App]}], tests: [App]}\n", to: "tempura-snap.yaml")
    try project.run("verify").expect(2, saying: "the module 'App' has no Swift file")
    try project.write("swift: {modules: [{name: App, sources: [App], swiftVersion: 3}]}\n", to: "tempura-snap.yaml")
    try project.run("verify").expect(2, saying: "tempura-snap.yaml:1:", "Swift version")
  }

  func testALinkInPlaceOfTheWorkFolderIsRefused() throws {
    let project = try TestProject(settings: "swift: {modules: [{name: App, sources: [App]}], tests: [Tests]}\n")
    for file in ["App/a.swift", "Tests/b.swift", "Other/package/kept.txt"] { try project.write("", to: file) }
    try project.shell("ln -s Other .tempura-snap").expect(0)
    try project.run("record").expect(2, saying: ".tempura-snap: a symbolic link")
    XCTAssertTrue(project.exists("Other/package/kept.txt"))
  }

  /// Builds the library again inside the generated package, which takes minutes.
  func testTheReceiptApp() throws {
    let isWanted = ProcessInfo.processInfo.environment["TEMPURA_SNAP_SLOW_TESTS"] == "1"
    try XCTSkipUnless(isWanted, "set TEMPURA_SNAP_SLOW_TESTS=1")
    let root = Repository.url
    let project = try TestProject(settings: nil)
    try project.start(["/bin/bash", "-c", "cp -r \"$0\"/Fixtures/ReceiptApp/* .", root.path]).wait().expect(0)
    let sources = try project.contents(of: "App")

    try project.run("record").expect(0, saying: "6 recorded")
    XCTAssertEqual(project.files().count, 6)
    try project.run("verify", environment: ["TZ": "Asia/Tokyo", "LANG": "de_DE.UTF-8"]).expect(0)
    XCTAssertEqual(try project.contents(of: "App"), sources)

    let copies = ".tempura-snap/package/Sources"
    let stamps = project.stamps(in: copies)
    try project.shell("sed -i 's/bounds.midY - 12/bounds.midY - 13/' App/StampView.swift").expect(0)
    let statuses = try project.run("verify", "--format", "json").expect(1).statuses
    XCTAssertEqual(statuses.count { $0 == "changed" }, 2)
    XCTAssertEqual(Set(project.stamps(in: copies)).subtracting(stamps).count, 1)

    // The last build's program is still there, and must not be run.
    try project.write("import UIKit\n\nlet broken: Int = \"text\"\n", to: "App/New.swift")
    XCTAssertEqual(try project.run("verify", "--format", "json").expect(2).statuses, [])
    try project.run("verify").expect(2, saying: "App/New.swift:3:")
    try project.write("let a = ARSession()\nlet b = UIView().sparkle\n", to: "App/New.swift")
    try project.run("verify").expect(2, saying: "ARSession: App/New.swift", "UIView.sparkle", "'exclude'", "'shims'")

    try project.write("extension UIButton {\n  open override func layoutSubviews() {}\n}\n", to: "App/New.swift")
    try project.run("record").expect(1, saying: "App/New.swift:2", "is never called")
  }
}
