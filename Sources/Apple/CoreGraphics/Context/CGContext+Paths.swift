import SnapModel
import SnapRaster

extension CGContext {
  public var isPathEmpty: Bool { outline.isEmpty }
  public var path: CGPath? { outline.isEmpty ? nil : CGPath(userPath) }
  public var currentPointOfPath: CGPoint { CGPath(userPath).currentPoint }
  public var boundingBoxOfPath: CGRect { CGPath(userPath).boundingBox }

  public var boundingBoxOfClipPath: CGRect {
    guard let box = state.clipBounds, let inverse = state.transform.inverse else { return .null }
    return CGRect(inverse.boundingBox(of: box))
  }

  public func beginPath() { outline = Path() }
  public func closePath() { outline.close() }
  public func move(to point: CGPoint) { build { $0.move(to: point, transform: $1) } }
  public func addLine(to point: CGPoint) { build { $0.addLine(to: point, transform: $1) } }
  public func addLines(between points: [CGPoint]) { build { $0.addLines(between: points, transform: $1) } }
  public func addRect(_ rect: CGRect) { addRects([rect]) }
  public func addRects(_ rects: [CGRect]) { build { $0.addRects(rects, transform: $1) } }
  public func addEllipse(in rect: CGRect) { build { $0.addEllipse(in: rect, transform: $1) } }
  public func addPath(_ path: CGPath) { build { $0.addPath(path, transform: $1) } }

  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    build { $0.addQuadCurve(to: end, control: control, transform: $1) }
  }

  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    build { $0.addCurve(to: end, control1: control1, control2: control2, transform: $1) }
  }

  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    build {
      $0.addArc(
        center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise, transform: $1)
    }
  }

  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    build { $0.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: $1) }
  }

  public func replacePathWithStrokedPath() { outline = strokeOutline(of: userPath).transformed(by: state.transform) }
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }
  public func strokePath() { drawPath(using: .stroke) }

  public func drawPath(using mode: CGPathDrawingMode) {
    let path = userPath
    beginPath()
    if mode != .stroke {
      fill(.path(path, mode == .fill || mode == .fillStroke ? .nonZero : .evenOdd), with: .color(state.fill))
    }
    if mode != .fill && mode != .eoFill { stroke(path) }
  }

  public func fill(_ rect: CGRect) { fillAlone(.rect(Rect(rect.standardized))) }
  public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }
  public func fillEllipse(in rect: CGRect) { fillAlone(.path(Path(ellipseIn: Rect(rect.standardized)), .nonZero)) }
  public func stroke(_ rect: CGRect) { strokeAlone(Path(rect: Rect(rect.standardized))) }
  public func strokeEllipse(in rect: CGRect) { strokeAlone(Path(ellipseIn: Rect(rect.standardized))) }

  public func stroke(_ rect: CGRect, width: CGFloat) {
    preservingState {
      setLineWidth(width)
      stroke(rect)
    }
  }

  public func strokeLineSegments(between points: [CGPoint]) {
    var segments = Path()
    for end in stride(from: 1, to: points.count, by: 2) {
      segments.append(Path(polyline: [Point(points[end - 1]), Point(points[end])]))
    }
    strokeAlone(segments)
  }

  public func clear(_ rect: CGRect) {
    preservingState {
      (state.blendMode, state.shadow, state.alpha) = (.clear, nil, 1)
      fill(rect)
    }
  }

  public func clip(using rule: CGPathFillRule = .winding) {
    if !outline.isEmpty { clip(to: .path(userPath, FillRule(rule))) }
    beginPath()
  }

  public func clip(to rect: CGRect) {
    clip(to: Shape.rect(Rect(rect.standardized)))
    beginPath()
  }

  public func clip(to rects: [CGRect]) {
    beginPath()
    addRects(rects)
    clip()
  }

  package func stroke(_ path: Path) { fill(.path(strokeOutline(of: path), .nonZero), with: .color(state.stroke)) }

  private var userPath: Path { state.transform.inverse.map(outline.transformed) ?? Path() }

  private func strokeOutline(of path: Path) -> Path {
    path.stroked(state.pen, scale: scale * Point(x: state.transform.a, y: state.transform.b).length)
  }

  /// The calls that take their own shape also empty the current path.
  private func fillAlone(_ shape: Shape) {
    beginPath()
    fill(shape, with: .color(state.fill))
  }

  private func strokeAlone(_ path: Path) {
    beginPath()
    stroke(path)
  }

  private func build(_ change: (CGMutablePath, CGAffineTransform) -> Void) {
    let builder = CGMutablePath()
    swap(&builder.path, &outline)
    change(builder, CGAffineTransform(state.transform))
    outline = builder.path
  }
}

extension CGPath {
  /// A path has no pixels, so its curves are flattened finely enough for a 3x screen.
  private static let assumedScale: Double = 3

  public func copy(
    strokingWithWidth width: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin, miterLimit: CGFloat,
    transform: CGAffineTransform = .identity
  ) -> CGPath {
    let pen = StrokeStyle(
      width: width.native, cap: StrokeStyle.Cap(lineCap), join: StrokeStyle.Join(lineJoin),
      miterLimit: miterLimit.native)
    return CGPath(path.stroked(pen, scale: Self.assumedScale).transformed(by: Transform(transform)))
  }

  public func copy(dashingWithPhase phase: CGFloat, lengths: [CGFloat], transform: CGAffineTransform = .identity)
    -> CGPath
  {
    let dashes = path.dashed(lengths.map(\.native), phase: phase.native, scale: Self.assumedScale)
    return CGPath(dashes.transformed(by: Transform(transform)))
  }
}
