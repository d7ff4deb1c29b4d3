import SnapModel

/// Content with a layout of its own, which is not made of views. A `ContentHostView` shows it.
@MainActor package protocol HostedContent: AnyObject {
  /// A side of `proposal` is infinite where the content may take its ideal length.
  func size(fitting proposal: CGSize, in host: UIView) -> CGSize
  /// The elements in the host's bounds, back to front. The host gives the traits and the safe area.
  /// Nil keeps the elements that it has.
  func layOut(in host: UIView) -> [HostedElement]?
  func hostDidLeaveWindow()
  /// A view that one of the elements holds may now want another size.
  func borrowedViewDidResize()
}

extension HostedContent {
  package func hostDidLeaveWindow() {}
  package func borrowedViewDidResize() {}
}

/// One laid-out piece of hosted content: what it draws, and what the captured tree says of it.
package struct HostedElement {
  /// What sentences call it, such as `Text` or the name of the app's type.
  package var type: String
  package var role: CapturedView.Role
  /// With none, it is known by its position among its siblings.
  package var id: String?
  /// In the parent's coordinates, before `transform`.
  package var frame: Rect
  /// About the frame's top left corner.
  package var transform: Transform = .identity
  package var clipsToFrame: Bool = false
  /// Drawn behind the children, from the frame's top left corner.
  package var items: [DisplayItem] = []
  package var text: CapturedText?
  /// It describes `items`, except that its alpha also fades the element.
  package var style: CapturedStyle = CapturedStyle()
  package var flags: CapturedView.Flags = []
  package var accessibilityLabel: String?
  /// A view that fills the frame, as where content borrows one of UIKit's controls. It is behind the children.
  package var view: UIView?
  package var children: [HostedElement] = []
  package var accessibility: CapturedAccessibility = CapturedAccessibility()
  /// Changes all that the element draws, as a clip or a shadow does.
  package var effect: (@MainActor ([DisplayItem]) -> [DisplayItem])?
  /// If not, its children take its place in the captured tree.
  package var isCaptured: Bool = true
  let paintID: PaintID = PaintID()

  package init(type: String, role: CapturedView.Role, id: String? = nil, frame: Rect) {
    self.type = type
    self.role = role
    self.id = id
    self.frame = frame
  }

  package var bounds: Rect { Rect(size: frame.size) }
  var transformToParent: Transform { transform.then(.translation(x: frame.x, y: frame.y)) }
  package var isHidden: Bool { flags.contains(.hidden) || style.alpha <= 0 }

  /// All that it draws, in its parent's coordinates.
  @MainActor package var picture: DisplayItem? {
    // Capturing the tree fails the snapshot over a frame that is not finite.
    guard !isHidden, frame.isFinite else { return nil }
    var drawn = items + (view?.displayItems() ?? []) + children.compactMap(\.picture)
    if let effect { drawn = effect(drawn) }
    let clip: Shape? = clipsToFrame ? .rect(bounds) : nil
    var group = DisplayGroup(transform: transformToParent, clip: clip, opacity: min(style.alpha, 1), items: drawn)
    group.origin = .view(paintID)
    return .group(group)
  }
}
