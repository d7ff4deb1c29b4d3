import SnapModel

/// Shows `HostedContent` among views. Call `contentDidChange` when the content needs another layout.
@MainActor package final class ContentHostView: UIView {
  package let content: any HostedContent
  private(set) var elements: [HostedElement] = []
  /// The subviews that elements hold. They are drawn and captured in their element's place.
  private var embeddedViews: Set<ObjectIdentifier> = []

  package init(_ content: any HostedContent) {
    self.content = content
    super.init(frame: .zero)
  }

  package required init?(coder: NSCoder) { nil }

  package func contentDidChange() {
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  // MARK: Layout

  override var wrapsToWidth: Bool { true }

  package override var intrinsicContentSize: CGSize {
    content.size(fitting: CGSize(width: wrappingWidth ?? .infinity, height: .infinity), in: self)
  }

  package override func sizeThatFits(_ size: CGSize) -> CGSize { content.size(fitting: size, in: self) }

  override func adaptToTraits() { contentDidChange() }
  override func adaptToSafeArea() { setNeedsLayout() }

  package override func layoutSubviews() {
    super.layoutSubviews()
    elements = content.layOut(in: self)
    let before = exchange(&embeddedViews, with: [])
    embedViews(of: elements, at: .zero)
    for view in childViews where before.contains(ObjectIdentifier(view)) && !embeds(view) {
      view.removeFromSuperview()
    }
  }

  /// As subviews they have a window, traits and a safe area.
  private func embedViews(of elements: [HostedElement], at origin: Point) {
    for element in elements {
      let frame = element.frame.offset(x: origin.x, y: origin.y)
      if let view = element.view {
        if view.parentView !== self { addSubview(view) }
        view.frame = CGRect(frame)
        embeddedViews.insert(ObjectIdentifier(view))
      }
      embedViews(of: element.children, at: Point(x: frame.x, y: frame.y))
    }
  }

  func embeds(_ view: UIView) -> Bool { embeddedViews.contains(ObjectIdentifier(view)) }

  // MARK: Painting

  override class var elementName: String { "hostingView" }

  override func contentIncludes(_ sublayer: CALayer) -> Bool {
    (sublayer.owner as? UIView).map(embeds) ?? false
  }

  override func paintContent(into items: inout [DisplayItem]) {
    items += elements.compactMap(picture)
  }

  private func picture(of element: HostedElement) -> DisplayItem? {
    // Capturing the tree fails the snapshot over a frame that is not finite.
    guard !element.isHidden, element.frame.isFinite else { return nil }
    let items = element.items + (element.view?.displayItems() ?? []) + element.children.compactMap(picture)
    let clip: Shape? = element.clipsToFrame ? .rect(element.bounds) : nil
    let opacity = min(element.style.alpha, 1)
    return .group(DisplayGroup(transform: element.transformToParent, clip: clip, opacity: opacity, items: items))
  }
}
