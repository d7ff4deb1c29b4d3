/// zlib's checksum, worked out from pixels and runs, so that the bytes which it covers need never exist.
struct Adler32 {
  private static let modulus: Int = 65_521

  private var sum: Int = 1
  private var sumOfSums: Int = 0

  var value: Int { (sumOfSums % Self.modulus) << 16 | sum % Self.modulus }

  /// One byte, and then `zeros` zeros.
  @inline(__always)
  mutating func append(_ byte: UInt8, zeros: Int = 0) {
    sum &+= Int(byte)
    sumOfSums &+= sum &* (1 &+ zeros)
  }

  /// The pixel's first `channels` bytes, `times` over.
  @inline(__always)
  mutating func append(_ pixel: UInt32, times: Int = 1, channels: Int) {
    var (total, weighted) = (0, 0)
    for channel in 0..<channels {
      total &+= Int(pixel &>> (8 &* channel) & 0xFF)
      weighted &+= total
    }
    let earlierPixels = times &* (times &- 1) / 2
    sumOfSums &+= times &* (sum &* channels &+ weighted) &+ earlierPixels &* channels &* total
    sum &+= times &* total
  }

  /// The sums overflow unless this is called at least once in 100 MB.
  @inline(__always)
  mutating func reduce() {
    (sum, sumOfSums) = (sum % Self.modulus, sumOfSums % Self.modulus)
  }
}
