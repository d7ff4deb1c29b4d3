import Foundation
import SnapModel

private var figures: SystemLook.SearchBar { SystemLook.current.searchBar }

public protocol UISearchBarDelegate: UIBarPositioningDelegate {
  func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
  func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
  func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

extension UISearchBarDelegate {
  public func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) {}
  public func searchBarTextDidEndEditing(_ searchBar: UISearchBar) {}
  public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
  public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
  public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
}

open class UISearchBar: UIView, UIBarPositioning {
  public enum Style: UInt, Sendable { case `default`, prominent, minimal }
  public enum Icon: Int, Sendable { case search, clear, bookmark, resultsList }

  open weak var delegate: (any UISearchBarDelegate)? { didSet { setNeedsLayout() } }
  open var searchBarStyle: Style = .default
  open var barStyle: UIBarStyle = .default
  open var barTintColor: UIColor?
  open var isTranslucent: Bool = true
  open var backgroundImage: UIImage? {
    get { backgrounds[.any] }
    set { backgrounds[.any] = newValue }
  }
  open var prompt: String? { didSet { contentDidChange() } }
  open var showsCancelButton: Bool = false { didSet { setNeedsLayout() } }
  open var showsBookmarkButton: Bool = false { didSet { setNeedsLayout() } }
  open var showsSearchResultsButton: Bool = false { didSet { setNeedsLayout() } }
  open var showsScopeBar: Bool = false { didSet { contentDidChange() } }
  open var scopeButtonTitles: [String]? { didSet { contentDidChange() } }
  open var selectedScopeButtonIndex: Int = 0 { didSet { setNeedsLayout() } }
  open var searchTextPositionAdjustment: UIOffset = .zero { didSet { setNeedsLayout() } }
  open var searchFieldBackgroundPositionAdjustment: UIOffset = .zero { didSet { setNeedsLayout() } }
  open var isEnabled: Bool = true { didSet { setNeedsLayout() } }
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var spellCheckingType: UITextSpellCheckingType = .default
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .search
  open var textContentType: UITextContentType!
  open var enablesReturnKeyAutomatically: Bool = true
  open var barPosition: UIBarPosition {
    let position = delegate?.position(for: self) ?? .any
    return position == .any ? .top : position
  }
  public let searchTextField: UISearchTextField = UISearchTextField(frame: .zero)

  weak var searchController: UISearchController?
  private let promptLabel: UILabel = UILabel()
  private let scopes: UISegmentedControl = UISegmentedControl(frame: .zero)
  private let cancel: UIBarButtonItem = UIBarButtonItem(systemItem: .cancel)
  private var buttons: BarButtonRow = BarButtonRow()
  private var state: UIControl.State { isEnabled ? .normal : .disabled }
  var icons: [Icon: StateValues<UIImage>] = [:]
  var backgrounds: PositionedImages = PositionedImages()
  var hasMovedIcon: Bool = false { didSet { setNeedsLayout() } }
  var scopeAttributes: StateValues<[NSAttributedString.Key: Any]> = StateValues() { didSet { setNeedsLayout() } }

  open var text: String? {
    get { searchTextField.text }
    set {
      searchTextField.text = newValue
      searchController?.searchDidChange()
    }
  }

  open var placeholder: String? {
    get { searchTextField.placeholder }
    set { searchTextField.placeholder = newValue }
  }

  open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
    self.showsCancelButton = showsCancelButton
  }
  open func setShowsScope(_ show: Bool, animated: Bool) { showsScopeBar = show }
  open func image(for icon: Icon, state: UIControl.State) -> UIImage? { icons[icon]?[state] }

  open func setImage(_ iconImage: UIImage?, for icon: Icon, state: UIControl.State) {
    icons[icon, default: StateValues()][state] = iconImage
    setNeedsLayout()
  }

  open func setBackgroundImage(_ backgroundImage: UIImage?, for barPosition: UIBarPosition, barMetrics: UIBarMetrics) {
    if barMetrics == .default { backgrounds[barPosition] = backgroundImage }
    barMetrics.reportIfIgnored()
  }

  open func setSearchFieldBackgroundImage(_ backgroundImage: UIImage?, for state: UIControl.State) {
    searchTextField.plateImages[state] = backgroundImage
  }

  open func setPositionAdjustment(_ adjustment: UIOffset, for icon: Icon) {
    if adjustment != .zero { hasMovedIcon = true }
  }

  open func setScopeBarButtonTitleTextAttributes(
    _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
  ) {
    scopeAttributes[state] = attributes
  }

  open override var isFirstResponder: Bool { searchTextField.isFirstResponder }

  @discardableResult
  open override func becomeFirstResponder() -> Bool {
    if isFirstResponder { return true }
    guard searchTextField.becomeFirstResponder() else { return false }
    delegate?.searchBarTextDidBeginEditing(self)
    searchController?.isActive = true
    return true
  }

  @discardableResult
  open override func resignFirstResponder() -> Bool {
    guard isFirstResponder, searchTextField.resignFirstResponder() else { return false }
    delegate?.searchBarTextDidEndEditing(self)
    return true
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(width: UIView.noIntrinsicMetric, height: figures.height + promptHeight + scopeHeight)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: intrinsicContentSize.height)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    let isStacked = superview is UINavigationBar
    let loneMargin = isDocked ? 0 : figures.sideMargin
    let margin = isStacked ? SystemLook.current.bar.sideMargin.margin(forWidth: bounds.width) : loneMargin
    let safe = directedSafeArea
    let width = max(bounds.width - 2 * margin - safe.leading - safe.trailing, 0)
    let height =
      isStacked ? figures.stackedRowHeight : max(bounds.height - promptHeight - (isDocked ? 0 : scopeHeight), 0)
    let row = CGRect(x: margin + safe.leading, y: promptHeight, width: width, height: height)
    promptLabel.show(prompt, font: figures.promptFont.uiFont, color: .label)
    promptLabel.frame = CGRect(x: row.minX, y: figures.promptTop, width: width, height: promptHeight)
    buttons.update(
      showsCancelButton ? [cancel] : [], in: self, plain: UIBarButtonItemAppearance(), done: UIBarButtonItemAppearance()
    )
    buttons.place(in: row, of: self, fromEnd: true)
    let field = row.slot(
      at: row.minX,
      size: CGSize(
        width: max(width - (showsCancelButton ? buttons.width + figures.cancelGap : 0), 0),
        height: isDocked ? height : min(figures.fieldHeight, height)))
    let shift = searchFieldBackgroundPositionAdjustment
    searchTextField.frame = directed(field.offsetBy(dx: shift.horizontal, dy: shift.vertical))
    searchTextField.alpha = isEnabled ? 1 : SystemLook.current.control.disabledAlpha
    searchTextField.textShift = searchTextPositionAdjustment
    searchTextField.isEnabled = isEnabled
    if let icon = icons[.search]?.shown(in: state) { searchTextField.leftView = UIImageView(image: icon) }
    searchTextField.trailingGlyph = showsBookmarkButton ? .book : showsSearchResultsButton ? .list : nil
    reportIgnored([
      "a search bar's clear, bookmark or results image": icons.keys.contains { $0 != .search },
      "the scope bar of a search at the bottom": isDocked && scopeHeight > 0,
      "a search icon's position adjustment": hasMovedIcon,
      "obscuresBackgroundDuringPresentation": searchController?.obscuresBackground == true,
    ])
    layOutScopes(
      in: CGRect(x: row.minX, y: bounds.height - figures.scopeTopFromBottom, width: width, height: figures.scopeHeight))
  }

  override class var elementName: String { "searchBar" }

  override func paintContent(into items: inout [DisplayItem]) {
    guard searchBarStyle != .minimal, !(superview is UINavigationBar), !(superview is CustomViewHolder) else { return }
    let brush = Brush(self)
    let image = backgrounds.shown(at: barPosition)
    if figures.isGlass, isDocked || image == nil && barTintColor == nil && barStyle == .default { return }
    let tint =
      isTranslucent ? barTintColor?.withAlphaComponent(SystemLook.current.bar.translucentTintAlpha) : barTintColor
    items += brush.fill(bounds, with: image, or: barStyle == .default ? .systemBackground : .black)
    if image == nil, let tint { items.append(brush.fill(bounds, tint)) }
    guard image == nil else { return }
    for y in [0, bounds.height - onePixel] {
      items.append(brush.fill(CGRect(x: 0, y: y, width: bounds.width, height: onePixel), .separator))
    }
  }

  var isDocked: Bool { (superview as? UIToolbar)?.dockedSearchBar === self }
  var scopeHeight: CGFloat { showsScopeBar && scopeButtonTitles?.isEmpty == false ? figures.scopeRowHeight : 0 }
  private var promptHeight: CGFloat { prompt == nil ? 0 : SystemLook.current.bar.promptHeight }

  override func setUpBuiltInParts() {
    hugContent(along: .vertical)
    promptLabel.textAlignment = .center
    addParts(promptLabel, searchTextField, scopes)
  }

  private func layOutScopes(in rect: CGRect) {
    scopes.isHidden = scopeHeight == 0 || isDocked
    scopes.removeAllSegments()
    guard !scopes.isHidden else { return }
    for title in scopeButtonTitles ?? [] { scopes.insertSegment(withTitle: title, at: .max, animated: false) }
    scopes.titleAttributes = scopeAttributes
    scopes.selectedSegmentIndex = selectedScopeButtonIndex
    scopes.frame = directed(rect)
  }

  private func contentDidChange() {
    invalidateIntrinsicContentSize()
    setNeedsLayout()
    (superview as? UINavigationBar)?.contentDidChange()
  }
}
