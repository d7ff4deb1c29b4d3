import SnapImage
import SnapModel

extension Capture {
  /// Whether the safe area is all of one colour.
  package var isBlank: Bool { blankColors(atMost: .max) != nil }

  /// The whole picture's colours, as pixels. Nil if the safe area has more than one, or the picture too many.
  func blankColors(atMost mostColors: Int) -> Set<UInt32>? {
    // Nearly every picture shows something at a pixel to the point, which is much quicker to draw.
    guard flatColors(atScale: 1, atMost: mostColors) != nil else { return nil }
    return flatColors(atScale: displayList.scale, atMost: mostColors)
  }

  private func flatColors(atScale scale: Double, atMost mostColors: Int) -> Set<UInt32>? {
    var list = displayList
    list.scale = scale
    guard let bitmap = try? Drawing.bitmap(of: list) else { return nil }
    // A last row or column may be only partly covered.
    let (width, height) = (Int(list.size.width * scale), Int(list.size.height * scale))
    let safe = Rect(size: list.size).inset(by: safeArea)
    var (colors, inner): (Set<UInt32>, UInt32?) = ([], nil)
    for y in 0..<min(height, bitmap.height) {
      let isSafeRow = Double(y) >= safe.y * scale && Double(y + 1) <= safe.maxY * scale
      var previous: UInt32?
      for x in 0..<min(width, bitmap.width) {
        let pixel = bitmap[x, y]
        if pixel != previous { colors.insert(pixel) }
        previous = pixel
        guard pixel != inner, isSafeRow, Double(x) >= safe.x * scale, Double(x + 1) <= safe.maxX * scale else {
          continue
        }
        if inner != nil { return nil }
        inner = pixel
      }
      if colors.count > mostColors { return nil }
    }
    return colors
  }
}
