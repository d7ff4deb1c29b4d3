import Foundation

/// What a controller holds for the containers and presentations that it takes part in.
@MainActor
final class ControllerRelations {
  var navigationItem: UINavigationItem?
  var tabBarItem: UITabBarItem?
  var editButtonItem: UIBarButtonItem?
  var isEditing: Bool = false
  var isLeavingParent: Bool = false
  var isBeingDecoded: Bool = false
  var unavailableView: UIView?
  var topScrollView: UIScrollView?
  var bottomScrollView: UIScrollView?
  /// Made on first use, for the presentation style that the controller has then.
  var presentationController: UIPresentationController?
  var presented: UIViewController?
  weak var presenter: UIViewController?
  var transition: ModalTransition?
  /// The views whose tint this controller's presentation has changed, with the modes to give back.
  var tintModes: [(view: UIView, mode: UIView.TintAdjustmentMode)] = []
}

extension UIViewController {
  final var ownNavigationItem: UINavigationItem {
    let item = relations.navigationItem ?? title.map(UINavigationItem.init(title:)) ?? UINavigationItem()
    relations.navigationItem = item
    return item
  }

  final var ownTabBarItem: UITabBarItem {
    let item = relations.tabBarItem ?? UITabBarItem(title: title, image: nil, tag: 0)
    relations.tabBarItem = item
    return item
  }

  final var ownEditButtonItem: UIBarButtonItem {
    let item =
      relations.editButtonItem
      ?? UIBarButtonItem(
        primaryAction: UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: false) })
    relations.editButtonItem = item
    item.title = (isEditing ? SystemWord.done : .edit).text
    item.style = isEditing ? .done : .plain
    return item
  }

  final func titleDidChange() {
    relations.navigationItem?.title = title
    relations.tabBarItem?.title = title
    if let stack = parent as? UINavigationController, stack.viewControllers.first === self { stack.title = title }
  }

  /// Has the containers around this controller look at it again.
  final func containersNeedLayout() {
    for container in ancestors { container.viewIfLoaded?.setNeedsLayout() }
  }

  /// The parent first.
  final var ancestors: [UIViewController] { Array(sequence(first: self) { $0.parent }.dropFirst()) }

  final func nearest<Container: UIViewController>() -> Container? {
    ancestors.lazy.compactMap { $0 as? Container }.first
  }

  /// The scroll view whose position decides how the bars look: by default, the first along the chain of first subviews.
  final func observedScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
    if let stack = self as? UINavigationController { return stack.topViewController?.observedScrollView(for: edge) }
    if let chosen = contentScrollView(for: edge) { return chosen }
    guard let view = viewIfLoaded else { return nil }
    return sequence(first: view) { $0.subviews.first }.lazy.compactMap { $0 as? UIScrollView }.first
  }

  /// Whether no content lies under a bar at the bottom.
  final var isAtBottomEdge: Bool {
    guard let scrollView = observedScrollView(for: .bottom) else { return true }
    return scrollView.contentSize.height - scrollView.bounds.maxY + scrollView.adjustedContentInset.bottom < 0.5
  }

  /// The scroll view that has content under a bar at the bottom.
  final var contentUnderBottomBar: UIScrollView? { isAtBottomEdge ? nil : observedScrollView(for: .bottom) }

  /// Makes `new` this container's children in place of `old`.
  final func replaceChildren(_ old: [UIViewController], with new: [UIViewController]) {
    for child in old where child.parent === self && !new.contains(child) {
      child.willMove(toParent: nil)
      child.relations.isLeavingParent = true
      child.viewIfLoaded?.removeFromSuperview()
      child.relations.isLeavingParent = false
      child.containerInsets = .zero
      child.removeFromParent()
    }
    for child in new where child.parent !== self {
      addChild(child)
      child.didMove(toParent: self)
    }
  }

  /// Fills a container's view, under each bar that the controller extends beneath and clear of the others.
  final func fill(_ container: UIView, top: BarEdge? = nil, bottom: BarEdge? = nil) {
    let safe = container.safeAreaInsets
    var (cut, insets) = (UIEdgeInsets.zero, UIEdgeInsets.zero)
    if let top {
      if extends(under: top, at: .top) { insets.top = max(top.depth - safe.top, 0) } else { cut.top = top.depth }
    }
    if let bottom {
      if extends(under: bottom, at: .bottom) {
        insets.bottom = max(bottom.depth - safe.bottom, 0)
      } else {
        cut.bottom = bottom.depth
      }
    }
    containerInsets = insets
    view.frame = container.bounds.inset(by: cut)
  }

  private func extends(under bar: BarEdge, at edge: UIRectEdge) -> Bool {
    let content = (self as? UINavigationController)?.topViewController ?? self
    return content.edgesForExtendedLayout.contains(edge)
      && (bar.isTranslucent || content.extendedLayoutIncludesOpaqueBars)
  }
}

/// A bar along one edge of a container.
struct BarEdge {
  /// From the container's edge to the bar's inner side.
  var depth: CGFloat
  var isTranslucent: Bool
}

/// The root view of a built-in container. It does the layout, since subclasses often skip super in the controller.
final class ContainerView: UIView {
  private var layOut: () -> Void = {}

  convenience init(layOut: @escaping () -> Void) {
    self.init(frame: UIScreen.main.bounds)
    self.layOut = layOut
    autoresizingMask = [.flexibleWidth, .flexibleHeight]
    isSystemPart = true
  }

  override func layoutSubviews() {
    super.layoutSubviews()
    layOut()
  }

  override func safeAreaInsetsDidChange() { setNeedsLayout() }
}

/// The place in a container where one child's view shows at a time.
@MainActor
final class ChildSlot {
  private(set) weak var child: UIViewController?

  func show(_ next: UIViewController?, in container: UIView, at index: Int = 0) {
    if next !== child, child?.viewIfLoaded?.superview === container { child?.view.removeFromSuperview() }
    child = next
    guard let view = next?.view, view.superview !== container else { return }
    view.translatesAutoresizingMaskIntoConstraints = true
    view.frame = container.bounds
    container.insertSubview(view, at: index)
  }
}
