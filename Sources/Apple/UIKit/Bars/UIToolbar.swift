import Foundation

open class UIToolbar: UIView, UIBarPositioning {
  open var items: [UIBarButtonItem]? { didSet { setNeedsLayout() } }
  open var barStyle: UIBarStyle = .default
  open var barTintColor: UIColor?
  open var isTranslucent: Bool = true { didSet { superview?.setNeedsLayout() } }
  open var standardAppearance: UIToolbarAppearance {
    get { storedStandardAppearance }
    set { (storedStandardAppearance, hasOwnAppearance) = (newValue.copy(), true) }
  }
  open var scrollEdgeAppearance: UIToolbarAppearance? {
    get { storedScrollEdgeAppearance }
    set { storedScrollEdgeAppearance = newValue?.copy() }
  }
  open var compactAppearance: UIToolbarAppearance?
  open var compactScrollEdgeAppearance: UIToolbarAppearance?
  open weak var delegate: (any UIToolbarDelegate)? { didSet { setNeedsLayout() } }

  var legacyBackgrounds: PositionedImages = PositionedImages()
  var legacyShadows: PositionedImages = PositionedImages()
  var isAtScrollEdge: () -> Bool = { false }
  var coveredContent: () -> UIScrollView? = { nil }
  private(set) var dockedSearchBar: UISearchBar?
  private var showsOnlySearch: Bool = false
  private lazy var searchPlace: UIBarButtonItem = .searchPlace()
  private(set) var hasOwnAppearance: Bool = false
  private var storedStandardAppearance: UIToolbarAppearance = UIToolbarAppearance()
  private var storedScrollEdgeAppearance: UIToolbarAppearance?
  /// Only there is a phone's toolbar as tall as a tab bar.
  private var isAboveHomeIndicator: Bool = true
  private let background: BarBackgroundView = BarBackgroundView(frame: .zero)
  private var row: BarButtonRow = BarButtonRow()

  open var barPosition: UIBarPosition {
    let position = delegate?.position(for: self) ?? .any
    return position == .any ? .bottom : position
  }

  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
  open func setShadowImage(_ shadowImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition) {
    legacyShadows[topOrBottom] = shadowImage
  }

  open func setBackgroundImage(
    _ backgroundImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition, barMetrics: UIBarMetrics
  ) {
    if barMetrics == .default { legacyBackgrounds[topOrBottom] = backgroundImage }
    barMetrics.reportIfIgnored()
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: UIView.noIntrinsicMetric,
      height: isAboveHomeIndicator
        ? BarHeights(self).toolbar : min(BarHeights(self).toolbar, BarHeights(self).plainToolbar))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: bounds.width > 0 ? bounds.width : UIScreen.main.bounds.width, height: BarHeights(self).plainToolbar)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    if let window, isAboveHomeIndicator, case let inset = window.safeAreaInsets.bottom,
      inset == 0 || convert(bounds, to: window).maxY < window.bounds.maxY - inset - 0.5
    {
      isAboveHomeIndicator = false
      invalidateIntrinsicContentSize()
    }
    background.cover(bottomBar: self, leastGap: SystemLook.current.toolbar.leastBottomGap)
    background.hasLineBelow = barPosition != .bottom
    let margin =
      SystemLook.current.toolbar.sideMargin ?? SystemLook.current.bar.sideMargin.margin(forWidth: bounds.width)
    let safe = directedSafeArea
    let appearance = (isAtScrollEdge() ? edgeAppearance : nil) ?? restingAppearance
    row.update(shownItems, in: self, plain: appearance.buttonAppearance, done: appearance.doneButtonAppearance)
    let width = bounds.width - 2 * margin - safe.leading - safe.trailing
    let area = CGRect(x: margin + safe.leading, y: 0, width: max(width, 0), height: bounds.height)
    if let room = row.place(in: area, of: self) { dockedSearchBar?.frame = room }
  }

  /// Shows a navigation item's search field among the items, or in their place.
  func dock(_ searchBar: UISearchBar?, isAlone: Bool) {
    guard searchBar !== dockedSearchBar || isAlone != showsOnlySearch else { return }
    if dockedSearchBar?.superview === self { dockedSearchBar?.removeFromSuperview() }
    (dockedSearchBar, showsOnlySearch) = (searchBar, isAlone)
    if let searchBar { addSubview(searchBar) }
    setNeedsLayout()
  }

  private var shownItems: [UIBarButtonItem] {
    guard dockedSearchBar != nil else { return (items ?? []).filter { !$0.holdsSearch } }
    let own = showsOnlySearch ? [] : items ?? []
    return own.contains(where: \.holdsSearch) ? own : own + [searchPlace]
  }

  override class var elementName: String { "toolbar" }

  override func setUpBuiltInParts() {
    hugContent(along: .vertical)
    addParts(background)
    background.look = { [weak self] in self?.look }
    background.coveredContent = { [weak self] in self?.coveredContent() }
  }

  private var restingAppearance: UIToolbarAppearance {
    (BarHeights(self).isCompact ? compactAppearance : nil) ?? standardAppearance
  }

  private var edgeAppearance: UIToolbarAppearance? {
    (BarHeights(self).isCompact ? compactScrollEdgeAppearance : nil) ?? scrollEdgeAppearance
  }

  private var look: UIBarAppearance? {
    LegacyBarStyle(
      style: barStyle, tint: barTintColor, isTranslucent: isTranslucent,
      image: legacyBackgrounds.shown(at: barPosition),
      shadow: legacyShadows.shown(at: barPosition)
    )
    .resolve(standard: restingAppearance, scrollEdge: edgeAppearance, isAtEdge: isAtScrollEdge())
  }
}
