import SnapModel
import SnapResources
import TestSupport
import UIKit
import XCTest

final class SnapshotStringsTests: XCTestCase {

  private func start(_ locale: String, in folder: ScratchFolder) {
    RenderSession.current = RenderSession(
      environment: Environment(screen: .standard, locale: locale),
      resources: ResourceLibrary(roots: [folder.url], base: folder.url))
  }

  func testFollowsTheSessionAndReportsWhatIsMissingOrMalformed() throws {
    let folder = try ScratchFolder()
    try folder.write(#"a = "%@: %d"; b = English;"#, to: "en.lproj/Localizable.strings")
    try folder.write(#"a = "%2$d für %1$@";"#, to: "de.lproj/Localizable.strings")
    try folder.write("\na = ", to: "fr.lproj/Localizable.strings")
    start("de", in: folder)
    XCTAssertEqual(SnapshotStrings.format(SnapshotStrings.localized("a"), "Al", UInt16(1200)), "1.200 für Al")
    XCTAssertEqual(RenderSession.current.diagnostics, [])
    XCTAssertEqual(SnapshotStrings.localized("b"), "English")
    XCTAssertEqual(RenderSession.current.diagnostics.map(\.code), [.missingTranslation])
    start("fr", in: folder)
    XCTAssertEqual(SnapshotStrings.localized("a"), "a")
    XCTAssertEqual(
      RenderSession.current.failure?.location, SourceLocation(file: "fr.lproj/Localizable.strings", line: 2))
  }

  func testANamedColorFollowsTheAppearance() throws {
    let folder = try ScratchFolder()
    let contents = """
      {"colors": [{"color": {"components": {"red": "0xFF", "green": "0", "blue": "0.000"}}},
        {"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"reference": "labelColor"}}]}
      """
    try folder.write(contents, to: "A.xcassets/Ink.colorset/Contents.json")
    start("en", in: folder)
    XCTAssertEqual(
      UIColor(named: "Ink")?.resolved(for: UITraitCollection(userInterfaceStyle: .light)), Color(hex: 0xFF0000))
    XCTAssertEqual(
      UIColor(named: "Ink")?.resolved(for: UITraitCollection(userInterfaceStyle: .dark)), Color(hex: 0xFFFFFF))
    XCTAssertNil(UIColor(named: "Absent"))
    XCTAssertEqual(RenderSession.current.diagnostics.map(\.code), [.missingColor])
  }
}
