/// The heights of a table's headers, rows and footers, from top to bottom, in whole pixels so that sums are exact.
///
/// Each height is an estimate until its slot is measured. Positions are summed only as far down as they are asked for.
struct TableGeometry {
  enum Slot: Hashable {
    case header(section: Int)
    case row(IndexPath)
    case footer(section: Int)

    var section: Int {
      switch self {
      case .header(let section), .footer(let section): section
      case .row(let path): path.section
      }
    }
  }

  let rowCounts: [Int]
  private let scale: CGFloat
  private var headerIndexes: [Int] = []
  private var heights: [Int] = []
  private var measured: [Bool]
  private var tops: [Int] = [0]
  private var totalPixels: Int = 0

  init(rowCounts: [Int], rowEstimate: CGFloat, scale: CGFloat) {
    self.rowCounts = rowCounts
    self.scale = max(scale, 1)
    let estimate = Int((ListMetrics.length(rowEstimate) * self.scale).rounded())
    for count in rowCounts {
      headerIndexes.append(heights.count)
      heights.append(0)
      heights.append(contentsOf: repeatElement(estimate, count: count))
      heights.append(0)
      totalPixels += estimate * count
    }
    measured = Array(repeating: false, count: heights.count)
  }

  var count: Int { heights.count }
  var totalHeight: CGFloat { CGFloat(totalPixels) / scale }

  func index(of slot: Slot) -> Int {
    switch slot {
    case .header(let section): headerIndexes[section]
    case .row(let path): headerIndexes[path.section] + 1 + path.row
    case .footer(let section): headerIndexes[section] + 1 + rowCounts[section]
    }
  }

  func slot(at index: Int) -> Slot {
    let section = Self.lastIndex(in: headerIndexes, atMost: index)
    let row = index - headerIndexes[section] - 1
    if row < 0 { return .header(section: section) }
    return row < rowCounts[section] ? .row(IndexPath(row: row, section: section)) : .footer(section: section)
  }

  func height(at index: Int) -> CGFloat { CGFloat(heights[index]) / scale }
  func isMeasured(at index: Int) -> Bool { measured[index] }

  mutating func top(at index: Int) -> CGFloat {
    while tops.count <= index { sumNextSlot() }
    return CGFloat(tops[index]) / scale
  }

  mutating func setHeight(_ height: CGFloat, at index: Int, isMeasured: Bool) {
    measured[index] = isMeasured
    let pixels = Int((ListMetrics.length(height) * scale).rounded())
    guard pixels != heights[index] else { return }
    totalPixels += pixels - heights[index]
    heights[index] = pixels
    tops.removeLast(max(tops.count - index - 1, 0))
  }

  /// The first slot that ends below `y`, or that has no height and is at it.
  mutating func firstIndex(reaching y: CGFloat) -> Int {
    let pixel = Int((y.limited(from: 0, to: 1e15) * scale).rounded())
    while tops.count <= count, tops[tops.count - 1] <= pixel { sumNextSlot() }
    var index = Self.lastIndex(in: tops, atMost: pixel)
    while index > 0, tops[index - 1] == pixel { index -= 1 }
    return index
  }

  private mutating func sumNextSlot() {
    tops.append(tops[tops.count - 1] + heights[tops.count - 1])
  }

  private static func lastIndex(in ascending: [Int], atMost value: Int) -> Int {
    var (low, high) = (0, ascending.count - 1)
    while low < high {
      let middle = (low + high + 1) / 2
      if ascending[middle] <= value { low = middle } else { high = middle - 1 }
    }
    return low
  }
}
