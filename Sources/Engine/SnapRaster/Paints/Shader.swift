/// Colour that varies from pixel to pixel.
protocol Shader {
  /// Writes the premultiplied colours of the span that starts at (x, y).
  func shade(_ span: Span, x: Int, y: Int)
}
