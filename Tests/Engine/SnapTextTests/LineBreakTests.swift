import SnapText
import TestSupport
import XCTest

final class LineBreakTests: XCTestCase {
  private func lines(
    _ text: String, columns: Double, maximum: Int = 0, _ change: (inout ParagraphStyle) -> Void = { _ in }
  ) -> [String] {
    layout(text, monospaced(change), in: TextBox(width: columns * 6, maximumLines: maximum)).strings
  }

  func testTheShortcutForProseAgreesWithICU() {
    var random = SeededGenerator(seed: 1)
    let common = Array("aaaabZ1   ,.:;!?()'’-\n#&*@_".utf16)
    let letters = [UInt16](0x20...0x24F) + Array(0x400...0x45F)
    var compared = 0
    for _ in 0..<12_000 {
      let text = (0..<Int.random(in: 1...7, using: &random)).compactMap { _ in
        (random.next() % 8 == 0 ? letters : common).randomElement(using: &random)
      }
      guard let simple = LineBreaks.simple(in: text) else { continue }
      compared += 1
      for locale in ["en", "ja", "zh"] where simple != LineBreaks.byICU(in: text, locale: locale) {
        return XCTFail("\(locale) \(String(decoding: text, as: UTF16.self).debugDescription)")
      }
    }
    XCTAssertGreaterThan(compared, 2000)
    XCTAssertNotNil(LineBreaks.simple(in: Array("It's a well-known fact (see 3.5): größer, n’est-ce pas?".utf16)))
  }

  func testWrapping() {
    XCTAssertEqual(lines("one two three", columns: 7), ["one two", "three"])
    XCTAssertEqual(lines("well-known a/b", columns: 6), ["well-", "known", "a/b"])
    XCTAssertEqual(lines("abcdefgh i", columns: 3), ["abc", "def", "gh", "i"])
    XCTAssertEqual(lines("one two", columns: 5) { $0.lineBreakMode = .characters }, ["one t", "wo"])
    XCTAssertEqual(lines("a\r\n\nb\u{2028}c", columns: 9), ["a", "", "b", "c"])
    XCTAssertEqual(lines("a b\u{A0}c", columns: 3), ["a", "b\u{A0}c"])
    XCTAssertEqual(lines("ab\u{AD}cd\u{AD}ef", columns: 4), ["ab\u{AD}-", "cd\u{AD}ef"])
    XCTAssertEqual(lines("ab", columns: 0), ["a", "b"])
  }

  func testScriptsWithoutSpaces() {
    XCTAssertEqual(layout("ภาษาไทยง่าย", in: TextBox(width: 48)).strings, ["ภาษา", "ไทย", "ง่าย"])
    XCTAssertEqual(layout("今日は。晴れ", in: TextBox(width: 52), locale: "ja").strings, ["今日", "は。晴", "れ"])
    let korean = style { $0.paragraph.keepsHangulWords = true }
    XCTAssertEqual(layout("안녕 하세요", korean, in: TextBox(width: 60)).strings, ["안녕", "하세요"])
  }

  func testAShortLastWordTakesCompany() {
    XCTAssertEqual(lines("one two six ten", columns: 12) { $0.avoidsOrphans = true }, ["one two", "six ten"])
    XCTAssertEqual(lines("one two six", columns: 8) { $0.avoidsOrphans = true }, ["one two", "six"])
    XCTAssertEqual(lines("one two-six ten", columns: 12) { $0.avoidsOrphans = true }, ["one two-", "six ten"])
  }

  func testTheSpaceAtAWrapIsMeasuredAsFarAsThereIsRoomAndIsNotAligned() {
    for (room, width) in [(54.0, 48.0), (45, 45), (42, 42)] {
      XCTAssertEqual(layout("one two three", monospaced(), in: TextBox(width: room)).size.width, width, accuracy: 0.01)
    }
    let right = layout("one two three", monospaced { $0.alignment = .right }, in: TextBox(width: 54))
    XCTAssertEqual(right.glyphPositions[0], 12, accuracy: 0.01)
  }

  func testEveryModeOnTheLastLine() {
    let expected: [(ParagraphStyle.LineBreakMode, String)] = [
      (.truncateTail, "abc de…"), (.truncateHead, "…fghijk"), (.truncateMiddle, "abc…ijk"), (.words, "abc"),
      (.characters, "abc def"), (.clip, "abc defg"),
    ]
    for (mode, line) in expected {
      XCTAssertEqual(lines("abc defghijk", columns: 7, maximum: 1) { $0.lineBreakMode = mode }, [line])
    }
    XCTAssertEqual(
      lines("one two threefold", columns: 6, maximum: 2) { $0.lineBreakMode = .truncateTail }, ["one", "two t…"])
    XCTAssertEqual(lines("one\ntwo", columns: 9, maximum: 1) { $0.lineBreakMode = .truncateTail }, ["one…"])
  }

  func testHeightLimitsLines() {
    let text = layout(
      "one two six ten", monospaced { $0.lineBreakMode = .truncateTail }, in: TextBox(width: 24, height: 30))
    XCTAssertEqual(text.strings, ["one", "two…"])
    XCTAssert(text.isTruncated)
    XCTAssertEqual(layout("one", in: TextBox(height: 1)).strings, ["one"])
    XCTAssertFalse(layout("one\n", in: TextBox(maximumLines: 1)).isTruncated)
  }

  func testWrappingLosesNothingAndKeepsToTheWidth() {
    var random = SeededGenerator(seed: 2)
    let pieces = [
      "a", "word", "Überraschung", " ", " ", "\n", "-", "مرحبا", "שלום", "日本", "ไทย", "क्षि", "👩‍👧", "12", "\t", "\u{301}",
    ]
    for _ in 0..<400 {
      let string = (0..<Int.random(in: 0...14, using: &random)).compactMap { _ in pieces.randomElement(using: &random) }
        .joined()
      let width = Double.random(in: 60...200, using: &random)
      let text = layout(string, in: TextBox(width: width))
      let visible = { (text: String) in text.unicodeScalars.filter { !$0.properties.isWhitespace }.map(\.value) }
      XCTAssertEqual(visible(text.strings.joined()), visible(string))
      XCTAssertLessThanOrEqual(text.size.width, width + 0.001, string.debugDescription)
      XCTAssertFalse(text.isTruncated)
      XCTAssertEqual(
        layout(string, in: TextBox(width: text.size.width)).lines.count, text.lines.count, string.debugDescription)
      for mode in [ParagraphStyle.LineBreakMode.truncateHead, .truncateMiddle, .truncateTail] {
        let cut = layout(
          string, style { $0.paragraph.lineBreakMode = mode }, in: TextBox(width: width, maximumLines: 2))
        XCTAssertLessThanOrEqual(cut.size.width, width + 0.001, string.debugDescription)
        XCTAssert(cut.glyphPositions.allSatisfy(\.isFinite))
      }
    }
  }

  func testHugeTextIsCutAndReported() {
    let huge = String(repeating: "word ", count: 2_000_000)
    let whole = layout(huge, monospaced(), in: TextBox(width: 60))
    XCTAssertEqual(whole.lines.count, 10_000)
    XCTAssert(whole.isTruncated)
    XCTAssertEqual(whole.diagnostics.last?.message, "text after the first 100,000 characters is left out")
    XCTAssertEqual(
      layout(huge, monospaced(), in: TextBox(width: 60, maximumLines: 2)).diagnostics.map(\.code), [.missingFont])
  }
}
