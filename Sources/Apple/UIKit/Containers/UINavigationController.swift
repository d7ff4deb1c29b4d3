import Foundation
import SnapModel

private var figures: SystemLook.NavigationBar { SystemLook.current.navigationBar }

@MainActor @preconcurrency
public protocol UINavigationControllerDelegate: NSObjectProtocol {
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
  func navigationControllerSupportedInterfaceOrientations(_ navigationController: UINavigationController)
    -> UIInterfaceOrientationMask
  func navigationControllerPreferredInterfaceOrientationForPresentation(_ navigationController: UINavigationController)
    -> UIInterfaceOrientation
}

extension UINavigationControllerDelegate {
  public func navigationControllerSupportedInterfaceOrientations(_ navigationController: UINavigationController)
    -> UIInterfaceOrientationMask
  { .all }
  public func navigationControllerPreferredInterfaceOrientationForPresentation(
    _ navigationController: UINavigationController
  ) -> UIInterfaceOrientation { .portrait }
  public func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
  ) {}
  public func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
  ) {}
}

open class UINavigationController: UIViewController {
  public enum Operation: Int, Sendable { case none, push, pop }

  public nonisolated static let hideShowBarDuration: CGFloat = 0.2

  open weak var delegate: (any UINavigationControllerDelegate)?
  open var isNavigationBarHidden: Bool {
    get { storedIsNavigationBarHidden }
    set {
      storedIsNavigationBarHidden = newValue
      // Moving the bar takes the view, so `viewDidLoad` runs now, even inside a subclass's initializer.
      if newValue, !relations.isBeingDecoded { loadViewIfNeeded() }
      viewIfLoaded?.setNeedsLayout()
    }
  }
  private var storedIsNavigationBarHidden: Bool = false
  open var isToolbarHidden: Bool = true { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var hidesBarsOnSwipe: Bool = false
  open var hidesBarsOnTap: Bool = false
  open var hidesBarsWhenKeyboardAppears: Bool = false
  open var hidesBarsWhenVerticallyCompact: Bool = false { didSet { viewIfLoaded?.setNeedsLayout() } }
  open private(set) lazy var interactivePopGestureRecognizer: UIGestureRecognizer? = UIScreenEdgePanGestureRecognizer()
  open var navigationBar: UINavigationBar { ownNavigationBar }
  open var toolbar: UIToolbar! { ownToolbar }

  /// A storyboard puts its own bars here before the view loads.
  lazy var ownNavigationBar: UINavigationBar = UINavigationBar(
    frame: CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: figures.heights.phone))
  lazy var ownToolbar: UIToolbar = UIToolbar(frame: .zero)
  private var stack: [UIViewController] = []
  private let content: ChildSlot = ChildSlot()
  private let results: ChildSlot = ChildSlot()

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
    super.init(nibName: nil, bundle: nil)
    if let type = navigationBarClass as? UINavigationBar.Type { ownNavigationBar = type.instantiate() }
    if let type = toolbarClass as? UIToolbar.Type { ownToolbar = type.instantiate() }
  }

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open var viewControllers: [UIViewController] {
    get { stack }
    set { setStack(newValue) }
  }

  open var topViewController: UIViewController? { stack.last }
  open override var childForStatusBarHidden: UIViewController? { topViewController }
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) { setStack(viewControllers) }
  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    setStack(stack + [viewController])
  }
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }

  @discardableResult
  open func popViewController(animated: Bool) -> UIViewController? { pop(keeping: stack.count - 1)?.last }

  @discardableResult
  open func popToRootViewController(animated: Bool) -> [UIViewController]? { pop(keeping: 1) }

  @discardableResult
  open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
    stack.firstIndex(of: viewController).flatMap { pop(keeping: $0 + 1) }
  }

  open override func show(_ vc: UIViewController, sender: Any?) {
    if vc is UINavigationController { present(vc, animated: true) } else { pushViewController(vc, animated: true) }
  }

  open override func loadView() {
    view = ContainerView { [weak self] in self?.layOut() }
    view.addParts(navigationBar)
  }

  private func pop(keeping count: Int) -> [UIViewController]? {
    guard count >= 1, count < stack.count else { return nil }
    let popped = Array(stack[count...])
    setStack(Array(stack[..<count]))
    return popped
  }

  private func setStack(_ controllers: [UIViewController]) {
    guard Set(controllers).count == controllers.count,
      !controllers.contains(where: { $0 === self || ancestors.contains($0) })
    else {
      return RenderSession.current.fail(
        InputError("a controller cannot be on a navigation stack twice, or inside itself"))
    }
    let old = stack
    stack = controllers
    replaceChildren(old, with: controllers)
    navigationBar.items = stack.map(\.navigationItem)
    if relations.tabBarItem == nil, title == nil { title = stack.first?.title }
    if viewIfLoaded?.window != nil { showTop() }
    viewIfLoaded?.setNeedsLayout()
    containersNeedLayout()
  }

  private func showTop() {
    guard let top = topViewController, top !== content.child else { return }
    delegate?.navigationController(self, willShow: top, animated: false)
    content.show(top, in: view)
    delegate?.navigationController(self, didShow: top, animated: false)
  }

  private func layOut() {
    showTop()
    let (top, bottom) = (layOutNavigationBar(), layOutToolbar())
    topViewController?.fill(view, top: top, bottom: bottom)
    results.show(topViewController?.navigationItem.searchController?.shownResults, in: view, at: 1)
    results.child?.fill(view, top: top, bottom: bottom)
  }

  private func layOutNavigationBar() -> BarEdge? {
    let (bar, items) = (navigationBar, stack.map(\.navigationItem))
    if bar.items != items { bar.items = items }
    let isHidden = isNavigationBarHidden || hidesBarsForRoom
    bar.alpha = isHidden ? 0 : bar.alpha == 0 && bar.frame.minY < 0 ? 1 : bar.alpha
    guard !isHidden else {
      bar.frame.origin.y = -bar.frame.height
      return nil
    }
    let safeTop = view.safeAreaInsets.top
    let isUnderIsland = safeTop >= figures.islandTopInset && safeTop == view.window?.deviceSafeAreaInsets.top
    let y = max(
      safeTop - (isUnderIsland ? figures.islandOverlap : 0), isInSheet ? figures.leastTopInSheet : figures.leastTop)
    bar.placement = UINavigationBar.Placement(
      topExtension: y, isInSheet: isInSheet, isScrolled: isContentScrolled, docksSearch: dockedSearch != nil,
      hasTabs: tabBarController.map { $0.showsTabBar && $0.tabBar.isAtTop } ?? false)
    bar.coveredContent = { [weak self] in self?.isContentScrolled == true ? self?.observedScrollView(for: .top) : nil }
    bar.frame = CGRect(x: 0, y: y, width: view.bounds.width, height: bar.sizeThatFits(view.bounds.size).height)
    return bar.isHidden ? nil : BarEdge(depth: bar.frame.maxY, isTranslucent: bar.isTranslucent)
  }

  private func layOutToolbar() -> BarEdge? {
    let search = dockedSearch
    guard !isToolbarHidden || search != nil, !hidesBarsForRoom else {
      for case let bar as UIToolbar in view.subviews where bar === toolbar { bar.removeFromSuperview() }
      return nil
    }
    if toolbar.superview !== view { view.addParts(toolbar) }
    if toolbar.items != topViewController?.toolbarItems { toolbar.items = topViewController?.toolbarItems }
    toolbar.isAtScrollEdge = { [weak self] in self?.isAtBottomEdge ?? true }
    toolbar.coveredContent = { [weak self] in self?.contentUnderBottomBar }
    toolbar.dock(search?.searchBar, isAlone: isToolbarHidden || search?.isActive == true)
    let (height, gap) = (BarHeights(view).toolbar, SystemLook.current.toolbar.leastBottomGap)
    let keyboard = search?.isActive == true ? view.window?.keyboardHeight ?? 0 : 0
    let depth = height + max(view.safeAreaInsets.bottom, keyboard + gap)
    toolbar.frame = CGRect(x: 0, y: view.bounds.height - depth, width: view.bounds.width, height: height)
    return BarEdge(depth: depth, isTranslucent: toolbar.isTranslucent)
  }

  /// The top item's search, where it goes at the bottom of the screen. A tab bar leaves no room for it there.
  var dockedSearch: UISearchController? {
    guard SystemLook.current.searchBar.docksAtBottom, let item = topViewController?.navigationItem,
      traitCollection.userInterfaceIdiom == .phone, !isNavigationBarHidden,
      item.preferredSearchBarPlacement != .stacked, item.searchBarPlacementAllowsToolbarIntegration,
      tabBarController?.showsTabBar != true
    else { return nil }
    view.reportIgnored([
      "a search field that is only a button": item.preferredSearchBarPlacement == .integratedButton
        && item.searchController?.isActive == false
    ])
    return item.searchController
  }

  private var hidesBarsForRoom: Bool {
    if hidesBarsWhenVerticallyCompact, traitCollection.verticalSizeClass == .compact { return true }
    return hidesBarsWhenKeyboardAppears && (view.window?.keyboardHeight ?? 0) > 0
  }

  private var isInSheet: Bool {
    ((ancestors.last ?? self).relations.presentationController as? UISheetPresentationController)?.isCard == true
  }

  private var isContentScrolled: Bool {
    guard let scrollView = observedScrollView(for: .top) else { return false }
    let distance = scrollView.contentOffset.y + scrollView.adjustedContentInset.top
    // Collapsing the bar shrinks the inset, which must not bring the large title back.
    return distance > (navigationBar.placement?.isScrolled == true ? -0.5 : 0.5)
  }
}

extension UIScrollView {
  /// Lets the bars around this view follow its position.
  func updateSurroundingBars() {
    let owner = sequence(first: self as UIView) { $0.superview }.lazy.compactMap(\.controller).first
    if owner?.parent != nil, owner?.observedScrollView(for: .top) === self { owner?.containersNeedLayout() }
  }
}
