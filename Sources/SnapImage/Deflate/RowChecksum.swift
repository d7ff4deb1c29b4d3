/// The Adler-32 of a PNG's rows, worked out from their pixels so that the rows' bytes need never exist.
struct RowChecksum {
  private let channels: Int
  private var sum: Int = 1
  private var sumOfSums: Int = 0
  private(set) var hasSeenAlpha: Bool = false

  private static var modulus: Int { 65_521 }

  init(channels: Int) {
    self.channels = channels
  }

  var value: Int { sumOfSums << 16 | sum }

  /// A filter byte and then zeros.
  mutating func add(filter: Int, zeros: Int) { add(count: zeros + 1, total: filter, weighted: filter * (zeros + 1)) }

  mutating func add(pixel: UInt32, times: Int) {
    if pixel < 0xFF00_0000 { hasSeenAlpha = true }
    var (total, weighted) = (0, 0)
    for channel in 0..<channels {
      total += Int(pixel) >> (8 * channel) & 0xFF
      weighted += total
    }
    let laterPixels = (times * (times - 1) / 2) % Self.modulus
    add(count: times * channels, total: times * total, weighted: times * weighted + laterPixels * channels * total)
  }

  mutating func add(pixels: UnsafePointer<UInt32>, count: Int) {
    var x = 0
    while count - x >= 4 {
      // Few enough that no lane overflows.
      let vectors = min((count - x) / 4, 256)
      add(vectors: vectors, at: pixels + x)
      x += 4 * vectors
    }
    for index in x..<count { add(pixel: pixels[index], times: 1) }
  }

  /// Keeps a sum and a sum of sums for each of the 16 byte positions in four pixels.
  private mutating func add(vectors: Int, at pixels: UnsafePointer<UInt32>) {
    var (even, odd) = (SIMD8<UInt16>.zero, SIMD8<UInt16>.zero)
    var common = SIMD4<UInt32>(repeating: .max)
    let kept = SIMD4<UInt32>(repeating: channels == 4 ? 0x00FF_00FF : 0x0000_00FF)
    var (totals, sums) = (SIMD4<UInt32>.zero, SIMD4<UInt32>.zero)
    for index in 0..<vectors {
      let four = UnsafeRawPointer(pixels).loadUnaligned(fromByteOffset: 16 &* index, as: SIMD4<UInt32>.self)
      common &= four
      let (redBlue, greenAlpha) = (four & 0x00FF_00FF, four &>> 8 & kept)
      even &+= unsafeBitCast(redBlue, to: SIMD8<UInt16>.self)
      odd &+= unsafeBitCast(greenAlpha, to: SIMD8<UInt16>.self)
      let running = redBlue &+ greenAlpha
      totals &+= (running &+ running &>> 16) & 0xFFFF
      sums &+= totals
    }
    var (total, weighted) = (0, 0)
    for lane in 0..<4 {
      if common[lane] < 0xFF00_0000 { hasSeenAlpha = true }
      let (green, blue, alpha) = (Int(odd[2 * lane]), Int(even[2 * lane + 1]), Int(odd[2 * lane + 1]))
      total += Int(totals[lane])
      weighted += channels * (4 * Int(sums[lane]) - lane * Int(totals[lane]))
      weighted -= green + 2 * blue + 3 * alpha
    }
    add(count: 4 * vectors * channels, total: total, weighted: weighted)
  }

  /// `weighted` counts each byte once for itself and once for every later byte.
  private mutating func add(count: Int, total: Int, weighted: Int) {
    sumOfSums = (sumOfSums + count * sum + weighted) % Self.modulus
    sum = (sum + total) % Self.modulus
  }
}
