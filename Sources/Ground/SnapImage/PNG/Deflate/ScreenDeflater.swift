import Foundation

/// Compresses a picture's rows into a PNG's image data, at a cost that follows the ink and not the area.
///
/// zlib searches every byte for what a screen is known to be made of. Here a repeated row is three tokens, and a flat
/// run one. Only the pixels between runs are looked up, in the row above and among earlier glyphs.
final class ScreenDeflater {
  private enum Filter: UInt8 {
    case none = 0
    case up = 2
  }

  /// In pixels, and bytes back.
  private typealias Match = (length: Int, distance: Int)

  /// For a window of 32 kB and fast compression.
  private static let zlibHeader: [UInt8] = [0x78, 0x5E]
  /// Nothing shorter to write than a run of this many pixels is worth looking for.
  private static let longRun: Int = 24

  private let width: Int
  private let channels: Int
  private let rowBytes: Int
  private var writer: DeflateWriter = DeflateWriter()
  private var history: RowHistory
  private var checksum: Adler32 = Adler32()
  /// Where the next row starts among the bytes that the stream stands for, and where the last new one did.
  private var offset: Int = 0
  private var lastNewOffset: Int = 0
  /// The bits that all pixels share.
  private var commonBits: UInt32 = .max
  /// How many bytes the rows held that differ from the one above.
  private var distinctBytes: Int = 0
  /// The tokens that start at a change of colour, and those at which the change is slight.
  private var steps: (all: Int, slight: Int) = (0, 0)

  init(width: Int, keepsAlpha: Bool) {
    (self.width, channels) = (width, keepsAlpha ? 4 : 3)
    rowBytes = 1 + width * channels
    history = RowHistory(width: width, rowBytes: rowBytes)
  }

  var hasLostAlpha: Bool { channels == 3 && commonBits < 0xFF00_0000 }

  /// Whether PNG's filters may do better than a stream of `count` bytes. They predict photographs and blurs.
  ///
  /// Flat colour shrinks to well under a tenth. Dense text may not, but it changes in large steps.
  func isSmooth(count: Int) -> Bool { count * 10 > distinctBytes && steps.slight * 3 > steps.all }

  func append(row: UnsafePointer<UInt32>, times: Int) {
    guard times > 0, !hasLostAlpha else { return }
    let above = history.lastRow
    let isNew = above.map { memcmp(row, $0, width * 4) != 0 } ?? true
    if isNew {
      let copy = history.keep(row)
      // Each is compiled for its own number of channels.
      if channels == 3 {
        appendNew(copy, above: above, channels: 3)
      } else {
        appendNew(copy, above: above, channels: 4)
      }
      (lastNewOffset, offset, distinctBytes) = (offset, offset + rowBytes, distinctBytes + rowBytes)
    }
    for _ in (isNew ? 1 : 0)..<times { appendRepeat() }
  }

  /// Call it once, after the last row.
  func finish() -> [UInt8] {
    var stream = Self.zlibHeader + writer.finish()
    stream.append(number: checksum.value)
    return stream
  }

  /// Its difference from the row above is all zeros.
  private func appendRepeat() {
    let zeros = rowBytes - 1
    let literals = zeros > 3 ? 1 : zeros
    writer.append(literal: Filter.up.rawValue)
    for _ in 0..<literals { writer.append(literal: 0) }
    if zeros > literals { writer.appendMatch(length: zeros - literals, distance: 1) }
    checksum.append(Filter.up.rawValue, zeros: zeros)
    checksum.reduce()
    offset += rowBytes
  }

  @inline(__always)
  private func appendNew(_ row: UnsafePointer<UInt32>, above: UnsafePointer<UInt32>?, channels: Int) {
    var (sums, common, steps) = (checksum, commonBits, steps)
    writer.append(literal: Filter.none.rawValue)
    sums.append(Filter.none.rawValue)
    // The ink between two long runs is summed in one go.
    var (x, summed) = (0, 0)
    while x < width {
      let pixel = row[x]
      let run = x > 0 && pixel == row[x &- 1] ? Self.commonLength(row + x, row + x - 1, limit: width &- x) : 0
      let match: Match = run >= Self.longRun ? (0, 0) : longestMatch(at: x, in: row, above: above, channels: channels)
      if run == 0, x > 0 {
        steps.all &+= 1
        steps.slight &+= Self.isSlight(from: row[x &- 1], to: pixel) ? 1 : 0
      }
      if match.length > run {
        writer.appendMatch(length: match.length &* channels, distance: match.distance)
        x &+= match.length
      } else if run > 0 {
        // A grey run shares its distance, and so its short code, with the repeated rows.
        let isGrey = channels == 3 && (pixel ^ pixel &>> 8) & 0xFFFF == 0
        writer.appendMatch(length: run &* channels, distance: isGrey ? 1 : channels)
        if run >= Self.longRun {
          sums.append(row + summed, count: x &- summed, channels: channels)
          sums.append(pixel, times: run, channels: channels)
          summed = x &+ run
        }
        x &+= run
      } else {
        for channel in 0..<channels { writer.append(literal: UInt8(truncatingIfNeeded: pixel &>> (8 &* channel))) }
        // Every pixel is a literal before it is ever matched.
        common &= pixel
        x &+= 1
      }
    }
    sums.append(row + summed, count: width &- summed, channels: channels)
    sums.reduce()
    (checksum, commonBits, self.steps) = (sums, common, steps)
  }

  /// At most what one deflate match holds, so that a flat stretch after it is taken as a run, which is shorter to write.
  @inline(__always)
  private func longestMatch(at x: Int, in row: UnsafePointer<UInt32>, above: UnsafePointer<UInt32>?, channels: Int)
    -> Match
  {
    let (pixel, here) = (row + x, offset &+ 1 &+ x &* channels)
    let limit = min(width &- x, DeflateWriter.longestMatch / channels)
    var best: Match = (0, 0)
    @inline(__always) func consider(_ other: UnsafePointer<UInt32>?, distance: Int, remaining: Int) {
      guard let other, distance <= DeflateWriter.window, other.pointee == pixel.pointee else { return }
      let length = Self.commonLength(pixel, other, limit: min(limit, remaining))
      if length > best.length { best = (length, distance) }
    }
    let place = RowHistory.Place(
      pixel: pixel, offset: UInt32(truncatingIfNeeded: here), remaining: UInt32(truncatingIfNeeded: width &- x))
    let (sequence, single) = history.exchange(place, at: pixel)
    consider(single.pixel, distance: here &- Int(single.offset), remaining: Int(single.remaining))
    consider(sequence.pixel, distance: here &- Int(sequence.offset), remaining: Int(sequence.remaining))
    consider(above.map { $0 + x }, distance: offset &- lastNewOffset, remaining: limit)
    return best
  }

  @inline(__always)
  private static func isSlight(from first: UInt32, to second: UInt32) -> Bool {
    let (green, nextGreen) = (Int(first &>> 8 & 0xFF), Int(second &>> 8 & 0xFF))
    return abs(green &- nextGreen) <= 12
  }

  /// It reads up to `RowHistory.slack` pixels past the limit. A branch for each pixel would be mispredicted.
  @inline(__always)
  private static func commonLength(_ first: UnsafePointer<UInt32>, _ second: UnsafePointer<UInt32>, limit: Int) -> Int {
    var length = 0
    while true {
      let one = UnsafeRawPointer(first + length).loadUnaligned(as: SIMD8<Int32>.self)
      let other = UnsafeRawPointer(second + length).loadUnaligned(as: SIMD8<Int32>.self)
      let differences = SIMD8<Int8>(truncatingIfNeeded: unsafeBitCast(one .!= other, to: SIMD8<Int32>.self))
      let word = unsafeBitCast(differences, to: UInt64.self).littleEndian
      if word != 0 { return min(length &+ word.trailingZeroBitCount &>> 3, limit) }
      length &+= 8
      if length >= limit { return limit }
    }
  }
}
