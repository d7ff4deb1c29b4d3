import SnapModel

/// Lengths that are drawn and skipped in turn.
struct DashPattern {
  private let lengths: [Double]
  private let period: Double
  private let phase: Double

  /// More than this are finer than the pixels of any picture, or far outside it.
  private static var mostDashes: Double { 100_000 }

  /// Nil for a pattern that leaves the line solid.
  init?(_ pattern: [Double], phase: Double) {
    lengths = pattern.count.isMultiple(of: 2) ? pattern : pattern + pattern
    period = lengths.reduce(0, +)
    guard period > 0, period.isFinite, lengths.allSatisfy({ $0 >= 0 }) else { return nil }
    let rest = phase.isFinite ? phase.truncatingRemainder(dividingBy: period) : 0
    self.phase = rest < 0 ? rest + period : rest
  }

  func apply(to lines: [Polyline]) -> [Polyline] {
    let opened = lines.map { $0.isClosed ? $0.points + $0.points.prefix(1) : $0.points }
    var total = 0.0
    for points in opened { total = zip(points, points.dropFirst()).reduce(total) { $0 + ($1.1 - $1.0).length } }
    guard total / period * Double(lengths.count) < Self.mostDashes else { return lines }
    return opened.flatMap(dashes)
  }

  private func dashes(along points: [Point]) -> [Polyline] {
    var (index, left) = (0, lengths[0] - phase)
    while left < 0 || left == 0 && lengths[index] > 0 {
      index = (index + 1) % lengths.count
      left += lengths[index]
    }
    var dashes: [Polyline] = []
    var dash = Array(points.prefix(1))
    for (from, to) in zip(points, points.dropFirst()) {
      let length = (to - from).length
      var travelled = 0.0
      while length - travelled > left {
        travelled += left
        let point = from + (to - from) * (travelled / length)
        if index.isMultiple(of: 2) { dashes.append(Polyline(points: dash + [point], isClosed: false)) }
        index = (index + 1) % lengths.count
        (dash, left) = ([point], lengths[index])
      }
      left -= length - travelled
      dash.append(to)
    }
    if index.isMultiple(of: 2) { dashes.append(Polyline(points: dash, isClosed: false)) }
    return dashes
  }
}
