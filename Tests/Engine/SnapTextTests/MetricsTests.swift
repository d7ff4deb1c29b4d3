import SnapText
import TestSupport
import XCTest

final class MetricsTests: XCTestCase {
  /// Core Text's figure, which the table was not fitted to.
  func testHelloIsAsWideAsOnIOS() {
    XCTAssertEqual(layout("Hello").size.width, 38.814, accuracy: 0.25)
    XCTAssertEqual(layout("Hello").size.height, 20.287, accuracy: 0.001)
  }

  /// From swift-snapshot-testing's test records.
  func testLargeSizesFollowTheDisplayDesign() {
    for (size, width) in [(25.0, 188.667), (28, 210.667), (34, 255), (43, 320.667), (58, 428.333)] {
      XCTAssertEqual(layout("What's the point?", style(size: size)).size.width, width, accuracy: 1)
    }
  }

  func testWidthGrowsWithWeightAndSize() {
    let text = "Sphinx of black quartz, judge my vow 0123"
    for size in [11.0, 17, 22, 40] {
      let widths = FontWeight.allCases.map { weight in
        layout(text, style(size: size) { $0.font.weight = weight }).size.width
      }
      XCTAssertEqual(widths, widths.sorted())
    }
    let widths = (8...80).map { layout(text, style(size: Double($0))).size.width }
    XCTAssertEqual(widths, widths.sorted())
  }

  func testAccentedLettersFollowTheirBase() {
    let unkerned = style { $0.kernsPairs = false }
    let plain = layout("resume Unic", unkerned).size.width
    XCTAssertEqual(layout("résumé Ünîç", unkerned).size.width, plain, accuracy: 1e-9)
    XCTAssertEqual(layout("re\u{301}sume\u{301} Unic", unkerned).size.width, plain, accuracy: 1e-9)
  }

  /// A second span sends the text through HarfBuzz whole.
  func testShapingByPairsAgreesWithHarfBuzz() {
    var random = SeededGenerator(seed: 4)
    let characters =
      (Array(0x20...0x7E) + Array(0xC0...0xFF) + [
        0x2013, 0x2014, 0x2018, 0x2019, 0x201A, 0x201C, 0x201D, 0x201E, 0x2022, 0x2026,
      ])
      .compactMap { Unicode.Scalar(UInt32($0)).map(Character.init) }
    for round in 0..<360 {
      let string = String((0..<16).compactMap { _ in characters.randomElement(using: &random) })
      let font = style(size: round % 4 < 2 ? 17 : 30) {
        ($0.font.weight, $0.font.isItalic) = (FontWeight.allCases[round % 9], round % 2 == 0)
      }
      let spans = [StyledText.Span(end: 16, style: font), StyledText.Span(end: 17, style: font)]
      let whole = TextLayout(Typesetter(fonts: .system).shape(StyledText(string, spans: spans)), in: TextBox())
      XCTAssertEqual(layout(string, font).glyphs, whole.glyphs, string)
      XCTAssertEqual(layout(string, font).glyphPositions, whole.glyphPositions, string)
    }
  }

  func testTabularDigitsAreEquallyWide() {
    let tabular = style { $0.font.hasTabularDigits = true }
    XCTAssertEqual(layout("1171", tabular).size.width, layout("8040", tabular).size.width, accuracy: 1e-9)
    XCTAssertLessThan(layout("1171").size.width, layout("8040").size.width - 5)
  }

  func testEmojiAreAsWideAsXcodeSavedThem() {
    for (emoji, size, width) in [("👍", 11.0, 16.0), ("😀", 18, 24), ("🏃‍♂️", 34, 38), ("🍇", 46, 50)] {
      XCTAssertEqual(layout(emoji, style(size: size)).size.width, width, accuracy: 0.01)
    }
  }

  func testUnusableSizesStayFinite() {
    for size in [Double.nan, .infinity, -1, 0, 1e300, 1e-300] {
      let text = layout("a b", style(size: size), in: TextBox(width: .nan, height: -.infinity))
      XCTAssert(text.size.width.isFinite && text.size.height.isFinite)
    }
  }
}
