/// A position in points.
package struct Point: Hashable, Sendable, Codable {
  package var x: Double
  package var y: Double

  package static let zero: Point = Point(x: 0, y: 0)

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }
}

/// A size in points.
package struct Size: Hashable, Sendable, Codable {
  package var width: Double
  package var height: Double

  package static let zero: Size = Size(width: 0, height: 0)

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// Distances in points from each edge of a rectangle.
package struct Insets: Hashable, Sendable, Codable {
  package var top: Double
  package var left: Double
  package var bottom: Double
  package var right: Double

  package static let zero: Insets = Insets(top: 0, left: 0, bottom: 0, right: 0)

  package init(top: Double, left: Double, bottom: Double, right: Double) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }
}

/// A rectangle in points, with y growing downward.
package struct Rect: Hashable, Sendable, Codable {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package static let zero: Rect = Rect(x: 0, y: 0, width: 0, height: 0)

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package init(origin: Point = .zero, size: Size) {
    self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
    self.init(x: minX, y: minY, width: maxX - minX, height: maxY - minY)
  }

  package var origin: Point { Point(x: x, y: y) }
  package var size: Size { Size(width: width, height: height) }
  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var midX: Double { x + width / 2 }
  package var midY: Double { y + height / 2 }

  /// Also true when a side is NaN.
  package var isEmpty: Bool { !(width > 0 && height > 0) }
  package var isFinite: Bool { x.isFinite && y.isFinite && width.isFinite && height.isFinite }

  package func offset(x dx: Double, y dy: Double) -> Rect {
    Rect(x: x + dx, y: y + dy, width: width, height: height)
  }

  package func inset(by insets: Insets) -> Rect {
    Rect(minX: x + insets.left, minY: y + insets.top, maxX: maxX - insets.right, maxY: maxY - insets.bottom)
  }

  package func inset(by distance: Double) -> Rect {
    inset(by: Insets(top: distance, left: distance, bottom: distance, right: distance))
  }

  /// The shared area, or nil when there is none.
  package func intersection(_ other: Rect) -> Rect? {
    let shared = Rect(
      minX: max(x, other.x), minY: max(y, other.y), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    return shared.isEmpty ? nil : shared
  }

  package func union(_ other: Rect) -> Rect {
    Rect(minX: min(x, other.x), minY: min(y, other.y), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
  }
}
