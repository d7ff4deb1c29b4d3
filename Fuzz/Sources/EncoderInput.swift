import SnapImage

/// Reads any bytes as a picture of runs and copies, and has libpng decode what our encoder makes of it.
enum EncoderInput {
  private static let mostPixels: Int = 60_000

  static func roundTrip(_ bytes: [UInt8]) {
    guard bytes.count > 2 else { return }
    let width = 1 + (Int(bytes[0]) << 8 | Int(bytes[1])) % 12_000
    var pixels: [UInt32] = [0xFFFF_FFFF]
    for start in stride(from: 2, to: bytes.count - 3, by: 4) where pixels.count < mostPixels {
      let (kind, first, second, third) = (
        bytes[start], Int(bytes[start + 1]), Int(bytes[start + 2]), Int(bytes[start + 3])
      )
      if kind < 128 {
        let alpha: UInt32 = kind == 0 ? 0x80 : 0xFF
        pixels.append(alpha << 24 | UInt32(first << 16 | second << 8 | third))
        continue
      }
      let distance = min(kind < 160 ? width : 1 + first << Int(kind % 8), pixels.count)
      for _ in 0..<second * (1 + third % 16) { pixels.append(pixels[pixels.count - distance]) }
    }
    let height = (pixels.count + width - 1) / width
    pixels += repeatElement(0xFF00_0000, count: width * height - pixels.count)
    let bitmap = Bitmap(width: width, height: height, pixels: pixels)
    let decoded = try? PNGFile(PNGFile(encoding: bitmap, effort: .fastest).bytes).decode()
    precondition(decoded == bitmap, "libpng reads other pixels than were encoded")
  }
}
