import Foundation
import SnapModel

public final class CGMutablePath: CGPath, @unchecked Sendable {
  package override init(_ path: Path) {
    super.init(path)
  }

  public init() {
    super.init(Path())
  }

  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    path.move(to: place(point, transform))
  }

  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    path.addLine(to: place(point, transform))
  }

  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    append(Path(polyline: points.map { Point($0) }), transform)
  }

  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    path.addQuadratic(to: place(end, transform), control: place(control, transform))
  }

  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    path.addCubic(to: place(end, transform), control1: place(control1, transform), control2: place(control2, transform))
  }

  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    append(Path(rect: Rect(rect.standardized)), transform)
  }

  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    append(Path(ellipseIn: Rect(rect.standardized)), transform)
  }

  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let box = Rect(rect.standardized)
    let (across, down) = (min(Double(cornerWidth), box.width / 2), min(Double(cornerHeight), box.height / 2))
    guard across > 0, down > 0 else { return addRect(rect, transform: transform) }
    let stretch = down / across
    let squeezed = Rect(x: box.x, y: box.y / stretch, width: box.width, height: box.height / stretch)
    append(Path(RoundedRect(squeezed, radius: across)).transformed(by: .scale(x: 1, y: stretch)), transform)
  }

  /// `clockwise` is for a y axis that points up, so in a view the arc looks the opposite.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    path.addArc(
      center: Point(center), radius: Double(radius), startAngle: Double(startAngle), endAngle: Double(endAngle),
      isIncreasing: !clockwise, transform: Transform(transform))
  }

  public func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
  ) {
    path.addArc(
      center: Point(center), radius: Double(radius), startAngle: Double(startAngle), sweep: Double(delta),
      transform: Transform(transform))
  }

  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    path.addArc(
      corner: Point(tangent1End), end: Point(tangent2End), radius: Double(radius), transform: Transform(transform))
  }

  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) { append(path.path, transform) }
  public func closeSubpath() { path.close() }

  private func append(_ other: Path, _ transform: CGAffineTransform) {
    path.append(other.transformed(by: Transform(transform)))
  }

  private func place(_ point: CGPoint, _ transform: CGAffineTransform) -> Point {
    Transform(transform).apply(to: Point(point))
  }
}
