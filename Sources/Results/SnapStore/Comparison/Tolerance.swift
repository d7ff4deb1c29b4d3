import SnapModel

/// How far two pictures may differ and still pass. With nothing set, comparison is exact.
package struct Tolerance: Hashable, Sendable, Codable {
  package var maxDifferentPixels: Int?
  package var maxDifferentPercent: Double?
  /// A pixel whose channels are each within this many steps of 255 is not counted.
  package var maxChannelDelta: Int?

  package static let pixelRange: ClosedRange<Int> = 0...200_000_000
  package static let percentRange: ClosedRange<Double> = 0...100
  package static let channelRange: ClosedRange<Int> = 0...255

  package init(maxDifferentPixels: Int? = nil, maxDifferentPercent: Double? = nil, maxChannelDelta: Int? = nil) {
    self.maxDifferentPixels = maxDifferentPixels
    self.maxDifferentPercent = maxDifferentPercent
    self.maxChannelDelta = maxChannelDelta
  }

  package func overriding(_ base: Tolerance) -> Tolerance {
    Tolerance(
      maxDifferentPixels: maxDifferentPixels ?? base.maxDifferentPixels,
      maxDifferentPercent: maxDifferentPercent ?? base.maxDifferentPercent,
      maxChannelDelta: maxChannelDelta ?? base.maxChannelDelta)
  }

  /// The end of a message: how many pixels count, and how many may. It is empty for an exact comparison.
  func clause(counted: Int) -> String {
    if self == Tolerance() { return "" }
    let limits = [maxDifferentPixels.map { Wording.count($0, "pixel") }, maxDifferentPercent.map { "\($0)%" }]
      .compactMap { $0 }
    let overDelta = maxChannelDelta.map { ", \(counted) by more than \($0) in a channel" } ?? ""
    return overDelta + "; the limit is " + (limits.isEmpty ? "0 pixels" : limits.joined(separator: " and "))
  }

  /// When both a number and a percentage are set, both must hold.
  func allows(_ count: Int, of total: Int) -> Bool {
    guard maxDifferentPixels != nil || maxDifferentPercent != nil else { return count == 0 }
    return count <= maxDifferentPixels ?? .max && Double(count) * 100 <= (maxDifferentPercent ?? 100) * Double(total)
  }
}
