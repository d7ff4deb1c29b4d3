/// A font face as the rasterizer sees it. Faces live as long as the process, so identity can key a cache.
package protocol GlyphSource: AnyObject, Sendable {
  func artwork(ofGlyph glyph: UInt32) -> GlyphArtwork
}

/// A glyph's picture in ems, with the origin on the baseline and y growing downward.
package enum GlyphArtwork: Sendable {
  case outline(Path)
  case bitmap(Texture, in: Rect)
}

package struct PositionedGlyph: Sendable {
  package var glyph: UInt32
  /// The glyph's origin, relative to its run's.
  package var position: Point

  package init(glyph: UInt32, position: Point) {
    self.glyph = glyph
    self.position = position
  }
}

/// Glyphs that share a face, a size and a colour.
package struct GlyphRun: Sendable {
  package var source: any GlyphSource
  /// Points to the em.
  package var size: Double
  package var color: Color
  package var origin: Point
  package var glyphs: [PositionedGlyph]

  package init(source: any GlyphSource, size: Double, color: Color, origin: Point, glyphs: [PositionedGlyph]) {
    self.source = source
    self.size = size
    self.color = color
    self.origin = origin
    self.glyphs = glyphs
  }
}
