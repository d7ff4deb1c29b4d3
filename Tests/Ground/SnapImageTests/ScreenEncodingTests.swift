import SnapImage
import TestSupport
import XCTest

/// libpng decodes each file, and checks its checksums.
final class ScreenEncodingTests: XCTestCase {
  /// Flat runs, copies from nearby and far away, noise and repeated rows, in a few colours or in any.
  private func screen(width: Int, height: Int, isOpaque: Bool, using random: inout SeededGenerator) -> Bitmap {
    let alpha: UInt32 = isOpaque ? 0xFF00_0000 : 0
    let colors =
      [0xFFFF_FFFF, 0xFF00_0000, 0xFF80_8080] + (0..<5).map { _ in UInt32.random(in: 0 ... .max, using: &random) }
    var pixels: [UInt32] = []
    while pixels.count < width * height {
      let length = Int.random(in: 1...[4, 90, 3 * width][Int.random(in: 0..<3, using: &random)], using: &random)
      let distance = [width, 2 * width, Int.random(in: 1...12_000, using: &random)][
        Int.random(in: 0..<3, using: &random)]
      switch Int.random(in: 0..<4, using: &random) {
      case 0: pixels += repeatElement(colors[Int.random(in: 0..<8, using: &random)] | alpha, count: length)
      case 1: pixels += (0..<min(length, 200)).map { _ in UInt32.random(in: 0 ... .max, using: &random) | alpha }
      default: for _ in 0..<length where distance <= pixels.count { pixels.append(pixels[pixels.count - distance]) }
      }
    }
    return Bitmap(width: width, height: height, pixels: Array(pixels.prefix(width * height)))
  }

  private func assertRoundTrip(_ bitmap: Bitmap, _ message: String = "", line: UInt = #line) throws {
    let bytes = PNGFile(encoding: bitmap, effort: .fastest).bytes
    XCTAssertTrue(try PNGFile(bytes).decode() == bitmap, message, line: line)
    XCTAssertTrue(PNGFile(encoding: bitmap, effort: .fastest).bytes == bytes, message, line: line)
  }

  func testAnyScreenSurvivesARoundTripWithTheSameBytesEachTime() throws {
    // Around one match's length, and around the rows of which the window holds two and one.
    let widths = [1, 2, 3, 7, 64, 65, 86, 87, 88, 173, 750, 5461, 8191, 8192, 10_922, 10_923]
    for seed in 0..<64 {
      var random = SeededGenerator(seed: UInt64(seed))
      let width = widths[seed % widths.count]
      let height = Int.random(in: 1...max(20_000 / width, 5), using: &random)
      try assertRoundTrip(screen(width: width, height: height, isOpaque: seed < 32, using: &random), "seed \(seed)")
    }
  }

  func testARunOfEveryLengthSurvives() throws {
    for width in 1...270 {
      for color: UInt32 in [0xFFFF_FFFF, 0xFF01_0203, 0x8001_0203] {
        try assertRoundTrip(Bitmap(width: width, height: 2, repeating: color), "width \(width)")
      }
    }
  }

  /// Counts that grow as Fibonacci's numbers do give the deepest tree, and deflate allows 15 bits.
  func testVeryUnevenCountsSurvive() throws {
    let counts = sequence(first: (1, 1)) { ($1, $0 + $1) }.prefix(18).map(\.0)
    let bytes = counts.enumerated().flatMap { repeatElement(UInt32($0 + 2), count: $1) }
    let pixels = bytes.enumerated().map { 0xFF00_0000 | $1 << 16 | UInt32($0) }
    try assertRoundTrip(Bitmap(width: pixels.count, height: 1, pixels: pixels))
  }

  func testOnePixelThatIsNotOpaqueIsKeptWhereverItIs() throws {
    for index in 0..<30 {
      var bitmap = Bitmap(width: 10, height: 3, repeating: 0xFFFF_FFFF)
      bitmap.pixels[index] = 0xFEFF_FFFF
      try assertRoundTrip(bitmap, "pixel \(index)")
    }
  }

  /// No deflate stream can do better than about 1,030 to 1.
  func testAnEmptyScreenShrinksToNearDeflatesLimit() {
    let file = PNGFile(encoding: Bitmap(width: 1179, height: 2556, repeating: 0xFFFF_FFFF))
    XCTAssertLessThan(file.bytes.count, 1179 * 2556 * 3 / 500)
  }
}
