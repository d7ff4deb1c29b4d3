/// Gathers changed pixels, given row by row, into a few boxes.
struct RegionFinder: Sendable {
  /// Changes this many pixels apart read as one, like the letters of a word.
  private static let gap: Int = 24
  /// More boxes than this would hide what they point at.
  private static let mostRegions: Int = 64

  /// Boxes that a later row can still join.
  private var open: [PixelRegion] = []
  private var closed: [PixelRegion] = []
  private var run: PixelRegion?

  @inline(__always)
  mutating func mark(x: Int, y: Int) {
    if let current = run, current.y == y, x - current.maxX < Self.gap {
      run?.width = x + 1 - current.x
    } else {
      endRun()
      run = PixelRegion(x: x, y: y, width: 1, height: 1)
    }
  }

  var regions: [PixelRegion] {
    var finder = self
    finder.endRun()
    var regions: [PixelRegion] = []
    for region in finder.closed + finder.open { Self.join(region, into: &regions) }
    return regions.sorted { ($0.y, $0.x) < ($1.y, $1.x) }
  }

  private mutating func endRun() {
    guard let run else { return }
    while let index = open.firstIndex(where: { $0.maxY + Self.gap <= run.y }) { closed.append(open.remove(at: index)) }
    Self.join(run, into: &open)
    if open.count + closed.count > Self.mostRegions {
      open = [(closed + open).reduce(run) { $0.union($1) }]
      closed = []
    }
  }

  private static func join(_ region: PixelRegion, into regions: inout [PixelRegion]) {
    var joined = region
    while let index = regions.firstIndex(where: { $0.grown(by: gap).intersection(joined) != nil }) {
      joined = joined.union(regions.remove(at: index))
    }
    regions.append(joined)
  }
}
