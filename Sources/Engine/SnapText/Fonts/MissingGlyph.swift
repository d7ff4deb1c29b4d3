import SnapModel

/// Draws a box for a character that no font has. The glyph number is the character, and its bits show as dots in
/// the box, so that changing one missing character for another changes the picture.
final class MissingGlyph: GlyphSource {
  static let source: MissingGlyph = MissingGlyph()
  /// In ems.
  static let advance: Double = 0.75

  func artwork(ofGlyph glyph: UInt32) -> GlyphArtwork {
    let box = Rect(x: 0.075, y: -0.8, width: 0.6, height: 0.9)
    var elements = Self.contour(Self.corners(of: box)) + Self.contour(Self.corners(of: box.inset(by: 0.05)).reversed())
    for bit in 0..<21 where glyph >> bit & 1 == 1 {
      let (column, row) = (Double(bit % 3), Double(bit / 3))
      let dot = Rect(x: 0.2 + 0.13 * column, y: -0.69 + 0.1 * row, width: 0.09, height: 0.07)
      elements += Self.contour(Self.corners(of: dot))
    }
    return .outline(Path(elements))
  }

  private static func corners(of rect: Rect) -> [Point] {
    [rect.origin, Point(x: rect.maxX, y: rect.y), Point(x: rect.maxX, y: rect.maxY), Point(x: rect.x, y: rect.maxY)]
  }

  private static func contour(_ points: [Point]) -> [Path.Element] {
    [.move(points[0])] + points.dropFirst().map(Path.Element.line) + [.close]
  }
}
