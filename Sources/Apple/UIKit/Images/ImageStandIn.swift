import SnapImage
import SnapModel

/// A quiet tile with a pattern of dots, in place of an image that cannot be drawn.
struct ImageStandIn {
  let digest: Digest

  static let grey: Color = Color(hex: 0x8E8E93)

  func items(in box: Rect, color: Color) -> [DisplayItem] {
    let side = min(box.width, box.height)
    let tile = RoundedRect(box, radius: min(side / 4, 10))
    let pitch = min(side / 4.5, 9)
    // The middle dot always shows.
    let pattern = Int(digest.bytes[15]) | Int(digest.bytes[14]) << 8 | 1 << 4
    var dots = Path()
    for index in 0..<9 where pattern >> index & 1 == 1 {
      let center = Rect(
        x: box.midX + Double(index % 3 - 1) * pitch, y: box.midY + Double(index / 3 - 1) * pitch, width: 0, height: 0)
      dots.append(Path(ellipseIn: center.inset(by: -0.36 * pitch)))
    }
    return [
      .fill(.roundedRect(tile), .color(color.withAlpha(color.alpha * 0.18))),
      .fill(.path(dots, .nonZero), .color(color)),
    ] + signature(in: box)
  }

  /// Twelve cells, too faint to notice, whose shades spell out 48 bits of the digest.
  func signature(in box: Rect) -> [DisplayItem] {
    let cell = min(box.width, box.height, 24) / 8
    return digest.bytes.prefix(12).enumerated().map { index, byte in
      let rect = Rect(
        x: box.midX + Double(index % 4 - 2) * cell, y: box.midY + (Double(index / 4) - 1.5) * cell, width: cell,
        height: cell)
      // Grey shows against both the tint and the background.
      return .fill(.rect(rect), .color(Self.grey.withAlpha(Double(byte & 15) / 255)))
    }
  }
}
