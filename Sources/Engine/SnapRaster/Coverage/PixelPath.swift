import SnapModel

/// A path in pixels whose points are all finite and on the grid.
struct PixelPath {
  let path: Path
  let box: PixelBox

  /// Nil when the path encloses nothing or a point is not a number.
  init?(_ source: Path, _ transform: Transform) {
    var (low, high) = (SIMD2<Double>(repeating: .infinity), SIMD2<Double>(repeating: -.infinity))
    var hasNaN = false
    path = source.mappingPoints { point in
      let (x, y) = (transform.a * point.x + transform.c * point.y, transform.b * point.x + transform.d * point.y)
      let exact = SIMD2(x + transform.tx, y + transform.ty)
      if exact.x.isNaN || exact.y.isNaN { hasNaN = true }
      let placed = SIMD2(exact.x.onGrid, exact.y.onGrid)
      low = SIMD2(min(low.x, placed.x), min(low.y, placed.y))
      high = SIMD2(max(high.x, placed.x), max(high.y, placed.y))
      return Point(x: placed.x, y: placed.y)
    }
    guard !hasNaN, low.x < high.x, low.y < high.y else { return nil }
    box = PixelBox(enclosing: Rect(minX: low.x, minY: low.y, maxX: high.x, maxY: high.y))
  }

  /// The columns around the middle that only horizontal lines cross, and the rows that only vertical ones do, less
  /// `margin` at each end. All those columns are alike, as are all those rows.
  func evenMiddle(margin: Int) -> PixelBox {
    let columns = evenRange(box.minX..<box.maxX, margin: margin, along: { $0.x }, across: { $0.y })
    let rows = evenRange(box.rows, margin: margin, along: { $0.y }, across: { $0.x })
    return PixelBox(minX: columns.lowerBound, minY: rows.lowerBound, maxX: columns.upperBound, maxY: rows.upperBound)
  }

  /// The path moved to the origin, with `middle` cut down to one column and one row.
  func squeezed(_ middle: PixelBox) -> Path {
    func squeeze(_ value: Double, from start: Int, _ low: Int, _ high: Int) -> Double {
      let removed = (value - Double(low + 1)).limited(to: 0...Double(max(high - low - 1, 0)))
      return value - removed - Double(start)
    }
    return path.mappingPoints {
      Point(
        x: squeeze($0.x, from: box.minX, middle.minX, middle.maxX),
        y: squeeze($0.y, from: box.minY, middle.minY, middle.maxY))
    }
  }

  @inline(__always)
  private func evenRange(_ whole: Range<Int>, margin: Int, along: (Point) -> Double, across: (Point) -> Double)
    -> Range<Int>
  {
    let center = Double(whole.lowerBound + whole.upperBound) / 2
    var (low, high) = (Double(whole.lowerBound), Double(whole.upperBound))
    func avoid(_ least: Double, _ most: Double) {
      if least < center { low = max(low, most) } else { high = min(high, least) }
    }
    var (start, current) = (Point.zero, Point.zero)
    func line(to end: Point) {
      if across(current) != across(end) { avoid(min(along(current), along(end)), max(along(current), along(end))) }
      current = end
    }
    func curve(_ first: Point, _ second: Point, _ end: Point) {
      let (from, early, late, to) = (along(current), along(first), along(second), along(end))
      avoid(min(min(from, early), min(late, to)), max(max(from, early), max(late, to)))
      current = end
    }
    for element in path.elements {
      switch element {
      case .move(let point):
        line(to: start)
        (start, current) = (point, point)
      case .line(let end): line(to: end)
      case .quadratic(let control, let end): curve(control, control, end)
      case .cubic(let first, let second, let end): curve(first, second, end)
      case .close: line(to: start)
      }
    }
    line(to: start)
    let (first, end) = (Int(low.rounded(.up)) + margin, Int(high.rounded(.down)) - margin)
    return first < end ? first..<end : whole.upperBound + margin..<whole.upperBound + margin
  }
}
