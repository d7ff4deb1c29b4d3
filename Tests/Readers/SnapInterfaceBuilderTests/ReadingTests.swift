import Foundation
import SnapInterfaceBuilder
import SnapModel
import TestSupport
import XCTest

typealias Samples = InterfaceSamples

func parse(_ text: String) throws -> InterfaceDocument {
  try InterfaceDocument(data: Data(text.utf8), name: "Main.storyboard")
}

final class ReadingTests: XCTestCase {
  private func assertRefused(_ text: String, line: Int, _ words: String, testLine: UInt = #line) {
    XCTAssertThrowsError(try parse(text), line: testLine) { error in
      XCTAssertTrue("\(error)".hasPrefix("Main.storyboard:\(line): "), "\(error)", line: testLine)
      XCTAssertTrue("\(error)".contains(words), "\(error)", line: testLine)
    }
  }

  func testEveryEncodingReadsAlike() throws {
    let body = Samples.xib("<label id=\"a\" text=\"Caffè &amp; tè &#x2603;\"/>").replacing("\n", with: "\r\n")
    for (encoding, name) in [
      (String.Encoding.utf8, "UTF-8"), (.utf16LittleEndian, "UTF-16"), (.utf16BigEndian, "UTF-16"),
    ] {
      let text = "\u{FEFF}<?xml version=\"1.0\" encoding=\"\(name)\"?>\n<!-- <!DOCTYPE -->\n" + body
      let label = try InterfaceDocument(data: XCTUnwrap(text.data(using: encoding)), name: "a").object(id: "a")
      XCTAssertEqual(label?["text"], "Caffè & tè ☃")
      XCTAssertEqual(label?.line, 4)
    }
  }

  func testMalformedXML() {
    assertRefused(Samples.xib("<view id=\"a\">\n</label>"), line: 3, "malformed XML")
    assertRefused("<document>\n<objects>", line: 2, "malformed XML")
    assertRefused("", line: 1, "no elements")
    assertRefused("<html/>", line: 1, "not a storyboard or XIB")
    assertRefused(Samples.xib("<label id=\"a\" text=\"&x;\"/>"), line: 2, "malformed XML")
  }

  func testEntitiesAreRefusedInEveryEncoding() throws {
    let text = "\n<!DOCTYPE d [<!ENTITY a \"b\">]><document>&a;</document>"
    for encoding in [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf32] {
      let data = try XCTUnwrap(text.data(using: encoding))
      XCTAssertThrowsError(try InterfaceDocument(data: data, name: "a")) {
        XCTAssertEqual("\($0)", "a:2: XML entities are not expanded")
      }
    }
  }

  func testBytesThatAreNotInTheDeclaredEncodingAreAnError() throws {
    let data = try XCTUnwrap(Samples.xib("<label id=\"a\" text=\"Caffè\"/>").data(using: .isoLatin1))
    XCTAssertThrowsError(try InterfaceDocument(data: data, name: "a")) {
      XCTAssertTrue("\($0)".hasPrefix("a:2: ") && "\($0)".contains("encoding"), "\($0)")
    }
  }

  func testALateDeclarationHidesNoOtherFault() throws {
    let start = "\n<?xml version=\"1.0\"?>"
    XCTAssertEqual(try parse(start + Samples.xib("<view id=\"a\"/>")).object(id: "a")?.line, 3)
    assertRefused(start + Samples.xib("<view id=\"a\">\n</label>"), line: 4, "malformed XML")
    assertRefused(start + Samples.xib("<view id=\"a\" id=\"b\"/>"), line: 3, "malformed XML")
    XCTAssertThrowsError(try parse(start + "<document><objects>"))
  }

  func testOtherPlatforms() {
    for (runtime, name) in [("MacOSX.Cocoa", "macOS"), ("AppleTV", "tvOS"), ("watchKit", "watchOS")] {
      assertRefused("<document targetRuntime=\"\(runtime)\"/>", line: 1, "a \(name) document")
    }
  }

  func testBadReferencesAndNumbers() {
    assertRefused(Samples.xib("<view id=\"a\">\n<constraint firstItem=\"b\"/></view>"), line: 3, "the id 'b'")
    assertRefused(Samples.xib("<view id=\"a\"/>\n<view id=\"a\"/>"), line: 3, "already used on line 2")
    assertRefused(Samples.xib("<rect width=\"nan\"/>"), line: 2, "finite number")
    assertRefused(Samples.xib("<constraint multiplier=\"1:0\"/>"), line: 2, "ratio")
  }

  func testContainmentCycleIsRefusedButNavigationCycleIsNot() throws {
    let first = Samples.scene("a", segues: ["embed b"])
    assertRefused(Samples.storyboard(first, Samples.scene("b", segues: ["rootViewController a"])), line: 3, "a > b > a")
    XCTAssertEqual(try parse(Samples.storyboard(first, Samples.scene("b", segues: ["show a"]))).subjects.count, 2)
  }

  func testLimits() throws {
    func nested(_ depth: Int) -> String {
      Samples.xib(
        String(repeating: "<view><subviews>", count: depth) + String(repeating: "</subviews></view>", count: depth))
    }
    XCTAssertNoThrow(try parse(nested(190)))
    assertRefused(nested(100_000), line: 2, "200 levels of nesting")
    let doubling = (0..<40).map { level in
      let segues = ["x", "y"].map { "<segue kind=\"embed\" destination=\"s\(level + 1)\" id=\"\($0)\(level)\"/>" }
      return "<scene><objects><viewController id=\"s\(level)\">\(segues.joined())</viewController></objects></scene>"
    }
    let last = "<scene><objects><viewController id=\"s40\"/></objects></scene>"
    assertRefused("<document><scenes>\(doubling.joined())\(last)</scenes></document>", line: 1, "20,000 views")
  }

  func testACutOffDocumentNeverLoads() {
    let whole = Array(Samples.storyboard(Samples.scene("a", segues: ["embed b"]), Samples.scene("b")).utf8)
    for length in 0..<whole.count {
      XCTAssertThrowsError(try parse(String(decoding: whole[..<length], as: UTF8.self)), "cut at \(length)")
    }
  }
}
