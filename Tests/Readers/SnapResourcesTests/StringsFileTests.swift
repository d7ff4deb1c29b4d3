import Foundation
import SnapResources
import TestSupport
import XCTest

final class StringsFileTests: XCTestCase {
  private let path = "en.lproj/Localizable.strings"

  func testReadsCommentsEscapesAndBareWords() throws {
    let text = #"""
      /* "a" = "no"; **/ // "a" = "nor";
      "a" = "tab\t\"q\" \\ \U00e9 \UD83D\UDE00 // kept";
      bare.key = word; "alone";
      "twice" = "1"; "twice" = "2";;
      """#
    let project = try Project([path: text])
    XCTAssertEqual(try project.string("a"), "tab\t\"q\" \\ é 😀 // kept")
    XCTAssertEqual(try project.string("bare.key"), "word")
    XCTAssertTrue(try project.translation("alone").isFound)
    XCTAssertEqual(try project.string("twice"), "2")
  }

  func testEveryEncodingAndFormGivesTheSameText() throws {
    let plain = "// note\r\n\"k\" = \"é\r\n日本\";\r\n"
    let xml =
      "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<plist><dict><key>k</key><string>é\n日本</string></dict></plist>"
    let files = [
      Data(plain.utf8), Data(("\u{FEFF}" + plain).utf8), ("\u{FEFF}" + plain).data(using: .utf16BigEndian),
      ("\u{FEFF}" + plain).data(using: .utf16LittleEndian), Data("{\(plain)}".utf8), xml.data(using: .utf16),
      Data(("<!-- Licence -->\r\n" + xml.replacing("UTF-16", with: "UTF-8")).utf8),
    ]
    for file in files {
      let project = try Project()
      try project.folder.write(XCTUnwrap(file), to: path)
      XCTAssertEqual(try project.string("k"), "é\n日本")
    }
  }

  func testFaultsHaveAFileAndALine() throws {
    let faults = [
      (path, "a = b;\n\"c\" = \"d\"\n\n\"e\" = \"f\";", ":2: expected ';' after the value"),
      (path, "\n\n\"c\" = \"d;\n", ":3: this string is never closed"),
      (path, "\n/* open\n", ":2: this comment is never closed"),
      (path, "\"a\" = ;", ":1: expected a value in quotes"),
      (path, "\n“a” = “b”;", ":2: expected a key in quotes"),
      (
        path + "dict", "<plist>\n<dict>\n<key>a</key>\n<dict></dict></dict></plist>", ":4: 'NSStringLocalizedFormatKey'"
      ),
      (path + "dict", "<plist>\n<dict>\n<key>a</key>\n<oops/></dict>\n</plist>", ":4: expected <dict>, not <oops>"),
      (path + "dict", "<plist>\n<dict>\n</key>\n\n", ":3: malformed XML"),
      (path + "dict", "<!DOCTYPE plist [\n<!ENTITY a 'b'>]><plist/>", ":2: XML entities are not expanded"),
      (path + "dict", "<!DOCTYPE plist SYSTEM 'a.dtd'>\n<plist>&nbsp;</plist>", ":2: malformed XML"),
      (path + "dict", "bplist00", ": a compiled property list"),
      (path, "a\0=\0b\0;\0", ":1: a null character"),
      (path + "dict", "<plist>" + String(repeating: "<array>", count: 100_000), ":1: over the limit of 200 levels"),
      ("Localizable.xcstrings", "{\n\"strings\": {\n,}\n}", ":3:1: not valid JSON"),
      (
        "Localizable.xcstrings", "{\"sourceLanguage\": \"en\",\n\"strings\": {\n\"a\": 3}}",
        ":3:6: expected a mapping, found '3'"
      ),
    ]
    for (path, text, expected) in faults {
      let project = try Project([path: text])
      let message = failure { try project.string("a") }
      XCTAssertTrue(message.hasPrefix(path + expected), message)
    }
  }

  func testOfACatalogsKeyThatAMergeLeftTwiceTheFirstCounts() throws {
    let entries = ["one", "two"].map { #""a": {"localizations": {"en": {"stringUnit": {"value": "\#($0)"}}}}"# }
    let catalog = #"{"sourceLanguage": "en", "strings": {\#(entries.joined(separator: ","))}}"#
    XCTAssertEqual(try Project(["Localizable.xcstrings": catalog]).string("a"), "one")
  }

  func testAnyTextSurvivesBeingWrittenAndRead() throws {
    var random = SeededGenerator(seed: 3)
    let alphabet = Array("a\"\\/*;= \n\t%é😀U0")
    let values = (0..<200).map { _ in String((0..<12).compactMap { _ in alphabet.randomElement(using: &random) }) }
    let lines = values.enumerated().map {
      "k\($0) = \"\($1.replacing("\\", with: "\\\\").replacing("\"", with: "\\\""))\";"
    }
    let project = try Project([path: lines.joined(separator: "\n")])
    for (index, value) in values.enumerated() { XCTAssertEqual(try project.string("k\(index)"), value) }
  }
}
