import SnapModel

/// A path in pixels, as straight edges, that gives the area it covers of each pixel.
///
/// Each edge adds to its row the change in covered area from one pixel to the next, and a running sum turns those into
/// areas. A row depends on no other, so it is the same in any band.
struct Outline {
  private struct Edge {
    var top: Double
    var bottom: Double
    var topX: Double
    var slope: Double
    var winding: Double
  }

  private var edges: [Edge] = []
  private let rule: FillRule

  /// In pixels. It moves an edge pixel's coverage by 3 levels at most.
  static var flatness: Double { 0.0125 }
  private static var stripHeight: Int { 16 }

  /// Leaves out the edges that cannot affect `visible`.
  init(_ path: Path, rule: FillRule, visible: PixelBox) {
    self.rule = rule
    for line in path.flattened(tolerance: Self.flatness) {
      guard var from = line.points.last else { continue }
      for to in line.points {
        defer { from = to }
        let (top, bottom) = from.y < to.y ? (from, to) : (to, from)
        guard bottom.y - top.y > 1e-9, bottom.y > Double(visible.minY), top.y < Double(visible.maxY) else { continue }
        edges.append(
          Edge(
            top: top.y, bottom: bottom.y, topX: top.x, slope: (bottom.x - top.x) / (bottom.y - top.y),
            winding: from.y < to.y ? 1 : -1))
      }
    }
  }

  /// Writes each row of the box in turn to `row`, and calls `body` with its y.
  func scan(_ box: PixelBox, into row: UnsafeMutablePointer<UInt8>, _ body: (Int) -> Void) {
    let changes = UnsafeMutablePointer<Double>.allocate(capacity: box.width + 1)
    defer { changes.deallocate() }
    changes.initialize(repeating: 0, count: box.width + 1)
    for stripTop in stride(from: box.minY, to: box.maxY, by: Self.stripHeight) {
      let stripBottom = min(stripTop + Self.stripHeight, box.maxY)
      let nearby = edges.filter { $0.top < Double(stripBottom) && $0.bottom > Double(stripTop) }
      for y in stripTop..<stripBottom {
        for edge in nearby {
          let (top, bottom) = (max(edge.top, Double(y)), min(edge.bottom, Double(y + 1)))
          guard bottom > top else { continue }
          let origin = edge.topX - Double(box.minX)
          let (first, second) = (origin + (top - edge.top) * edge.slope, origin + (bottom - edge.top) * edge.slope)
          Self.add(
            from: min(first, second), to: max(first, second), height: (bottom - top) * edge.winding, into: changes,
            width: box.width)
        }
        sum(changes, into: row, width: box.width)
        body(y)
      }
    }
  }

  @inline(__always)
  private static func add(
    from left: Double, to right: Double, height: Double, into changes: UnsafeMutablePointer<Double>, width: Int
  ) {
    func add(_ height: Double, at x: Double, cell: Int) {
      let beyond = height * (x - Double(cell))
      changes[cell] += height - beyond
      changes[cell + 1] += beyond
    }
    guard left < Double(width) else { return }
    guard right > 0, right - left > 1e-9 else { return add(height, at: max(left, 0), cell: Int(max(left, 0))) }
    let rise = height / (right - left)
    if left < 0 { changes[0] -= left * rise }
    var (x, cell) = (max(left, 0), Int(max(left, 0)))
    while x < right, cell < width {
      let next = min(Double(cell + 1), right)
      add((next - x) * rise, at: (x + next) / 2, cell: cell)
      (x, cell) = (next, cell + 1)
    }
  }

  /// Also clears `changes` for the next row.
  private func sum(_ changes: UnsafeMutablePointer<Double>, into row: UnsafeMutablePointer<UInt8>, width: Int) {
    var (area, level): (Double, UInt8) = (0, 0)
    for x in 0..<width {
      if changes[x] != 0 {
        area += changes[x]
        changes[x] = 0
        let covered = rule == .nonZero ? area : area - 2 * (area / 2).rounded(.toNearestOrEven)
        level = UInt8(abs(covered).limited(to: 0...1) * 255 + 0.5)
      }
      row[x] = level
    }
    changes[width] = 0
  }
}
