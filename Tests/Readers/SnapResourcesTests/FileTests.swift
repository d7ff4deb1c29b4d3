import Foundation
import SnapResources
import XCTest

final class FileTests: XCTestCase {
  func testSkipsExcludedAndHiddenFoldersAndSurvivesLinkLoops() throws {
    let project = try Project(["b/Cell.xib": "", "a/Cell.xib": "", "Pods/Pod.xib": "", ".build/Built.xib": ""])
    try FileManager.default.createSymbolicLink(at: project.folder["a/loop"], withDestinationURL: project.folder.url)
    try FileManager.default.createSymbolicLink(atPath: project.folder["self"].path, withDestinationPath: "self")
    XCTAssertEqual(project.library.files(withExtensions: ["xib"]).map(\.name), ["a/Cell.xib", "b/Cell.xib"])
  }

  func testPrefersTheNearestFile() throws {
    let project = try Project(["A/Views/Cell.xib": "", "B/Views/Cell.xib": ""])
    XCTAssertEqual(project.library.file(named: "Cell.xib")?.name, "A/Views/Cell.xib")
    let nearB = project.library.preferring([project.folder["B/Screens"]])
    XCTAssertEqual(nearB.file(named: "Cell.xib")?.name, "B/Views/Cell.xib")
  }

  func testChoosesALocalizedFile() throws {
    let project = try Project(["Base.lproj/A.xib": "", "de.lproj/A.xib": "", "ar.lproj/A.xib": ""])
    XCTAssertEqual(project.library.file(named: "A.xib", locale: "de-AT")?.name, "de.lproj/A.xib")
    XCTAssertEqual(project.library.file(named: "A.xib", locale: "fr")?.name, "Base.lproj/A.xib")
  }

  func testFindsTheFileThatStandsForAURL() throws {
    let project = try Project(["example.com/a/1.png": "", "1.png": "", "two.jpg": ""])
    func name(_ url: String) throws -> String? {
      project.library.file(standingFor: try XCTUnwrap(URL(string: url)))?.name
    }
    XCTAssertEqual(try name("https://example.com/a/1.png"), "example.com/a/1.png")
    XCTAssertEqual(try name("https://example.com/b/1.png?size=2"), "1.png")
    XCTAssertEqual(try name("https://example.com/two"), "two.jpg")
    XCTAssertNil(try name("https://example.com/three.png"))
  }

  func testListsOnlyTheFilesItRead() throws {
    let project = try Project(["de.lproj/Localizable.strings": "a = b;", "fr.lproj/Localizable.strings": "a = c;"])
    XCTAssertEqual(try project.string("a", in: "de"), "b")
    XCTAssertEqual(project.library.filesRead.map(\.name), ["de.lproj/Localizable.strings"])
  }
}
