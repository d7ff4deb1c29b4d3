import SnapModel
import SnapRunner
import XCTest

final class ScreenTests: XCTestCase {
  @MainActor func testAWrappingLabelFitsItsText() async throws {
    let text = String(repeating: "Several words ", count: 8)
    let capture = try CaseProject(
      "view: {type: label, id: a, numberOfLines: 0, text: \(text)}\ncontext: {size: [320, fit]}"
    ).capture()
    XCTAssertEqual(capture["a"]?.text?.lines, 4)
    XCTAssertEqual(capture.displayList.size.width, 320)
    // Five of the 16 words fit a line. Four lines of 20.29 points are rounded up to a pixel.
    XCTAssertEqual(capture.displayList.size.height, 81.33, accuracy: 0.01)
  }

  @MainActor func testAnEmptyViewThatFitsItsContentIsAnError() async throws {
    XCTAssert(try CaseProject("view: {}\ncontext: {size: [fit, fit]}").failure.contains("nothing to draw"))
  }

  @MainActor func testLeadingMirrorsAndLeftStaysAndNothingLeaksBetweenVariants() async throws {
    let project = try CaseProject(
      """
      view:
        subviews: [{id: a}, {id: b}]
        constraints: [a.size == 10, b.size == 10, a.leading == self.leading + 5, b.left == self.left + 5]
      context: {size: [100, 100]}
      """)
    let positions = try ["en", "ar", "en"].map { locale in
      let capture = try project.capture("default", Variant(locale: locale))
      return [capture["a"]?.frame.x, capture["b"]?.frame.x]
    }
    XCTAssertEqual(positions, [[5, 5], [85, 5], [5, 5]])
  }

  @MainActor func testEveryWayOfSavingAFileGivesTheSameTree() async throws {
    let clean = """
      view:
        type: stackView
        spacing: 4
        backgroundColor: systemRed
        subviews: [{type: label, text: No}, {type: label, text: 1.10}]
      matrix: {locales: [no], devices: [iphone-15]}
      """
    let expected = try CaseProject(clean).capture()
    XCTAssertEqual(expected.texts, ["No", "1.10"])
    let loose = clean.replacing("4", with: "'4'").replacing("systemRed", with: "SYSTEMRED").replacing(
      "iphone-15", with: "IPHONE 15")
    let saved = [
      Data(("\u{FEFF}# A comment\n" + clean).utf8), Data(clean.replacing("\n", with: "\r\n").utf8), Data(loose.utf8),
      try XCTUnwrap(clean.data(using: .utf16)),
    ]
    for data in saved {
      let project = try CaseProject(data)
      XCTAssertEqual(try project.capture().tree, expected.tree)
      XCTAssertEqual(project.loaded.cases.first?.matrix.variants, [Variant(locale: "no")])
    }
  }

  @MainActor func testEveryFormOfColor() async throws {
    let expected: [String: [Color]] = [
      "'#F00'": [Color(hex: 0xFF0000), Color(hex: 0xFF0000)],
      "'#00ff0033'": [Color(hex: 0x00FF00, alpha: 0.2), Color(hex: 0x00FF00, alpha: 0.2)],
      "systemBackground": [.white, .black],
      "{light: black, dark: {color: label, alpha: 0.5}}": [.black, Color(white: 1, alpha: 0.5)],
    ]
    for (text, colors) in expected {
      let project = try CaseProject("view: {id: a, backgroundColor: &c \(text), borderColor: *c, borderWidth: 1}")
      let styles = try Appearance.allCases.map { try project.capture("default", Variant(appearance: $0))["a"]?.style }
      XCTAssertEqual(styles.map { $0?.backgroundColor }, colors, text)
      XCTAssertEqual(styles.map { $0?.borderColor }, colors, text)
    }
  }

  @MainActor func testAStyledFontFollowsTheTextSizeAndAFixedOneDoesNot() async throws {
    let project = try CaseProject(
      """
      view:
        subviews:
          - {type: label, text: a, font: {style: body, weight: bold}}
          - {type: label, text: a, font: {size: 17}}
          - {type: label, text: a, font: {style: body, maximumSize: 30}}
      """)
    let tree = try project.capture("default", Variant(textSize: .accessibilityExtraExtraExtraLarge)).tree
    XCTAssertEqual(tree.compactMap(\.style.fontSize), [53, 17, 30])
    XCTAssertEqual(tree.compactMap(\.style.fontName).first, "system bold")
  }

  @MainActor func testKeysAreSetInOneOrderWhateverTheirOrderInTheFile() async throws {
    let capture = try CaseProject("view: {type: slider, id: a, value: 40, maximumValue: 50}").capture()
    XCTAssertEqual(capture["a"]?.style.value.flatMap { Double($0) }, 40)
  }

  @MainActor func testASheetKeepsItsNavigationBar() async throws {
    let capture = try CaseProject("view: {}\ncontroller: {navigationItem: {title: New}}\ncontext: {container: sheet}")
      .capture()
    XCTAssert(capture.texts.contains("New"), "\(capture.texts)")
  }
}
