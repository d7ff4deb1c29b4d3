import SnapAppSupport
import SnapModel
import XCTest

final class MarkdownTests: XCTestCase {
  private typealias Syntax = AttributedString.MarkdownParsingOptions.InterpretedSyntax

  private func read(_ markdown: String, _ syntax: Syntax = .full) throws -> AttributedString {
    try AttributedString(markdown: markdown, options: .init(interpretedSyntax: syntax))
  }

  private func pieces(of text: AttributedString) -> [String] {
    text.runs.map { String(text[$0.range].characters) }
  }

  func testSpansCarryTheirIntents() throws {
    let text = try read("a **b *c*** `d` ~~e~~<br>")
    XCTAssertEqual(pieces(of: text), ["a ", "b ", "c", " ", "d", " ", "e", "<br>"])
    let intents: [InlinePresentationIntent?] = [
      nil, .stronglyEmphasized, [.stronglyEmphasized, .emphasized], nil, .code, nil, .strikethrough, .inlineHTML,
    ]
    XCTAssertEqual(text.runs.map(\.inlinePresentationIntent), intents)
  }

  func testLinksAndImagesResolveAgainstTheBase() throws {
    let base = URL(string: "https://example.com/help/")
    let text = try AttributedString(markdown: "[a](faq) ![](i.png) www.example.org", baseURL: base)
    XCTAssertEqual(pieces(of: text), ["a", " ", "\u{FFFC}", " ", "www.example.org"])
    XCTAssertEqual(
      text.runs.compactMap { ($0.link ?? $0.imageURL)?.absoluteString },
      ["https://example.com/help/faq", "https://example.com/help/i.png", "http://www.example.org"])
  }

  func testBlocksArePartedOnlyByTheirIntents() throws {
    let text = try read("## a\n\n3. b\n4. c\n\n```swift\nd\n```\n\n| e | f |\n|---|--:|\n| g | h |")
    XCTAssertEqual(String(text.characters), "abcd\nefgh")
    let table = PresentationIntent.Kind.table(columns: [.init(alignment: .left), .init(alignment: .right)])
    let kinds: [[PresentationIntent.Kind]] = [
      [.header(level: 2)], [.paragraph, .listItem(ordinal: 3), .orderedList],
      [.paragraph, .listItem(ordinal: 4), .orderedList], [.codeBlock(languageHint: "swift")],
      [.tableCell(columnIndex: 0), .tableHeaderRow, table], [.tableCell(columnIndex: 1), .tableHeaderRow, table],
      [.tableCell(columnIndex: 0), .tableRow(rowIndex: 1), table],
      [.tableCell(columnIndex: 1), .tableRow(rowIndex: 1), table],
    ]
    XCTAssertEqual(text.runs.compactMap { $0.presentationIntent?.components.map(\.kind) }, kinds)
    XCTAssertEqual(Array(text.runs)[1].presentationIntent?.components.map(\.identity), [4, 3, 2])
  }

  func testTheInlineModesLeaveBlockMarkupAsText() throws {
    let source = "# *a*  \n\n    - b\n---\nhttps://example.com\n"
    let kept = try read(source, .inlineOnlyPreservingWhitespace)
    XCTAssertEqual(pieces(of: kept), ["# ", "a", "  \n\n    - b\n---\n", "https://example.com", "\n"])
    XCTAssertEqual(kept.runs.compactMap(\.presentationIntent), [])
    XCTAssertEqual(String(try read(source, .inlineOnly).characters), "# a\n- b --- https://example.com")
    XCTAssertEqual(try read("", .inlineOnlyPreservingWhitespace), AttributedString())
  }

  func testDataThatIsNotUTF8FollowsTheFailurePolicy() throws {
    let data = Data([0x2A, 0x61, 0x2A, 0xFF])
    XCTAssertThrowsError(try AttributedString(markdown: data))
    let text = try AttributedString(markdown: data, options: .init(failurePolicy: .returnPartiallyParsedIfPossible))
    XCTAssertEqual(pieces(of: text), ["a", "\u{FFFD}"])
  }

  func testExtendedAttributesLeaveTheirTextExceptInCode() throws {
    XCTAssertEqual(pieces(of: try read("^[2 cat](inflect: true) `^[a](b: 1)`")), ["2 cat ", "^[a](b: 1)"])
  }

  private enum Rank: CodableAttributedStringKey, MarkdownDecodableAttributedStringKey {
    typealias Value = Int
    static let name = "rank"
  }

  private struct Ranks: AttributeScope {
    let rank: Rank
  }

  func testAnAppsOwnAttributesAreSetOnTheirSpans() throws {
    let text = try AttributedString(markdown: "a ^[_b_ c](rank: 1) d ^[e](rank: 2)", including: Ranks.self)
    XCTAssertEqual(pieces(of: text), ["a ", "b", " c", " d ", "e"])
    XCTAssertEqual(text.runs.map { $0[Rank.self] }, [nil, 1, 1, nil, 2])
    XCTAssertThrowsError(try AttributedString(markdown: "^[a](rank: 'high')", including: Ranks.self))
  }

  func testInterpolatedTextIsNotMarkdown() {
    let (name, address) = ("*a_b*", "https://example.com/a")
    let text = AttributedString(localized: "**\(name)** has [\(3)](\(address))")
    XCTAssertEqual(pieces(of: text), ["*a_b*", " has ", "3"])
    XCTAssertEqual(text.runs.compactMap(\.link?.absoluteString), [address])
  }

  func testIntentsSurviveNSAttributedString() throws {
    let text = try NSMutableAttributedString(markdown: "**a** b")
    let value = text.attribute(.inlinePresentationIntent, at: 0, effectiveRange: nil)
    XCTAssertEqual((value as? NSNumber)?.intValue, 2)
    XCTAssertEqual(AttributedString(text), try read("**a** b"))
  }

  @MainActor func testALabelDrawsIntentsAsTheFontsAndRulesThatTheyStandFor() async throws {
    func picture(_ text: NSAttributedString) -> Data? {
      let label = UILabel(frame: CGRect(x: 0, y: 0, width: 80, height: 24))
      label.attributedText = text
      return UIGraphicsImageRenderer(bounds: label.bounds).pngData { label.layer.render(in: $0.cgContext) }
    }
    let meanings: [(String, [NSAttributedString.Key: Any])] = [
      ("**Word**", [.font: UIFont.boldSystemFont(ofSize: 17)]),
      ("*Word*", [.font: UIFont.italicSystemFont(ofSize: 17)]),
      ("`Word`", [.font: UIFont.monospacedSystemFont(ofSize: 17, weight: .regular)]),
      ("~~Word~~", [.strikethroughStyle: 1]),
    ]
    for (markdown, attributes) in meanings {
      let drawn = picture(try NSAttributedString(markdown: markdown))
      XCTAssertEqual(drawn, picture(NSAttributedString(string: "Word", attributes: attributes)), markdown)
      XCTAssertNotEqual(drawn, picture(NSAttributedString(string: "Word")), markdown)
    }
  }
}
