import SnapModel

/// What an element is drawn with: its style, the viewport around it, and what the drawing is for.
struct SVGContext {
  enum Purpose {
    case picture
    /// Solid outlines, for a `clipPath`.
    case clip
    /// Outlines with nothing cropped, to measure a bounding box.
    case measure
  }

  var style: SVGStyle = SVGStyle()
  var viewport: Size
  var purpose: Purpose = .picture

  func resolve(_ length: SVGLength, _ axis: SVGLength.Axis) -> Double {
    length.resolved(axis, viewport: viewport, fontSize: style.fontSize)
  }

  /// Nil for an attribute that is absent, or is no length, as `auto` is not.
  func length(_ text: String?, _ axis: SVGLength.Axis) -> Double? {
    text.flatMap { SVGLength($0) }.map { resolve($0, axis) }
  }

  func point(_ x: String?, _ y: String?) -> Point { Point(x: length(x, .across) ?? 0, y: length(y, .down) ?? 0) }

  /// From `x`, `y`, `width` and `height`.
  func rect(_ attribute: (String) -> String?) -> Rect {
    let size = point(attribute("width"), attribute("height"))
    return Rect(origin: point(attribute("x"), attribute("y")), size: Size(width: size.x, height: size.y))
  }

  /// For `objectBoundingBox` units, in which both `1` and `100%` are the whole box.
  var inUnitSquare: SVGContext { SVGContext(style: style, viewport: Rect.unit.size, purpose: purpose) }

  /// The element's own transform.
  var transform: Transform {
    guard let x = style.own.transformOrigin.first else { return style.own.transform }
    let y = style.own.transformOrigin.dropFirst().first.map { resolve($0, .down) } ?? viewport.height / 2
    return style.own.transform.about(Point(x: resolve(x, .across), y: y))
  }

  var strokeStyle: StrokeStyle {
    StrokeStyle(
      width: resolve(style.strokeWidth, .diagonal), cap: style.cap, join: style.join, miterLimit: style.miterLimit,
      dashes: style.dashes.map { resolve($0, .diagonal) }, dashPhase: resolve(style.dashOffset, .diagonal))
  }
}
