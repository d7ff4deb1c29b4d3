import SnapModel
import SnapYAML
import TestSupport
import XCTest

final class ReadingTests: XCTestCase {
  private func parse(_ text: String, name: String = "a.yaml") throws -> YAMLMapping {
    try YAMLNode.parse(text, name: name).mapping()
  }

  private func failure(_ work: @autoclosure () throws -> Any?) -> String {
    do { return "no error, but \(String(describing: try work()))" } catch { return "\(error)" }
  }

  func testScalarsStayAsTyped() throws {
    let items = try parse("a: [No, 1.10, no, 007, 0x1F, 'null', 2020-01-01]").required("a").strings()
    XCTAssertEqual(items, ["No", "1.10", "no", "007", "0x1F", "null", "2020-01-01"])
  }

  func testEveryEncodingReadsTheSame() throws {
    let folder = try ScratchFolder()
    let text = "# top\r\na: café\r\nb: |\r\n  x\r\n  y\r\n"
    for (mark, encoding) in [
      ("\u{FEFF}", String.Encoding.utf8), ("\u{FEFF}", .utf16BigEndian), ("\u{FEFF}", .utf16LittleEndian),
    ] {
      let file = try folder.write(XCTUnwrap((mark + text).data(using: encoding)), to: "a.yaml")
      let entries = try YAMLNode.read(at: file, name: "a.yaml").mapping().entries
      XCTAssertEqual(entries.map(\.value.asScalar), ["café", "x\ny\n"])
      XCTAssertEqual(entries[0].value.location.description, "a.yaml:2:4")
    }
  }

  func testUTF16WithoutAByteOrderMarkIsAnErrorInThatFile() throws {
    let folder = try ScratchFolder()
    for name in ["a.yaml", "a.json"] {
      let file = try folder.write(XCTUnwrap(#"{"a": 1}"#.data(using: .utf16LittleEndian)), to: name)
      let message = failure(try YAMLNode.read(at: file, name: name))
      XCTAssertTrue(message.hasPrefix(name + ":"), message)
    }
  }

  func testOwnKeysBeatMergedKeysAndEarlierMergesBeatLater() throws {
    let merged = try parse("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}").required("c").mapping()
    XCTAssertEqual(["x", "y", "z"].map { merged[$0]?.asScalar }, ["3", "1", "2"])
    XCTAssertEqual(merged.entries.count, 3)
  }

  func testCommonSlipsAreNamed() {
    let slips = [
      ("a: 1\nb: 2\na: 3", "a.yaml:3:1: duplicate key 'a'; the first is at a.yaml:1:1"),
      ("a:\n\tb: 1", "a.yaml:2:1: this line is indented with a tab; YAML allows only spaces"),
      ("a: #FF0000", "a.yaml:1:3: '#' starts a comment; put the colour in quotes: \"#FF0000\""),
      ("a: {{ b }}", "a.yaml:1:5: a key must be text; if this is a template, put it in quotes: \"{{ name }}\""),
      ("a: &row 1\nb: *rwo", "a.yaml:2:4: unknown anchor 'rwo'; did you mean 'row'?"),
      ("a:\u{A0}1\nb: 2", "a.yaml:1: this line has a no-break space where YAML needs a plain one"),
      ("a: &a [*a]", "a.yaml:1:8: the alias '*a' is inside its own anchor"),
      ("a: 1\n---\nb: 2", "a.yaml:3:1: a second document starts here; a file holds one"),
      ("a: 1\nb: \u{1}", "a.yaml:2: control characters are not allowed"),
    ]
    for (text, message) in slips { XCTAssertEqual(failure(try parse(text)), message) }
  }

  func testAnAliasBombIsRefused() {
    let levels = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1), *a\($0 - 1)]" }
    XCTAssert(failure(try parse("a0: &a0 x\n" + levels.joined(separator: "\n"))).contains("1,000,000 nodes"))
  }

  func testNestingIsLimitedInBothFormatsAndThroughAliases() {
    let chain = (1...300).map { "a\($0): &a\($0) [*a\($0 - 1)]" }.joined(separator: "\n")
    let brackets = String(repeating: "[", count: 100_000)
    for (text, name) in [(brackets, "a.yaml"), (brackets, "a.json"), ("a0: &a0 x\n" + chain, "a.yaml")] {
      XCTAssert(failure(try parse(text, name: name)).contains("200 levels of nesting"))
    }
    XCTAssertNoThrow(try parse(String(repeating: "{a: [", count: 200) + String(repeating: "]}", count: 200)))
  }

  func testJSONAsEditorsSaveIt() throws {
    let text = "// top\n{\n\t\"é\": \"\\ud83d\\ude00\\/\\n\", /* a ** b */ \"b\":[1.10,null,],\n}"
    let mapping = try parse(text, name: "a.JSON")
    XCTAssertEqual(mapping["é"]?.asScalar, "😀/\n")
    XCTAssertEqual(mapping["é"]?.location.description, "a.JSON:3:7")
    XCTAssertEqual(try mapping["b"]?.sequence().map(\.asScalar), ["1.10", nil])
    XCTAssertEqual(
      failure(try parse("{\"a\": 1 \"b\": 2}", name: "a.json")), "a.json:1:9: not valid JSON: expected ',' or '}'")
  }

  func testJSONAgreesWithFoundationOnRandomText() throws {
    var generator = SeededGenerator(seed: 1)
    for _ in 0..<200 {
      let values = (0..<8).map { _ in
        UInt32.random(in: 0...(1 << Int.random(in: 5...20, using: &generator)), using: &generator)
      }
      let text = String(String.UnicodeScalarView(values.compactMap(Unicode.Scalar.init)))
      let json = String(decoding: try JSONEncoder().encode(["a": text]), as: UTF8.self)
      XCTAssertEqual(try parse(json, name: "a.json")["a"]?.asScalar, text)
    }
  }

  func testTypedValues() throws {
    let mapping = try parse("a: '12.5'\nb: LANDSCAPE\nc: landscpe\nd: Yes")
    XCTAssertEqual(try mapping["a"]?.double(), 12.5)
    XCTAssertEqual(try mapping["b"]?.choice("orientation"), Orientation.landscape)
    XCTAssertEqual(try mapping["d"]?.bool(), true)
    XCTAssertEqual(
      failure(try mapping["c"]?.choice("orientation") as Orientation?),
      "a.yaml:3:4: unknown orientation 'landscpe'; did you mean 'landscape'?")
    XCTAssertEqual(
      failure(try parse("txet: a").allowOnly(["font", "text"])), "a.yaml:1:1: unknown key 'txet'; did you mean 'text'?")
    for word in ["nan", ".inf", "Infinity", "1e999", "0x10"] {
      XCTAssertEqual(
        failure(try parse("a: \(word)")["a"]?.double()), "a.yaml:1:4: expected a finite number, found '\(word)'")
    }
  }
}
