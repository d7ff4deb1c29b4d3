import SnapModel

/// Content with a layout of its own, which is not made of views. A `ContentHostView` shows it.
@MainActor package protocol HostedContent: AnyObject {
  /// A side of `proposal` is infinite where the content may take its ideal length.
  func size(fitting proposal: CGSize, in host: UIView) -> CGSize
  /// The elements in the host's bounds, back to front. The host gives the traits and the safe area.
  func layOut(in host: UIView) -> [HostedElement]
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

  package init(type: String, role: CapturedView.Role, id: String? = nil, frame: Rect) {
    self.type = type
    self.role = role
    self.id = id
    self.frame = frame
  }

  var bounds: Rect { Rect(size: frame.size) }
  var transformToParent: Transform { transform.then(.translation(x: frame.x, y: frame.y)) }
  var isHidden: Bool { flags.contains(.hidden) || style.alpha <= 0 }
}
