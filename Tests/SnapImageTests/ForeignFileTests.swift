import SnapImage
import XCTest

final class ForeignFileTests: XCTestCase {
  /// Three by two pixels of #FE0000, written by Pillow.
  private let jpeg = """
    /9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQ
    EBAQEBAQH/2wBDAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAARCAAC
    AAMDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAn/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAACQr/xA
    AUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCL4Ap1/D//2Q==
    """

  private func bytes(_ base64: String) throws -> [UInt8] {
    [UInt8](try XCTUnwrap(Data(base64Encoded: base64, options: .ignoreUnknownCharacters)))
  }

  func testJPEGIsDecodedAndItsEndIsMissed() throws {
    let file = try bytes(jpeg)
    XCTAssertEqual(try Bitmap(decoding: file), Bitmap(width: 3, height: 2, repeating: 0xFF00_00FE))
    XCTAssertThrowsError(try Bitmap(decoding: Array(file.dropLast(8)))) { XCTAssertEqual($0 as? ImageError, .cutOff) }
  }

  /// Each profile is named `Screen`, and holds only the red and green primaries.
  func testEmbeddedProfilesAreKnownByTheirPrimaries() throws {
    let plain = PNGFile(encoding: Bitmap(width: 1, height: 1))
    let profiles: [(String, ColorProfile)] = [
      ("U2NyZWVuAAB42mNgQAVB7k4KDPQFTEURkVFAeg4Qi6RD2BtAbCAT6pb8RTDFCLGkmTAxAAu8CcM=", .sRGB),
      ("U2NyZWVuAAB42mNgQAVB7k4KDPQFTEURkVFAeg4Qi6RD2BtAbCAT6pbmezDFCDGv/TAxABVGCiE=", .displayP3),
      ("U2NyZWVuAAB42mNgQAVB7k4KDPQFTEURkVFAeg4Qi6RD2BtAbCAT6pY54jDFCDGTXpgYAP78CSs=", .other("Screen")),
    ]
    for (chunk, expected) in profiles {
      XCTAssertEqual(try PNGFile(plain.bytes(adding: "iCCP", data: bytes(chunk))).profile, expected)
    }
  }
}
