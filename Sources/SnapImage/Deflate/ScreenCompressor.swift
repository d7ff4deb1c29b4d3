import Foundation

/// Finds deflate matches a pixel at a time, for pictures made of flat colour and text.
///
/// zlib visits every byte, and takes 23 ms over a 3-megapixel screen at the lowest level that is small enough. Here a
/// repeated row costs one comparison and a run of one colour a few.
struct ScreenCompressor: ~Copyable {
  struct Stream {
    var bytes: [UInt8]
    var hasAlpha: Bool
    /// Much of the data is smoothly changing colour, which PNG's filters predict and matches do not.
    var needsFilters: Bool
  }

  /// A pixel that is already in the stream.
  private struct Source {
    var streamOffset: Int32
    var index: Int32
    var rowEnd: Int32
  }

  private typealias Match = (length: Int, distance: Int)

  private let pixels: UnsafePointer<UInt32>
  private let width: Int
  private let channels: Int
  /// The latest places of single pixels and of fours, by hash. Adding pairs made files only 1% smaller.
  private let recent: UnsafeMutablePointer<Source> = .allocate(capacity: 2 << hashBits)
  private var writer: DeflateWriter = DeflateWriter()
  private var checksum: RowChecksum
  private var streamOffset: Int = 0
  private var above: Source = unreachable
  private var stepCount: Int = 0
  private var smoothStepCount: Int = 0

  private static var hashBits: Int { 12 }
  private static var unreachable: Source { Source(streamOffset: -Int32(DeflateWriter.window), index: 0, rowEnd: 0) }
  private static var upFilter: Int { 2 }

  static func compress(_ bitmap: Bitmap) -> Stream {
    bitmap.pixels.withUnsafeBufferPointer { pixels in
      for channels in [3, 4] {
        guard let start = pixels.baseAddress else { break }
        var compressor = ScreenCompressor(pixels: start, width: bitmap.width, channels: channels)
        if let stream = compressor.compress(rows: bitmap.height) { return stream }
      }
      return Stream(bytes: [], hasAlpha: false, needsFilters: false)
    }
  }

  private init(pixels: UnsafePointer<UInt32>, width: Int, channels: Int) {
    self.pixels = pixels
    self.width = width
    self.channels = channels
    checksum = RowChecksum(channels: channels)
    recent.initialize(repeating: Self.unreachable, count: 2 << Self.hashBits)
  }

  deinit { recent.deallocate() }

  /// Nil when a pixel needs the alpha channel and there is none.
  private mutating func compress(rows: Int) -> Stream? {
    let rowBytes = width * channels
    for y in 0..<rows {
      let row = pixels + y * width
      streamOffset += 1
      if y > 0, width > 1, memcmp(row, row - width, 4 * width) == 0 {
        writer.add(literal: UInt32(Self.upFilter))
        writer.add(literal: 0)
        writer.addMatch(length: rowBytes - 1, distance: 1)
        checksum.add(filter: Self.upFilter, zeros: rowBytes)
      } else {
        checksum.add(filter: 0, zeros: 0)
        writer.add(literal: 0)
        addRow(from: y * width)
        if checksum.hasSeenAlpha && channels == 3 { return nil }
      }
      streamOffset += rowBytes
    }
    return Stream(
      bytes: writer.finish(checksum: checksum.value), hasAlpha: channels == 4,
      needsFilters: smoothStepCount * 8 > stepCount)
  }

  private mutating func addRow(from start: Int) {
    let end = start + width
    var (index, summed) = (start, start)
    while index < end {
      let here = source(at: index, start: start)
      let run = index > start ? matchLength(index &- 1, index, limit: end &- index) : 0
      var best: Match = (run, channels)
      if run >= 32 {
        checksum.add(pixels: pixels + summed, count: index - summed)
        checksum.add(pixel: pixels[index], times: run)
        summed = index + run
      } else {
        let x = Int32(truncatingIfNeeded: index &- start)
        let offset = above.streamOffset &+ x &* Int32(truncatingIfNeeded: channels)
        improve(&best, with: Source(streamOffset: offset, index: above.index &+ x, rowEnd: above.rowEnd), for: here)
        if index &+ 4 <= end {
          let slots = slots(at: index)
          improve(&best, with: slots.four.pointee, for: here)
          if best.length == 0 { improve(&best, with: slots.single.pointee, for: here) }
          (slots.single.pointee, slots.four.pointee) = (here, here)
        }
      }
      if best.length == 0 {
        for channel in 0..<channels { writer.add(literal: pixels[index] &>> UInt32(truncatingIfNeeded: 8 &* channel)) }
      } else {
        writer.addMatch(length: best.length &* channels, distance: best.distance)
      }
      let next = index &+ max(best.length, 1)
      stepCount &+= 1
      if next < end, Self.isSmoothStep(from: pixels[next &- 1], to: pixels[next]) { smoothStepCount &+= 1 }
      index = next
    }
    checksum.add(pixels: pixels + summed, count: end - summed)
    above = source(at: start, start: start)
  }

  /// Whether two colours differ, but by no more than 3 in any channel.
  @inline(__always)
  private static func isSmoothStep(from first: UInt32, to second: UInt32) -> Bool {
    first != second && (second &- first &+ 0x0303_0303) & 0xF8F8_F8F8 == 0
  }

  @inline(__always)
  private func source(at index: Int, start: Int) -> Source {
    Source(
      streamOffset: Int32(truncatingIfNeeded: streamOffset &+ (index &- start) &* channels),
      index: Int32(truncatingIfNeeded: index), rowEnd: Int32(truncatingIfNeeded: start &+ width))
  }

  @inline(__always)
  private func slots(at index: Int) -> (single: UnsafeMutablePointer<Source>, four: UnsafeMutablePointer<Source>) {
    let multiplier: UInt64 = 0x9E37_79B9_7F4A_7C15
    func slot(_ key: UInt64, table: Int) -> UnsafeMutablePointer<Source> {
      recent + (table << Self.hashBits &+ Int(truncatingIfNeeded: (key &* multiplier) >> UInt64(64 - Self.hashBits)))
    }
    let four = (twoPixels(at: index) &* multiplier) &>> 7 &+ twoPixels(at: index &+ 2)
    return (slot(UInt64(pixels[index]), table: 0), slot(four, table: 1))
  }

  @inline(__always)
  private func improve(_ best: inout Match, with source: Source, for here: Source) {
    let distance = Int(here.streamOffset) &- Int(source.streamOffset)
    guard distance <= DeflateWriter.window else { return }
    let limit = Int(min(source.rowEnd &- source.index, here.rowEnd &- here.index))
    let length = matchLength(Int(source.index), Int(here.index), limit: limit)
    if length > best.length { best = (length, distance) }
  }

  @inline(__always)
  private func matchLength(_ first: Int, _ second: Int, limit: Int) -> Int {
    var length = 0
    while length &+ 4 <= limit {
      let early = twoPixels(at: first &+ length) ^ twoPixels(at: second &+ length)
      let late = twoPixels(at: first &+ length &+ 2) ^ twoPixels(at: second &+ length &+ 2)
      if early | late != 0 {
        return length &+ (early != 0 ? early.trailingZeroBitCount : 64 &+ late.trailingZeroBitCount) &>> 5
      }
      length &+= 4
    }
    while length < limit, pixels[first &+ length] == pixels[second &+ length] { length &+= 1 }
    return length
  }

  @inline(__always)
  private func twoPixels(at index: Int) -> UInt64 { UnsafeRawPointer(pixels + index).loadUnaligned(as: UInt64.self) }
}
