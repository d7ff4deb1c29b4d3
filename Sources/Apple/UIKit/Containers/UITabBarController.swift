import Foundation

private var figures: SystemLook.TabBar { SystemLook.current.tabBar }

@MainActor @preconcurrency
public protocol UITabBarControllerDelegate: NSObjectProtocol {
  func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
}

extension UITabBarControllerDelegate {
  public func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
    -> Bool
  { true }
  public func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {}
}

open class UITabBarController: UIViewController, UITabBarDelegate {
  public enum MinimizeBehavior: Int, Sendable { case automatic, never, onScrollDown, onScrollUp }

  open weak var delegate: (any UITabBarControllerDelegate)?
  open var tabBarMinimizeBehavior: MinimizeBehavior = .automatic
  open var bottomAccessory: UITabAccessory? { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var customizableViewControllers: [UIViewController]?
  open var isTabBarHidden: Bool = false { didSet { viewIfLoaded?.setNeedsLayout() } }
  open private(set) lazy var moreNavigationController: UINavigationController = UINavigationController()
  open var tabBar: UITabBar { ownTabBar }

  /// A storyboard puts its own bar here before the view loads.
  lazy var ownTabBar: UITabBar = UITabBar(
    frame: CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: figures.heights.phone))
  private lazy var moreItem: UITabBarItem = UITabBarItem(tabBarSystemItem: .more, tag: 0)
  private var tabs: [UIViewController] = []
  private var shownAccessory: UITabAccessory?
  private var selection: Int = 0
  private let content: ChildSlot = ChildSlot()

  /// Unlike other controllers, it loads its view here, so `viewDidLoad` runs inside a subclass's initializer.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    loadViewIfNeeded()
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open override var childForStatusBarHidden: UIViewController? { selectedViewController }

  open var viewControllers: [UIViewController]? {
    get { tabs.isEmpty ? nil : tabs }
    set { setTabs(newValue ?? []) }
  }

  open var selectedIndex: Int {
    get { tabs.isEmpty ? NSNotFound : selection }
    set {
      if tabs.isEmpty || tabs.indices.contains(newValue) { selection = newValue }
      selectionDidChange()
    }
  }

  open var selectedViewController: UIViewController? {
    get { tabs.indices.contains(selection) ? tabs[selection] : nil }
    set { if let index = tabs.firstIndex(where: { $0 === newValue }) { selectedIndex = index } }
  }

  open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
    setTabs(viewControllers ?? [])
  }
  open func setTabBarHidden(_ hidden: Bool, animated: Bool) { isTabBarHidden = hidden }
  open func setBottomAccessory(_ accessory: UITabAccessory?, animated: Bool) { bottomAccessory = accessory }
  open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

  open override func loadView() {
    view = ContainerView { [weak self] in self?.layOut() }
    view.addParts(tabBar)
    tabBar.delegate = self
    tabBar.isAtScrollEdge = { [weak self] in self?.selectedViewController?.isAtBottomEdge ?? true }
    tabBar.coveredContent = { [weak self] in self?.contentUnderBar }
  }

  private func setTabs(_ controllers: [UIViewController]) {
    let (old, selected) = (tabs, selectedViewController)
    tabs = controllers
    replaceChildren(old, with: controllers)
    selection = tabs.firstIndex { $0 === selected } ?? (tabs.indices.contains(selection) ? selection : 0)
    selectionDidChange()
  }

  private func selectionDidChange() {
    updateItems()
    if viewIfLoaded?.window != nil { content.show(selectedViewController, in: view) }
    viewIfLoaded?.setNeedsLayout()
  }

  private func updateItems() {
    let most =
      traitCollection.userInterfaceIdiom == .pad && traitCollection.horizontalSizeClass == .regular
      ? figures.mostItemsOnPad : figures.mostItems
    let all: [UITabBarItem] = tabs.map(\.tabBarItem)
    let items = all.count > most ? Array(all.prefix(most - 1)) + [moreItem] : all
    if tabBar.items != items { tabBar.items = items }
    let selected = items.isEmpty ? nil : items[min(selection, items.count - 1)]
    if tabBar.selectedItem !== selected { tabBar.selectedItem = selected }
  }

  private var isAway: Bool {
    let pushed = (selectedViewController as? UINavigationController)?.viewControllers.dropFirst() ?? []
    return isTabBarHidden || pushed.contains { $0.hidesBottomBarWhenPushed }
  }

  var showsTabBar: Bool { !isAway && !tabBar.isHidden }

  private func layOut() {
    content.show(selectedViewController, in: view)
    updateItems()
    if isAway { tabBar.removeFromSuperview() } else if tabBar.superview == nil { view.addParts(tabBar) }
    let isWide = traitCollection.userInterfaceIdiom == .pad && traitCollection.horizontalSizeClass == .regular
    tabBar.isAtTop = isWide && figures.floating != nil
    let height = tabBar.sizeThatFits(view.bounds.size).height
    let top = max(view.safeAreaInsets.top, SystemLook.current.navigationBar.leastTop)
    tabBar.frame = CGRect(
      x: 0, y: tabBar.isAtTop ? top : view.bounds.height - height, width: view.bounds.width, height: height)

    let accessory = showsTabBar ? bottomAccessory : nil
    if accessory !== shownAccessory { shownAccessory?.capsule.removeFromSuperview() }
    shownAccessory = accessory
    var depth = tabBar.isAtTop ? view.safeAreaInsets.bottom : height
    depth += accessory?.place(above: view.bounds.height - depth, in: view) ?? 0
    let hasBottom = showsTabBar && (!tabBar.isAtTop || accessory != nil)
    let hasTop = showsTabBar && tabBar.isAtTop && !sharesRowWithNavigationBar
    selectedViewController?.fill(
      view, top: hasTop ? BarEdge(depth: tabBar.frame.maxY, isTranslucent: true) : nil,
      bottom: hasBottom ? BarEdge(depth: depth, isTranslucent: tabBar.isTranslucent) : nil)
  }

  private var sharesRowWithNavigationBar: Bool {
    let stack =
      selectedViewController as? UINavigationController ?? selectedViewController?.children.first
      as? UINavigationController
    return stack?.isNavigationBarHidden == false
  }

  private var contentUnderBar: UIScrollView? {
    guard tabBar.isAtTop else { return selectedViewController?.contentUnderBottomBar }
    guard !sharesRowWithNavigationBar, let content = selectedViewController?.observedScrollView(for: .top) else {
      return nil
    }
    return content.contentOffset.y + content.adjustedContentInset.top > 0.5 ? content : nil
  }
}
