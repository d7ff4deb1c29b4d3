import Foundation
import SnapFiles
import TestSupport
import XCTest

final class TextFileTests: XCTestCase {
  private func read(_ bytes: [UInt8]) throws -> String {
    let folder = try ScratchFolder()
    defer { withExtendedLifetime(folder) {} }
    return try TextFile.read(at: folder.write(Data(bytes), to: "f"), name: "f")
  }

  func testUTF8AndMarkedUTF16ReadAlike() throws {
    let text = "a: é 😀\r\n"
    let little = text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
    let big = text.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }
    let forms: [[UInt8]] = [
      Array(text.utf8), [0xEF, 0xBB, 0xBF] + text.utf8, [0xFF, 0xFE] + little, [0xFE, 0xFF] + big,
    ]
    for form in forms { XCTAssertEqual(Array(try read(form).utf8), Array(text.utf8)) }
  }

  func testBytesThatAreNotTextAreAnErrorThatNamesTheFile() {
    let latin1: [UInt8] = [0x61, 0x0A, 0xE9, 0x0A]
    let halfASurrogatePair: [UInt8] = [0xFF, 0xFE, 0x00, 0xD8, 0x61, 0x00]
    for bytes in [latin1, halfASurrogatePair, [0xFF, 0xFE, 0x61]] {
      XCTAssertThrowsError(try read(bytes)) {
        XCTAssertEqual(
          "\($0)", "f: cannot read the file as text; save it as UTF-8, or as UTF-16 with a byte order mark")
      }
    }
  }
}
