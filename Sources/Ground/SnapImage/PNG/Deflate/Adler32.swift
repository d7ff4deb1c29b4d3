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

  /// The first `channels` bytes of each pixel.
  @inline(__always)
  mutating func append(_ pixels: UnsafePointer<UInt32>, count: Int, channels: Int) {
    var start = 0
    while start < count {
      // Few enough for 32 bits, which the compiler adds up in vectors.
      let length = min(count &- start, 256)
      var (total, weighted): (UInt32, UInt32) = (0, 0)
      var bytesAfter = UInt32(truncatingIfNeeded: length &* channels)
      for index in start..<start &+ length {
        bytesAfter &-= UInt32(channels)
        var (own, ownWeighted): (UInt32, UInt32) = (0, 0)
        for channel in 0..<channels {
          own &+= pixels[index] &>> (8 &* channel) & 0xFF
          ownWeighted &+= own
        }
        total &+= own
        weighted &+= ownWeighted &+ own &* bytesAfter
      }
      sumOfSums &+= sum &* length &* channels &+ Int(weighted)
      sum &+= Int(total)
      start &+= length
    }
  }

  /// The sums overflow unless this is called at least once in 100 MB.
  @inline(__always)
  mutating func reduce() {
    (sum, sumOfSums) = (sum % Self.modulus, sumOfSums % Self.modulus)
  }
}
