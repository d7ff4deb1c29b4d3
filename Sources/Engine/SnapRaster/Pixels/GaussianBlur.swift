import SnapModel

/// Blurs at a reduced size where the kernel is short, so that the cost does not grow with the radius.
struct GaussianBlur {
  /// How many pixels the blur spreads in each direction.
  let reach: Int
  /// The side of the block that one reduced sample stands for.
  private let step: Int
  private let taps: [Float]

  /// Past this a blur is a nearly even wash, and its margins would dwarf the picture.
  private static var widestDeviation: Double { 300 }

  static func reach(ofDeviation deviation: Double) -> Int {
    Int((3 * deviation.limited(to: 0...widestDeviation)).rounded(.up))
  }

  /// `deviation` is in pixels.
  init(deviation: Double) {
    let deviation = deviation.limited(to: 0...Self.widestDeviation)
    step = max(1, Int(deviation / 2))
    reach = Self.reach(ofDeviation: deviation)
    // Reducing and enlarging blur too, by about a quarter of a sample squared.
    let reduced = deviation / Double(step)
    let variance = max(reduced * reduced - (step > 1 ? 0.25 : 0), 1e-6)
    let radius = Int((3 * reduced).rounded(.up))
    let weights = (-radius...radius).map { Trigonometry.exponential(-Double($0 * $0) / (2 * variance)) }
    let total = weights.reduce(0, +)
    taps = weights.map { Float($0 / total) }
  }

  /// Blurs interleaved channels in place, taking the edge pixels to continue outward.
  /// `adjust` may change the blurred samples, which run from 0 to 255.
  func apply(
    to bytes: UnsafeMutablePointer<UInt8>, width: Int, height: Int, channels: Int,
    adjust: (inout [Float]) -> Void = { _ in }
  ) {
    let full = Grid(width: width, height: height, channels: channels)
    let small = Grid(width: (width + step - 1) / step, height: (height + step - 1) / step, channels: channels)
    var samples = convolve(reduce(bytes, from: full, to: small), small)
    adjust(&samples)
    enlarge(samples, from: small, into: bytes, full)
  }

  private struct Grid {
    let width: Int
    let height: Int
    let channels: Int

    var rowLength: Int { width * channels }
  }

  private func reduce(_ bytes: UnsafePointer<UInt8>, from full: Grid, to small: Grid) -> [Float] {
    var samples: [Float] = []
    samples.reserveCapacity(small.rowLength * small.height)
    withUnsafeTemporaryAllocation(of: UInt16.self, capacity: full.rowLength) { sums in
      for top in stride(from: 0, to: full.height, by: step) {
        let rows = top..<min(top + step, full.height)
        sums.initialize(repeating: 0)
        for y in rows {
          let row = bytes + y * full.rowLength
          for index in sums.indices { sums[index] &+= UInt16(row[index]) }
        }
        for left in stride(from: 0, to: full.width, by: step) {
          let columns = left..<min(left + step, full.width)
          for channel in 0..<full.channels {
            var total = 0
            for x in columns { total &+= Int(sums[x &* full.channels &+ channel]) }
            samples.append(Float(total) / Float(columns.count * rows.count))
          }
        }
      }
    }
    return samples
  }

  private func convolve(_ samples: [Float], _ grid: Grid) -> [Float] {
    let (radius, length) = (taps.count / 2, grid.rowLength)
    let margin = radius * grid.channels
    let padded = Buffer<Float>(capacity: length + 2 * margin)
    defer { withExtendedLifetime(padded) {} }
    let middle = padded.start + margin
    var result = [Float](repeating: 0, count: samples.count)
    samples.withUnsafeBufferPointer { input in
      result.withUnsafeMutableBufferPointer { output in
        guard let input = input.baseAddress, let output = output.baseAddress else { return }
        for y in 0..<grid.height {
          middle.update(repeating: 0, count: length)
          for (index, tap) in taps.enumerated() {
            let row = min(max(y + index - radius, 0), grid.height - 1)
            Self.add(input + row * length, times: tap, to: middle, count: length)
          }
          for index in 0..<margin {
            middle[-1 - index] = middle[grid.channels - 1 - index]
            middle[length + index] = middle[length + index - grid.channels]
          }
          for (index, tap) in taps.enumerated() {
            Self.add(padded.start + index * grid.channels, times: tap, to: output + y * length, count: length)
          }
        }
      }
    }
    return result
  }

  private static func add(
    _ row: UnsafePointer<Float>, times tap: Float, to sums: UnsafeMutablePointer<Float>, count: Int
  ) {
    for index in 0..<count { sums[index] += row[index] * tap }
  }

  /// Each reduced row is widened once, to 7 fractional bits, and the rows between are mixed from two of those.
  private func enlarge(_ samples: [Float], from small: Grid, into bytes: UnsafeMutablePointer<UInt8>, _ full: Grid) {
    let columns = (0..<full.width).map { neighbours(of: $0, count: small.width) }
    func widen(_ y: Int) -> [Int16] {
      [Int16](unsafeUninitializedCapacity: full.rowLength) { row, count in
        for column in columns {
          let first = (y * small.width + column.first) * small.channels
          let second = (y * small.width + column.second) * small.channels
          for channel in 0..<small.channels {
            let (left, right) = (samples[first + channel], samples[second + channel])
            row[count] = Int16(min(max(left + (right - left) * column.share, 0), 255) * 128 + 0.5)
            count &+= 1
          }
        }
      }
    }
    var (upper, lower, upperIndex) = ([Int16](), widen(0), -1)
    for y in 0..<full.height {
      let (first, second, share) = neighbours(of: y, count: small.height)
      if first != upperIndex { (upper, lower, upperIndex) = (lower, widen(second), first) }
      let (row, weight) = (bytes + y * full.rowLength, Int32(Int16(share * 32_767)))
      upper.withUnsafeBufferPointer { upper in
        lower.withUnsafeBufferPointer { lower in
          for index in upper.indices {
            let half = Int16(truncatingIfNeeded: (Int32(lower[index] &- upper[index]) &* weight) &>> 16)
            row[index] = UInt8(truncatingIfNeeded: (upper[index] &+ half &+ half &+ 64) &>> 7)
          }
        }
      }
    }
  }

  private func neighbours(of pixel: Int, count: Int) -> (first: Int, second: Int, share: Float) {
    let place = ((Double(pixel) + 0.5) / Double(step) - 0.5).limited(to: 0...Double(count - 1))
    return (Int(place), min(Int(place) + 1, count - 1), Float(place - place.rounded(.down)))
  }
}
