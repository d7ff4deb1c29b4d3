import SnapModel

/// A rectangle of whole pixels. The maxima are just outside it.
struct PixelBox: Hashable {
  var minX: Int
  var minY: Int
  var maxX: Int
  var maxY: Int

  static var empty: PixelBox { PixelBox(minX: 0, minY: 0, maxX: 0, maxY: 0) }

  var width: Int { maxX - minX }
  var height: Int { maxY - minY }
  var isEmpty: Bool { maxX <= minX || maxY <= minY }
  var rows: Range<Int> { minY..<max(minY, maxY) }

  func intersection(_ other: PixelBox) -> PixelBox {
    PixelBox(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY)
    )
  }

  func union(_ other: PixelBox) -> PixelBox {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelBox(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY)
    )
  }

  func contains(_ other: PixelBox) -> Bool {
    minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
  }

  func expanded(by margin: Int) -> PixelBox {
    PixelBox(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
  }

  func offset(x: Int, y: Int) -> PixelBox { PixelBox(minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y) }
}

extension PixelBox {
  init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
    self.init(minX: x, minY: y, maxX: x + width, maxY: y + height)
  }

  /// The pixels that a rectangle, given in pixels, touches.
  init(enclosing rect: Rect) {
    self.init(
      minX: Int(rect.x.onGrid.rounded(.down)), minY: Int(rect.y.onGrid.rounded(.down)),
      maxX: Int(rect.maxX.onGrid.rounded(.up)), maxY: Int(rect.maxY.onGrid.rounded(.up)))
  }

  /// Nil unless every side lies between pixels.
  init?(exactly rect: Rect) {
    self.init(enclosing: rect)
    guard Double(minX) == rect.x.onGrid, Double(minY) == rect.y.onGrid, Double(maxX) == rect.maxX.onGrid,
      Double(maxY) == rect.maxY.onGrid
    else { return nil }
  }
}

extension Double {
  /// Further out than any picture reaches, yet near enough for exact arithmetic.
  static var farthestCoordinate: Double { 1e10 }

  /// A coordinate rounded to 1/1024 of a pixel, which absorbs the error in thirds of a point. Always safe to make an
  /// `Int` of.
  var onGrid: Double { (limited(to: -.farthestCoordinate ... .farthestCoordinate) * 1024 + 0.5).rounded(.down) / 1024 }

  /// NaN gives the lower bound.
  @inline(__always)
  func limited(to range: ClosedRange<Double>) -> Double {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }
}
