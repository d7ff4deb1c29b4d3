/// An area to fill or clip to. Rectangles keep their own cases because they draw much faster than paths.
package enum Shape: Hashable, Sendable {
  case rect(Rect)
  case roundedRect(RoundedRect)
  case path(Path, FillRule)
}

package struct RoundedRect: Hashable, Sendable {
  package struct Corners: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    package static let topLeft: Corners = Corners(rawValue: 1)
    package static let topRight: Corners = Corners(rawValue: 2)
    package static let bottomLeft: Corners = Corners(rawValue: 4)
    package static let bottomRight: Corners = Corners(rawValue: 8)
    package static let all: Corners = Corners(rawValue: 15)
  }

  package var rect: Rect
  package var radius: Double
  package var corners: Corners
  /// Apple's smooth corner, rather than a quarter circle.
  package var isContinuous: Bool

  package init(_ rect: Rect, radius: Double, corners: Corners = .all, isContinuous: Bool = false) {
    self.rect = rect
    self.radius = radius
    self.corners = corners
    self.isContinuous = isContinuous
  }
}
