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
}
