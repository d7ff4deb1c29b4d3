extension Point {
  package static func + (left: Point, right: Point) -> Point {
    Point(x: left.x + right.x, y: left.y + right.y)
  }

  package static func - (left: Point, right: Point) -> Point {
    Point(x: left.x - right.x, y: left.y - right.y)
  }

  package static func * (vector: Point, factor: Double) -> Point {
    Point(x: vector.x * factor, y: vector.y * factor)
  }

  /// The unit vector at an angle from the x axis, toward the y axis.
  package init(angle: Double) {
    self.init(x: Trigonometry.cosine(angle), y: Trigonometry.sine(angle))
  }

  package var angle: Double { Trigonometry.arctangent(y: y, x: x) }
  package var length: Double { dot(self).squareRoot() }
  /// Turned a quarter, from the x axis toward the y axis.
  package var perpendicular: Point { Point(x: -y, y: x) }

  /// Nil for a vector with no direction.
  package var normalized: Point? {
    let length = length
    return length > 0 && length.isFinite ? Point(x: x / length, y: y / length) : nil
  }

  package func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  package func cross(_ other: Point) -> Double { x * other.y - y * other.x }
}
