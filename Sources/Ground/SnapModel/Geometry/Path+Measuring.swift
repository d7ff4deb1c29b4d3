/// One subpath with its curves replaced by short lines.
package struct Polyline: Sendable {
  package var points: [Point]
  package var isClosed: Bool

  package init(points: [Point], isClosed: Bool) {
    self.points = points
    self.isClosed = isClosed
  }
}

extension Path {
  /// The box around the outline itself; nil for an empty path.
  package var bounds: Rect? {
    let extent = controlBounds.map { max($0.width, $0.height) } ?? 0
    return Rect(enclosing: flattened(tolerance: extent * 1e-6).flatMap(\.points))
  }

  /// The box around every point and control point; nil for an empty path.
  package var controlBounds: Rect? { Rect(enclosing: elements.flatMap(\.points)) }

  /// The subpaths as lines that stray from the curves by `tolerance` at most.
  package func flattened(tolerance: Double) -> [Polyline] {
    var lines: [Polyline] = []
    var points: [Point] = []
    var start = Point.zero
    for element in elements {
      if case .move(let point) = element {
        if points.count > 1 { lines.append(Polyline(points: points, isClosed: false)) }
        (start, points) = (point, [point])
        continue
      }
      if element == .close {
        if !points.isEmpty { lines.append(Polyline(points: points, isClosed: true)) }
        points = []
        continue
      }
      if points.isEmpty { points.append(start) }
      let from = points[points.count - 1]
      switch element {
      case .line(let end): points.append(end)
      case .quadratic(let control, let end):
        let (first, second) = (from + (control - from) * (2 / 3), end + (control - end) * (2 / 3))
        Self.flatten(from, first, second, end, tolerance: tolerance, into: &points)
      case .cubic(let first, let second, let end):
        Self.flatten(from, first, second, end, tolerance: tolerance, into: &points)
      case .move, .close: break
      }
    }
    if points.count > 1 { lines.append(Polyline(points: points, isClosed: false)) }
    return lines
  }

  package func contains(_ point: Point, rule: FillRule) -> Bool {
    var winding = 0
    for line in flattened(tolerance: 0.001) {
      for (from, to) in zip(line.points, line.points.dropFirst() + line.points.prefix(1)) {
        guard (from.y <= point.y) != (to.y <= point.y) else { continue }
        let direction = to.y > from.y ? 1 : -1
        if (to - from).cross(point - from) * Double(direction) > 0 { winding += direction }
      }
    }
    return rule == .nonZero ? winding != 0 : winding & 1 == 1
  }

  /// Wang's formula gives the number of equal steps. The cap keeps a huge curve cheap, and the count is even so that
  /// the middle of a symmetric curve is exact.
  private static func flatten(
    _ start: Point, _ first: Point, _ second: Point, _ end: Point, tolerance: Double, into points: inout [Point]
  ) {
    let (early, late) = (start - first * 2 + second, first - second * 2 + end)
    let steps = (0.75 * max(early.length, late.length) / tolerance).squareRoot()
    let count = steps > 1 ? 2 * Int(min(steps / 2, 128).rounded(.up)) : 1
    let (linear, square, cube) = ((first - start) * 3, early * 3, late - early)
    for index in 1..<count {
      let time = Double(index) / Double(count)
      let inner: Point = (cube * time + square) * time + linear
      points.append(start + inner * time)
    }
    points.append(end)
  }
}

extension Rect {
  /// Nil when there are no points.
  package init?(enclosing points: [Point]) {
    guard var low = points.first else { return nil }
    var high = low
    for point in points {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    self.init(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y)
  }
}

extension Shape {
  /// A box that holds the shape; nil for an empty path.
  package var bounds: Rect? {
    switch self {
    case .rect(let rect): rect
    case .roundedRect(let rounded): rounded.rect
    case .path(let path, _): path.controlBounds
    }
  }
}
