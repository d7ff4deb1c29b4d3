import SnapModel
import SnapText

/// A view's text, laid out and put in its place.
@MainActor struct PlacedText {
  let content: TextContent
  let layout: TextLayout
  var placement: TextPlacement

  /// `verticalShare` is the part of the spare height that goes above the text.
  init(
    _ content: TextContent, layout: TextLayout, in rect: Rect, verticalShare: Double, scale: CGFloat,
    isNaturallyRight: Bool?
  ) {
    self.content = content
    self.layout = layout
    let top = rect.y + (rect.height - layout.size.height) * verticalShare
    placement = TextPlacement(
      origin: Point(x: rect.x, y: top), width: rect.width, scale: scale.native, isNaturallyRight: isNaturallyRight)
  }

  /// The first baseline's distance from the top of a view, and the last one's from its bottom.
  func baselineOffsets(inHeight height: CGFloat) -> (first: CGFloat, last: CGFloat) {
    func y(_ line: TextLine?) -> CGFloat {
      (placement.origin.y + (line?.baseline ?? 0)).nearestPixel(at: CGFloat(placement.scale))
    }
    return (y(layout.lines.first), height - y(layout.lines.last))
  }

  /// The insertion point, which is always at the end of the text.
  var caret: CGRect {
    let (end, scale) = (layout.end(at: placement), CGFloat(placement.scale))
    return CGRect(
      x: end.x.nearestPixel(at: scale), y: (end.y - 0.75).nearestPixel(at: scale), width: 2,
      height: (end.height + 1.5).coveringPixels(at: scale))
  }

  /// Text that fits is not clipped, which keeps tall accents whole and spares the rasterizer a mask.
  func draw(for view: UIView, paints: [TextPaint], within clip: Rect, into items: inout [DisplayItem]) {
    for diagnostic in content.diagnostics(of: layout) { view.report(diagnostic.code, diagnostic.message) }
    let top = placement.origin.y
    let overflows = top < clip.y - 1 || top + layout.size.height > clip.maxY + 1 || layout.overflowsWidth
    guard overflows else { return layout.draw(at: placement, paints: paints, into: &items) }
    var clipped: [DisplayItem] = []
    layout.draw(at: placement, paints: paints, visible: clip, into: &clipped)
    items.append(.group(DisplayGroup(clip: .rect(clip), items: clipped)))
  }

  func describe(_ view: UIView, in captured: inout CapturedView) {
    let font = layout.text.fonts[0]
    let origin = Point(view.bounds.origin)
    let string = layout.text.text.string
    captured.text = CapturedText(
      string: string.utf8.count > ShapedText.maximumLength ? String(string.prefix(ShapedText.maximumLength)) : string,
      lines: content.isEmpty ? 0 : layout.lines.count, isTruncated: layout.isTruncated,
      bounds: layout.bounds(at: placement).offset(x: -origin.x, y: -origin.y))
    captured.style.textColor = view.resolve(content.color)
    captured.style.fontName = font.summary
    captured.style.fontSize = font.spec.size
  }
}
