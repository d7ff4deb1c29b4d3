import SnapModel

@MainActor @preconcurrency open class CAShapeLayer: CALayer {
  open var path: CGPath?
  open var fillColor: CGColor? = .opaqueBlack
  open var fillRule: CAShapeLayerFillRule = .nonZero
  open var strokeColor: CGColor?
  open var strokeStart: CGFloat = 0
  open var strokeEnd: CGFloat = 1
  open var lineWidth: CGFloat = 1
  open var miterLimit: CGFloat = 10
  open var lineCap: CAShapeLayerLineCap = .butt
  open var lineJoin: CAShapeLayerLineJoin = .miter
  open var lineDashPhase: CGFloat = 0
  open var lineDashPattern: [NSNumber]?

  override func paintContent(into items: inout [DisplayItem]) {
    guard let outline = path?.path else { return }
    if let fillColor {
      items.append(.fill(.path(outline, fillRule == .evenOdd ? .evenOdd : .nonZero), .color(fillColor.color)))
    }
    guard let strokeColor, lineWidth > 0, strokeEnd > strokeStart else { return }
    let style = StrokeStyle(
      width: lineWidth.native, cap: lineCap == .butt ? .butt : lineCap == .round ? .round : .square,
      join: lineJoin == .miter ? .miter : lineJoin == .round ? .round : .bevel, miterLimit: miterLimit.native,
      dashes: lineDashPattern?.map(\.doubleValue) ?? [], dashPhase: lineDashPhase.native)
    let isWhole = strokeStart <= 0 && strokeEnd >= 1
    let stroked = isWhole ? outline : outline.trimmed(from: strokeStart.native, to: strokeEnd.native)
    items.append(.stroke(stroked, style, .color(strokeColor.color)))
  }
}

extension Path {
  /// The part between two fractions of the whole length.
  fileprivate func trimmed(from start: Double, to end: Double) -> Path {
    let lines = flattened(tolerance: 0.02).map { $0.isClosed ? $0.points + $0.points.prefix(1) : $0.points }
    func length(_ a: Point, _ b: Point) -> Double {
      ((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y)).squareRoot()
    }
    let total = lines.reduce(0) { sum, line in zip(line, line.dropFirst()).reduce(sum) { $0 + length($1.0, $1.1) } }
    var result = Path()
    var walked = 0.0
    for line in lines {
      var kept: [Point] = []
      for (a, b) in zip(line, line.dropFirst()) where a != b {
        let span = length(a, b)
        let (from, to) = (max((start * total - walked) / span, 0), min((end * total - walked) / span, 1))
        walked += span
        guard from < to else { continue }
        kept += (kept.isEmpty ? [from, to] : [to]).map { Point(x: a.x + (b.x - a.x) * $0, y: a.y + (b.y - a.y) * $0) }
      }
      result.append(Path(polyline: kept))
    }
    return result
  }
}
