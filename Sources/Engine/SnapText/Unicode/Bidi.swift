internal import CUnicode

/// The Unicode bidirectional algorithm. Odd levels run from right to left.
enum Bidi {
  /// Fills in the levels of one paragraph, which start at zero, and returns whether it runs from right to left.
  static func resolve(
    _ range: Range<Int>, of text: [UInt16], into levels: inout [UInt8], rightToLeft: Bool, isForced: Bool
  ) -> Bool {
    guard !range.isEmpty, rightToLeft || text[range].contains(where: { $0 >= 0x590 }) else { return rightToLeft }
    var resolved = [UInt8](repeating: 0, count: range.count)
    let base = snap_bidi_levels(Array(text[range]), Int32(range.count), rightToLeft, isForced, &resolved)
    levels.replaceSubrange(range, with: resolved)
    return base & 1 == 1
  }

  /// The logical index of each item, from left to right.
  static func visualOrder(of levels: [UInt8]) -> [Int32] {
    var order = Array(0..<Int32(levels.count))
    snap_bidi_visual_order(levels, Int32(levels.count), &order)
    return order
  }
}
