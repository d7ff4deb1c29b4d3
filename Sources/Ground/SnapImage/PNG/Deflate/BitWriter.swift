/// Packs numbers into bytes from the least significant bit, in room that the caller has reserved.
struct BitWriter {
  /// The bits that do not yet fill a byte.
  struct Remainder {
    fileprivate var bits: UInt64 = 0
    fileprivate var count: Int = 0

    var bytes: [UInt8] { count > 0 ? [UInt8(bits)] : [] }
  }

  /// It stores eight bytes at a time, so it needs this many beyond the last.
  static let slack: Int = 8

  private(set) var next: UnsafeMutableRawPointer
  private(set) var remainder: Remainder

  init(at start: UnsafeMutableRawPointer, continuing remainder: Remainder) {
    (next, self.remainder) = (start, remainder)
  }

  /// At most 56 bits.
  @inline(__always)
  mutating func write(_ value: UInt64, bits count: Int) {
    let (bits, total) = (
      remainder.bits | value &<< UInt64(truncatingIfNeeded: remainder.count), remainder.count &+ count
    )
    next.storeBytes(of: bits.littleEndian, as: UInt64.self)
    next += total &>> 3
    remainder = Remainder(bits: bits &>> UInt64(truncatingIfNeeded: total & ~7), count: total & 7)
  }
}
