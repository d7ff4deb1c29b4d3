import Foundation

private var figures: SystemLook.NavigationBar { SystemLook.current.navigationBar }

open class UINavigationBar: UIView, UIBarPositioning {
  open weak var delegate: (any UINavigationBarDelegate)? { didSet { setNeedsLayout() } }
  open var prefersLargeTitles: Bool = false { didSet { contentDidChange() } }
  open var barStyle: UIBarStyle = .default { didSet { setNeedsLayout() } }
  open var barTintColor: UIColor?
  open var isTranslucent: Bool = true { didSet { contentDidChange() } }
  open var shadowImage: UIImage?
  open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { setNeedsLayout() } }
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { setNeedsLayout() } }
  open var backIndicatorImage: UIImage? { didSet { setNeedsLayout() } }
  open var backIndicatorTransitionMaskImage: UIImage? { didSet { setNeedsLayout() } }
  open var compactAppearance: UINavigationBarAppearance? { didSet { setNeedsLayout() } }
  open var compactScrollEdgeAppearance: UINavigationBarAppearance? { didSet { setNeedsLayout() } }

  open var standardAppearance: UINavigationBarAppearance {
    get { storedStandardAppearance }
    set { storedStandardAppearance = newValue }
  }
  private var storedStandardAppearance: UINavigationBarAppearance = UINavigationBarAppearance() {
    didSet {
      storedStandardAppearance = storedStandardAppearance.copy()
      hasOwnAppearance = true
      setNeedsLayout()
    }
  }

  open var scrollEdgeAppearance: UINavigationBarAppearance? {
    get { storedScrollEdgeAppearance }
    set { storedScrollEdgeAppearance = newValue }
  }
  private var storedScrollEdgeAppearance: UINavigationBarAppearance? {
    didSet {
      storedScrollEdgeAppearance = storedScrollEdgeAppearance?.copy()
      setNeedsLayout()
    }
  }

  open var items: [UINavigationItem]? {
    get { storedItems }
    set { storedItems = newValue }
  }
  private var storedItems: [UINavigationItem]? {
    didSet {
      for item in storedItems ?? [] { item.bar = self }
      contentDidChange()
    }
  }

  /// What a navigation controller tells its bar.
  struct Placement: Equatable {
    /// How far the background reaches up, behind the status bar.
    var topExtension: CGFloat = 0
    var isInSheet: Bool = false
    var isScrolled: Bool = false
    /// Whether the top item's search field is in the toolbar.
    var docksSearch: Bool = false
    /// Whether a tab bar is in the middle of the buttons' row.
    var hasTabs: Bool = false
  }

  var placement: Placement? { didSet { if placement != oldValue { setNeedsLayout() } } }
  var coveredContent: () -> UIScrollView? = { nil }
  var legacyBackgrounds: PositionedImages = PositionedImages()
  var titleOffset: CGFloat = 0 { didSet { setNeedsLayout() } }
  private(set) var hasOwnAppearance: Bool = false
  private let parts: NavigationBarParts = NavigationBarParts()

  override func setUpBuiltInParts() { parts.install(in: self) }

  open var topItem: UINavigationItem? { items?.last }
  open var backItem: UINavigationItem? { items?.dropLast().last }
  open var barPosition: UIBarPosition {
    placement != nil || delegate?.position(for: self) == .topAttached ? .topAttached : .top
  }

  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
  open func pushItem(_ item: UINavigationItem, animated: Bool) { items = (items ?? []) + [item] }

  @discardableResult
  open func popItem(animated: Bool) -> UINavigationItem? { items?.popLast() }

  open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {
    setBackgroundImage(backgroundImage, for: .any, barMetrics: barMetrics)
  }

  open func setBackgroundImage(_ backgroundImage: UIImage?, for barPosition: UIBarPosition, barMetrics: UIBarMetrics) {
    if barMetrics == .default { legacyBackgrounds[barPosition] = backgroundImage }
    barMetrics.reportIfIgnored()
  }

  open func backgroundImage(for barMetrics: UIBarMetrics) -> UIImage? {
    barMetrics == .default ? legacyBackgrounds[.any] : nil
  }

  open func setTitleVerticalPositionAdjustment(_ adjustment: CGFloat, for barMetrics: UIBarMetrics) {
    if barMetrics == .default { titleOffset = adjustment }
    barMetrics.reportIfIgnored()
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: NavigationBarRows(self).height)
  }
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: intrinsicContentSize.height)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    parts.layOut(in: self)
  }

  open override func tintColorDidChange() {
    super.tintColorDidChange()
    setNeedsLayout()
  }

  override class var elementName: String { "navigationBar" }

  func contentDidChange() {
    invalidateIntrinsicContentSize()
    setNeedsLayout()
    superview?.setNeedsLayout()
  }

  /// The appearance whose text attributes and buttons show.
  var shownAppearance: UINavigationBarAppearance { (isAtScrollEdge ? edgeAppearance : nil) ?? restingAppearance }

  var look: UIBarAppearance? {
    LegacyBarStyle(
      style: barStyle, tint: barTintColor, isTranslucent: isTranslucent,
      image: legacyBackgrounds.shown(at: barPosition), shadow: shadowImage
    )
    .resolve(standard: restingAppearance, scrollEdge: edgeAppearance, isAtEdge: isAtScrollEdge)
  }

  private var isAtScrollEdge: Bool { placement?.isScrolled == false }

  private var restingAppearance: UINavigationBarAppearance {
    (BarHeights(self).isCompact ? topItem?.compactAppearance ?? compactAppearance : nil) ?? topItem?.standardAppearance
      ?? standardAppearance
  }

  private var edgeAppearance: UINavigationBarAppearance? {
    let compact = BarHeights(self).isCompact ? topItem?.compactScrollEdgeAppearance ?? compactScrollEdgeAppearance : nil
    return compact ?? topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance
  }
}

/// The heights of a navigation bar's rows, from the top. A row that does not show is zero.
@MainActor
struct NavigationBarRows {
  let prompt: CGFloat
  let buttons: CGFloat
  let largeTitle: CGFloat
  let largeSubtitle: CGFloat
  /// For a title whose place tabs have taken.
  let loweredTitle: CGFloat
  let search: CGFloat

  init(_ bar: UINavigationBar) {
    let (heights, item, isScrolled) = (BarHeights(bar), bar.topItem, bar.placement?.isScrolled == true)
    let searcher = item?.searchController
    let isSearchAlone = searcher?.isActive == true && searcher?.hidesNavigationBarDuringPresentation == true
    let mode = bar.items?.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode
    let isLarge = bar.prefersLargeTitles && mode != .never && heights.allowsLargeTitles && !isScrolled
    prompt = item?.prompt == nil || isSearchAlone ? 0 : SystemLook.current.bar.promptHeight
    buttons = isSearchAlone ? 0 : bar.placement?.isInSheet == true ? figures.heightInSheet : heights.navigation
    largeTitle = isLarge && !isSearchAlone ? figures.largeTitleHeight : 0
    let hasSubtitle = (item?.largeSubtitle ?? item?.subtitle)?.isEmpty == false || item?.largeSubtitleView != nil
    largeSubtitle = largeTitle > 0 && hasSubtitle ? figures.subtitles?.largeHeight ?? 0 : 0
    let hasInlineTitle = buttons > 0 && largeTitle == 0 && (item?.title?.isEmpty == false || item?.titleView != nil)
    loweredTitle =
      hasInlineTitle && bar.placement?.hasTabs == true ? SystemLook.current.barButton.capsules?.height ?? 0 : 0
    if bar.placement?.docksSearch == true {
      search = 0
    } else if let searcher, searcher.isActive || !isScrolled || item?.hidesSearchBarWhenScrolling == false {
      search = figures.searchHeight + searcher.searchBar.scopeHeight
    } else {
      search = 0
    }
  }

  var height: CGFloat { prompt + buttons + largeTitle + largeSubtitle + loweredTitle + search }
}
