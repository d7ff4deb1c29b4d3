import SnapModel

/// The outlines of paths and basic shapes.
enum SVGShape {
  /// Nil for an element of another kind.
  static func path(of element: SVGElement, _ context: SVGContext, _ reading: Reading) throws -> Path? {
    switch element.name {
    case "path":
      return try SVGPathData.path(element["d"] ?? "", reading)
    case "rect":
      return rectangle(context.rect { element[$0] }, radii: radii(of: element, context))
    case "circle", "ellipse":
      let radius = context.length(element["r"], .diagonal) ?? 0
      let radii = element.name == "circle" ? Size(width: radius, height: radius) : radii(of: element, context)
      let center = context.point(element["cx"], element["cy"])
      let box = Rect(
        x: center.x - radii.width, y: center.y - radii.height, width: 2 * radii.width, height: 2 * radii.height)
      return box.isEmpty ? Path() : Path(ellipseIn: box)
    case "line":
      return Path(polyline: [context.point(element["x1"], element["y1"]), context.point(element["x2"], element["y2"])])
    case "polyline", "polygon":
      let numbers = SVGScanner.numbers(in: element["points"] ?? "")
      try reading.spend(nodes: numbers.count / 2)
      let points = stride(from: 1, to: numbers.count, by: 2).map { Point(x: numbers[$0 - 1], y: numbers[$0]) }
      return element.name == "polygon" ? Path(polygon: points) : Path(polyline: points)
    default:
      return nil
    }
  }

  /// Either radius stands for the other.
  private static func radii(of element: SVGElement, _ context: SVGContext) -> Size {
    let (across, down) = (context.length(element["rx"], .across), context.length(element["ry"], .down))
    return Size(width: across ?? down ?? 0, height: down ?? across ?? 0)
  }

  private static func rectangle(_ rect: Rect, radii: Size) -> Path {
    guard !rect.isEmpty else { return Path() }
    let (across, down) = (min(radii.width, rect.width / 2), min(radii.height, rect.height / 2))
    guard across > 0, down > 0 else { return Path(rect: rect) }
    let inner = rect.inset(by: Insets(top: down, left: across, bottom: down, right: across))
    let centers = [(inner.maxX, inner.y), (inner.maxX, inner.maxY), (inner.x, inner.maxY), (inner.x, inner.y)]
    var path = Path([.move(Point(x: inner.x, y: rect.y))])
    for (quarter, (x, y)) in centers.enumerated() {
      path.addArc(
        center: .zero, radius: 1, startAngle: Double(quarter - 1) * .pi / 2, sweep: .pi / 2,
        transform: Transform(a: across, b: 0, c: 0, d: down, tx: x, ty: y))
    }
    path.close()
    return path
  }
}
