/// Which rows of a picture need drawing, and which have to be drawn at the same time.
struct RowPlan {
  private enum Row: UInt8 {
    case repeated
    case changed
    /// Part of a blur that the row above is part of too.
    case joined
  }

  private var rows: [Row]

  init(height: Int) {
    rows = Array(repeating: .repeated, count: height)
  }

  /// The rows of `even` are known to be alike within the box.
  mutating func markChanges(in box: PixelBox, except even: Range<Int> = 0..<0) {
    let skipped = even.clamped(to: box.rows)
    markChanged(box.minY...skipped.lowerBound)
    markChanged(skipped.upperBound...box.maxY)
  }

  mutating func keepTogether(_ box: PixelBox) {
    markChanges(in: box)
    for y in box.rows.dropFirst().clamped(to: rows.indices) { rows[y] = .joined }
  }

  /// The rows to draw next, and how many more times the last of them appears.
  func band(from top: Int, tallest: Int) -> (rows: Range<Int>, repeats: Int) {
    var end = top + 1
    while end < rows.count, rows[end] == .joined || rows[end] == .changed && end - top < tallest { end += 1 }
    return (top..<end, (rows[end...].firstIndex { $0 != .repeated } ?? rows.count) - end)
  }

  private mutating func markChanged(_ range: ClosedRange<Int>) {
    for y in Range(range).clamped(to: rows.indices) where rows[y] == .repeated { rows[y] = .changed }
  }
}
