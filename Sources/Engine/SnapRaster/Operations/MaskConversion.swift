import SnapModel

/// The last step in drawing a mask whose alpha is worked out from its pixels.
final class MaskConversion: Operation {
  let box: PixelBox
  private let reading: MaskReading

  init(_ reading: MaskReading, drawn: PixelBox, within limit: PixelBox) {
    // An inverted mask lets everything through where nothing was drawn.
    (box, self.reading) = (reading.levels[0] == 0 ? drawn : limit, reading)
  }

  var mayErase: Bool { true }

  func draw(_ area: PixelBox, on surface: Surface, _ workspace: Workspace) {
    let (levels, usesLuminance) = (reading.levels, reading.usesLuminance)
    for y in area.rows {
      let row = surface[area.minX, y]
      for x in 0..<area.width {
        let level = usesLuminance ? Self.luminance(of: row[x]) : row[x] >> 24
        row[x] = UInt32(levels[Int(level)]) << 24
      }
    }
  }

  /// With Rec. 709's weights, in 256ths.
  private static func luminance(of pixel: UInt32) -> UInt32 {
    let (red, green, blue) = (pixel & 0xFF, pixel >> 8 & 0xFF, pixel >> 16 & 0xFF)
    let sum: UInt32 = 54 * red + 183 * green + 19 * blue
    return (sum + 128) >> 8
  }
}
