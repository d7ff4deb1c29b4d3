import Foundation
import SnapModel
import XCTest

final class InputTests: XCTestCase {
  func testAnUnknownNameSuggestsTheNearest() {
    let error = InputError.unknown(
      "key", "Sapcing", among: ["axis", "spacing", "padding"], at: SourceLocation(file: "a.yaml", line: 3, column: 5))
    XCTAssertEqual(error.description, "a.yaml:3:5: unknown key 'Sapcing'; did you mean 'spacing'?")
  }

  func testEveryUnicodeEncodingReadsAlike() throws {
    let text = "a: é 😀\n"
    let little = text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    let big = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    let forms: [[UInt8]] = [
      Array(text.utf8), [0xEF, 0xBB, 0xBF] + text.utf8, little, big, [0xFF, 0xFE] + little, [0xFE, 0xFF] + big,
    ]
    for form in forms { XCTAssertEqual(try TextFile.decode(Data(form), name: "f"), text) }
  }

  func testInvalidTextNamesItsLine() {
    XCTAssertThrowsError(try TextFile.decode(Data([0x61, 0x0A, 0xE9, 0x0A]), name: "f")) {
      XCTAssertEqual("\($0)", "f:2: not valid UTF-8; save the file as UTF-8 or UTF-16")
    }
  }

  func testDirectionFollowsTheScriptAndThenTheLanguage() {
    let mirrored = ["en", "ar", "he-IL", "ar-XB", "pa-Arab", "ks-Deva", "arn"].filter {
      Environment(screen: .standard, locale: $0).isRightToLeft
    }
    XCTAssertEqual(mirrored, ["ar", "he-IL", "ar-XB", "pa-Arab"])
  }
}
