import SnapModel

extension Bitmap {
  /// Fine enough that the darkest samples, which lie closest together, still come back as themselves.
  private static let linearSteps: Int = 1 << 14
  private static let linearValues: [Double] = (0...255).map { Color.decodeSRGB(Double($0) / 255) }
  private static let samples: [UInt8] = (0...linearSteps).map {
    UInt8((Color.encodeSRGB(Double($0) / Double(linearSteps)) * 255).rounded())
  }

  package mutating func convertFromDisplayP3() {
    let (linearValues, samples, matrix) = (Self.linearValues, Self.samples, Color.fromDisplayP3)
    for index in pixels.indices {
      let pixel = Int(pixels[index])
      let linear = SIMD3(linearValues[pixel & 0xFF], linearValues[pixel >> 8 & 0xFF], linearValues[pixel >> 16 & 0xFF])
      func sample(_ channel: Int) -> UInt32 {
        let parts = matrix[channel] * linear
        return UInt32(samples[Int(min(max(parts.x + parts.y + parts.z, 0), 1) * Double(Self.linearSteps) + 0.5)])
      }
      pixels[index] = pixels[index] & 0xFF00_0000 | sample(2) << 16 | sample(1) << 8 | sample(0)
    }
  }
}
