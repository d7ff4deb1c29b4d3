import SnapModel

extension InterfaceElement {
  /// The size that this view's autoresizing subviews were drawn in, judged from their frames and masks. A view that
  /// Auto Layout places starts from this and not from its saved frame, so no stale answer can reach a snapshot.
  package var sizeImpliedByFramedSubviews: Size {
    var size = Size.zero
    for subview in kind == "stackView" ? [] : list("subviews") where !subview.isPlacedByAutoLayout {
      guard let frame = subview.child(key: "frame")?.rect else { continue }
      let mask = subview.child(key: "autoresizingMask")
      func length(_ start: Double, _ end: Double, axis: String) -> Double {
        let isCentred = mask?.flag("flexibleMin" + axis) == true && mask?.flag("flexibleMax" + axis) == true
        return end + max(0, isCentred ? start : min(start, Self.usualMargin))
      }
      size.width = max(size.width, length(frame.x, frame.maxX, axis: "X"))
      size.height = max(size.height, length(frame.y, frame.maxY, axis: "Y"))
    }
    return size
  }

  /// Interface Builder's standard distance from a superview's edge.
  private static let usualMargin: Double = 20
}
