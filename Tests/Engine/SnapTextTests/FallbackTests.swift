import SnapModel
import SnapText
import XCTest

final class FallbackTests: XCTestCase {
  func testEachScriptHasItsFace() {
    let samples = [
      "مرحبا": "NotoSansArabic-Regular.ttf", "שלום": "NotoSansHebrew-Regular.ttf", "สวัสดี": "NotoSansThai-Regular.ttf",
      "नमस्ते": "NotoSansDevanagari-Regular.ttf", "こんにちは": "NotoSansCJK-Regular.ttc", "안녕": "NotoSansCJK-Regular.ttc",
      "Привет": "Inter-Regular.otf", "🙂": "NotoColorEmoji.ttf",
    ]
    for (text, file) in samples {
      XCTAssertEqual(layout(text).files, [file])
      XCTAssertEqual(layout(text).diagnostics, [])
      XCTAssertEqual(layout(text).size.height, layout("a").size.height)
    }
    XCTAssertEqual(layout("שלום", style { $0.font.weight = .bold }).files, ["NotoSansHebrew-Bold.ttf"])
  }

  func testHanFormsFollowTheLocale() {
    let glyphs = ["ja", "zh-Hans", "zh-Hant", "zh-TW", "en"].map { layout("直骨", locale: $0).glyphs }
    XCTAssertEqual(Set(glyphs).count, 3)
    XCTAssertEqual(glyphs[2], glyphs[3])
    XCTAssertEqual(glyphs[1], glyphs[4])
  }

  func testAnEmojiSequenceIsOneColourGlyph() throws {
    for emoji in ["👨‍👩‍👧‍👦", "🇮🇹", "👍🏽", "1️⃣", "❤️", "🏳️‍🌈", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"] {
      let text = layout(emoji)
      XCTAssertEqual(text.size.width, 23, accuracy: 0.01, emoji)
      let run = try XCTUnwrap(text.runs.first)
      XCTAssertEqual(text.glyphs.count, 1, emoji)
      guard case .bitmap = run.source.artwork(ofGlyph: run.glyphs[0].glyph) else { return XCTFail(emoji) }
    }
    XCTAssertEqual(layout("↗\u{FE0E}").files, ["Inter-Regular.otf"])
  }

  func testAMissingGlyphIsABoxThatTellsCharactersApart() throws {
    XCTAssertEqual(layout("a\u{E001}").files, ["Inter-Regular.otf", "box"])
    XCTAssertEqual(layout("a\u{E001}").diagnostics, [Diagnostic(.missingGlyph, "no font has U+E001; a box stands in")])
    let paths = try ["\u{E001}", "\u{E002}"].map { text -> Path? in
      let run = try XCTUnwrap(layout(text).runs.first)
      if case .outline(let path) = run.source.artwork(ofGlyph: run.glyphs[0].glyph) { return path }
      return nil
    }
    XCTAssertNotEqual(paths[0], paths[1])
  }

  func testRightToLeftRunsAreReordered() {
    let letters = ["א", "ב", "a", "b", "1", "2"].flatMap { layout($0).glyphs }
    XCTAssertEqual(layout("ab אב").glyphs, [2, 3, 1, 0].map { letters[$0] })
    XCTAssertEqual(layout("אב 12 ab").glyphs, [2, 3, 4, 5, 1, 0].map { letters[$0] })
    XCTAssertEqual(layout("א(ב").glyphs, [letters[1]] + layout(")").glyphs + [letters[0]])
  }

  func testArabicJoinsAcrossSpans() {
    let spans = [
      StyledText.Span(end: 2, style: style()), StyledText.Span(end: 5, style: style { $0.baselineOffset = 1 }),
    ]
    let split = TextLayout(Typesetter(fonts: .system).shape(StyledText("مرحبا", spans: spans)), in: TextBox())
    XCTAssertEqual(split.glyphs, layout("مرحبا").glyphs)
    XCTAssertNotEqual(layout("حب").glyphs, layout("ب").glyphs + layout("ح").glyphs)
  }
}
