import SnapModel

/// A cell that repeats across the plane, as the patterns of both formats do.
struct Tiling {
  var items: [DisplayItem]
  /// Crops the items.
  var cell: Rect
  var step: Size
  /// From the cell's coordinates to those of the shape that it paints.
  var transform: Transform

  private static let mostTiles: Double = 40_000

  func covering(_ box: Rect, _ reading: Reading) throws -> [DisplayItem] {
    guard let area = transform.inverse?.boundingBox(of: box), let ink = items.bounds, !cell.isEmpty else { return [] }
    guard let columns = Self.places(from: area.x - cell.maxX, to: area.maxX - cell.x, step: step.width),
      let rows = Self.places(from: area.y - cell.maxY, to: area.maxY - cell.y, step: step.height),
      Double(columns.count * rows.count) <= Self.mostTiles
    else {
      reading.omit("a pattern of over 40,000 tiles is left out")
      return []
    }
    try reading.spend(nodes: columns.count * rows.count)
    let slack = 1e-6 * max(cell.width, cell.height)
    let needsClip = ink.inset(by: slack).union(cell).size != cell.union(cell).size
    // Where tiles share a pixel, each covers a part of it. Added, the parts make a whole, and no seam shows.
    let abuts = columns.count * rows.count > 1 && step.width >= cell.width - slack && step.height >= cell.height - slack
    let tiles: [DisplayItem] = rows.flatMap { y in
      columns.map { x in
        .group(
          DisplayGroup(
            transform: .translation(x: x, y: y), clip: needsClip ? .rect(cell) : nil,
            blendMode: abuts ? .plusLighter : .normal, items: items))
      }
    }
    return [.group(DisplayGroup(transform: transform, isIsolated: true, items: tiles))]
  }

  /// The multiples of `step` that lie between two bounds. Nil if there are too many.
  private static func places(from low: Double, to high: Double, step: Double) -> [Double]? {
    let (first, last) = ((low / step + 1e-6).rounded(.up), (high / step - 1e-6).rounded(.down))
    guard last - first < mostTiles else { return nil }
    return last < first ? [] : (0...Int(last - first)).map { (first + Double($0)) * step }
  }
}
