import Foundation

private var figures: SystemLook.TabBar { SystemLook.current.tabBar }

open class UITabBar: UIView {
  public enum ItemPositioning: Int, Sendable { case automatic, fill, centered }

  open weak var delegate: (any UITabBarDelegate)?
  open var items: [UITabBarItem]? { didSet { setNeedsLayout() } }
  open weak var selectedItem: UITabBarItem? { didSet { setNeedsLayout() } }
  open var unselectedItemTintColor: UIColor? { didSet { setNeedsLayout() } }
  open var barTintColor: UIColor?
  open var barStyle: UIBarStyle = .default
  open var isTranslucent: Bool = true { didSet { superview?.setNeedsLayout() } }
  open var backgroundImage: UIImage?
  open var shadowImage: UIImage?
  open var selectionIndicatorImage: UIImage? { didSet { setNeedsLayout() } }
  open var itemPositioning: ItemPositioning = .automatic { didSet { setNeedsLayout() } }
  open var itemWidth: CGFloat = 0 { didSet { setNeedsLayout() } }
  open var itemSpacing: CGFloat = 0 { didSet { setNeedsLayout() } }
  open var isCustomizing: Bool { false }

  open var standardAppearance: UITabBarAppearance {
    get { storedStandardAppearance }
    set { storedStandardAppearance = newValue }
  }
  private var storedStandardAppearance: UITabBarAppearance = UITabBarAppearance() {
    didSet {
      storedStandardAppearance = storedStandardAppearance.copy()
      hasOwnAppearance = true
      setNeedsLayout()
    }
  }

  open var scrollEdgeAppearance: UITabBarAppearance? {
    get { storedScrollEdgeAppearance }
    set { storedScrollEdgeAppearance = newValue }
  }
  private var storedScrollEdgeAppearance: UITabBarAppearance? {
    didSet {
      storedScrollEdgeAppearance = storedScrollEdgeAppearance?.copy()
      setNeedsLayout()
    }
  }

  var isAtScrollEdge: () -> Bool = { false }
  var coveredContent: () -> UIScrollView? = { nil }
  var isAtTop: Bool = false { didSet { if isAtTop != oldValue { setNeedsLayout() } } }
  private(set) var hasOwnAppearance: Bool = false
  private let background: BarBackgroundView = BarBackgroundView(frame: .zero)
  private var buttons: [TabButtonView] = []
  private var capsules: [GlassCapsule] = []

  open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: floatingHeight ?? BarHeights(self).tab)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: floatingHeight ?? BarHeights(self).tab + (superview?.safeAreaInsets.bottom ?? 0))
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    background.cover(bottomBar: self)
    background.hasLineBelow = isAtTop
    if isAtTop { background.frame = bounds.inset(by: UIEdgeInsets(top: -frame.minY, left: 0, bottom: 0, right: 0)) }
    let old = buttons
    buttons = (items ?? []).map { item in old.first { $0.item === item } ?? TabButtonView(item, in: self) }
    for button in old where !buttons.contains(button) { button.removeFromSuperview() }
    let appearance = (isAtScrollEdge() ? edgeAppearance : nil) ?? restingAppearance
    if let floating = figures.floating {
      float(by: floating, appearance: appearance)
    } else {
      spread(appearance: appearance)
    }
  }

  var hasInlineTitles: Bool {
    traitCollection.horizontalSizeClass == .regular || traitCollection.verticalSizeClass == .compact
  }

  private var floatingHeight: CGFloat? { figures.floating?.heights(of: self).bar }

  private func float(by floating: SystemLook.FloatingTabs, appearance: UITabBarAppearance) {
    let layout = FloatingTabLayout(buttons.map(\.item), in: self, figures: floating)
    while capsules.count > layout.capsules.count { capsules.removeLast().removeFromSuperview() }
    while capsules.count < layout.capsules.count {
      let capsule = GlassCapsule(frame: .zero)
      capsule.isSystemPart = true
      insertSubview(capsule, aboveSubview: background)
      capsules.append(capsule)
    }
    for (capsule, frame) in zip(capsules, layout.capsules) { capsule.frame = directed(frame) }
    for (button, frame) in zip(buttons, layout.items) {
      button.frame = directed(frame)
      let isOnlyIcon = isAtTop ? button.item.isSearch : layout.capsules.count > 1 && button === buttons.last
      button.update(in: self, appearance: appearance, showsTitle: !isOnlyIcon)
    }
  }

  private func spread(appearance: UITabBarAppearance) {
    let area = bounds.inset(
      by: UIEdgeInsets(
        top: 0, left: directedSafeArea.leading, bottom: safeAreaInsets.bottom, right: directedSafeArea.trailing))
    let count = CGFloat(max(buttons.count, 1))
    var (width, gap): (CGFloat, CGFloat) = (area.width / count, 0)
    if itemPositioning == .centered || appearance.stackedItemPositioning == .centered {
      width = min([itemWidth, appearance.stackedItemWidth].first { $0 > 0 } ?? figures.centeredItemWidth, width)
      gap = min(
        [itemSpacing, appearance.stackedItemSpacing].first { $0 > 0 } ?? figures.centeredItemSpacing,
        area.width / count - width)
    }
    let start = area.midX - (width * count + gap * (count - 1)) / 2
    for (index, button) in buttons.enumerated() {
      button.frame = directed(
        CGRect(x: start + (width + gap) * CGFloat(index), y: 0, width: width, height: area.height))
      button.update(in: self, appearance: appearance)
    }
  }

  open override func tintColorDidChange() {
    super.tintColorDidChange()
    setNeedsLayout()
  }

  override class var elementName: String { "tabBar" }

  private var restingAppearance: UITabBarAppearance { selectedItem?.standardAppearance ?? standardAppearance }
  private var edgeAppearance: UITabBarAppearance? { selectedItem?.scrollEdgeAppearance ?? scrollEdgeAppearance }

  private var look: UIBarAppearance? {
    LegacyBarStyle(
      style: barStyle, tint: barTintColor, isTranslucent: isTranslucent, image: backgroundImage, shadow: shadowImage
    )
    .resolve(standard: restingAppearance, scrollEdge: edgeAppearance, isAtEdge: isAtScrollEdge())
  }

  override func setUpBuiltInParts() {
    hugContent(along: .vertical)
    addParts(background)
    background.look = { [weak self] in figures.floating == nil ? self?.look : nil }
    background.coveredContent = { [weak self] in self?.coveredContent() }
  }
}
