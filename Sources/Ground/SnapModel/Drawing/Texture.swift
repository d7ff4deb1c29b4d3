/// An immutable image that is ready to draw.
package final class Texture: Sendable {
  package let width: Int
  package let height: Int
  /// Premultiplied sRGB, row by row. In memory the bytes of a pixel are red, green, blue, alpha.
  package let pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(width >= 0 && height >= 0 && pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }
}

/// A texture, or a part of it, stretched over a rectangle.
package struct ImagePlacement: Sendable {
  package var texture: Texture
  package var destination: Rect
  /// The part to draw, in the texture's pixels; nil for all of it.
  package var source: Rect?
  /// Replaces the colours and keeps the alpha, as for a template image.
  package var tint: Color?

  package init(_ texture: Texture, in destination: Rect, source: Rect? = nil, tint: Color? = nil) {
    self.texture = texture
    self.destination = destination
    self.source = source
    self.tint = tint
  }
}
