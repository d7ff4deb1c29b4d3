import SnapModel

private var figures: SystemLook.List { SystemLook.current.list }

@MainActor @preconcurrency open class UITableViewCell: UIView, UIGestureRecognizerDelegate {
  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  final let parts: ItemParts<UITableViewCell> = ItemParts()
  final var styledParts: StyledCellParts = StyledCellParts()
  final var accessories: CellAccessories = CellAccessories()
  final var needsAccessories: Bool = true
  final let separators: CellSeparators = CellSeparators()
  final weak var table: UITableView?
  final var placement: ListPlacement = ListPlacement()
  final var ownSeparatorInset: UIEdgeInsets?
  private var hasOwnBackgroundColor: Bool = false
  package final var style: CellStyle = .default
  open internal(set) var reuseIdentifier: String?

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: figures.rowHeight))
  }

  public override convenience init(frame: CGRect) {
    self.init(style: .default, reuseIdentifier: nil)
    if !frame.isEmpty { self.frame = frame }
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  open func prepareForReuse() {}

  // MARK: Content

  open var contentView: UIView { parts.contentView }
  open var textLabel: UILabel? { styledParts.textLabel ?? makeTextLabel() }
  open var detailTextLabel: UILabel? { styledParts.detailLabel ?? makeDetailLabel() }
  open var imageView: UIImageView? { styledParts.imageView ?? makeImageView() }
  open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
  open var indentationWidth: CGFloat = figures.indentationWidth { didSet { setNeedsLayout() } }
  open var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? UIEdgeInsets(top: 0, left: directionalLayoutMargins.leading, bottom: 0, right: 0) }
    set {
      ownSeparatorInset = newValue
      setNeedsLayout()
    }
  }

  // MARK: Backgrounds

  open override var backgroundColor: UIColor? { didSet { hasOwnBackgroundColor = true } }
  open var backgroundView: UIView? {
    get { parts.backgroundView }
    set { parts.backgroundView = newValue }
  }
  open var selectedBackgroundView: UIView? {
    get { parts.selectedBackgroundView }
    set { parts.selectedBackgroundView = newValue }
  }
  open var multipleSelectionBackgroundView: UIView? {
    get { storedMultipleSelectionBackgroundView }
    set { storedMultipleSelectionBackgroundView = newValue }
  }
  private var storedMultipleSelectionBackgroundView: UIView? {
    didSet { reportIgnored(["multipleSelectionBackgroundView": storedMultipleSelectionBackgroundView != nil]) }
  }

  // MARK: Configurations

  open var contentConfiguration: (any UIContentConfiguration)? {
    get { parts.content }
    set {
      parts.content = newValue
      if newValue != nil { styledParts.remove() }
    }
  }
  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { parts.background }
    set { parts.background = newValue }
  }
  open var automaticallyUpdatesContentConfiguration: Bool {
    get { parts.updatesContent }
    set { parts.updatesContent = newValue }
  }
  open var automaticallyUpdatesBackgroundConfiguration: Bool {
    get { parts.updatesBackground }
    set { parts.updatesBackground = newValue }
  }
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    get { parts.updateHandler }
    set { parts.updateHandler = newValue }
  }
  open var configurationState: UICellConfigurationState {
    UICellConfigurationState(of: self, isSelected: isSelected, isHighlighted: isHighlighted, isEditing: isEditing)
  }

  open override var isUserInteractionEnabled: Bool {
    didSet { if isUserInteractionEnabled != oldValue { setNeedsUpdateConfiguration() } }
  }

  open func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { placement.background }

  open func defaultContentConfiguration() -> UIListContentConfiguration {
    style == .default ? .cell() : style == .subtitle ? .subtitleCell() : .valueCell()
  }

  // MARK: Accessories and state

  open var accessoryType: AccessoryType {
    get { storedAccessoryType }
    set { storedAccessoryType = newValue }
  }
  private var storedAccessoryType: AccessoryType = .none { didSet { stateDidChange() } }
  open var accessoryView: UIView? {
    get { storedAccessoryView }
    set { storedAccessoryView = newValue }
  }
  private var storedAccessoryView: UIView? { didSet { stateDidChange() } }
  open var editingAccessoryType: AccessoryType {
    get { storedEditingAccessoryType }
    set { storedEditingAccessoryType = newValue }
  }
  private var storedEditingAccessoryType: AccessoryType = .none { didSet { stateDidChange() } }
  open var editingAccessoryView: UIView? {
    get { storedEditingAccessoryView }
    set { storedEditingAccessoryView = newValue }
  }
  private var storedEditingAccessoryView: UIView? { didSet { stateDidChange() } }
  open var selectionStyle: SelectionStyle = .default { didSet { setNeedsLayout() } }
  open var focusStyle: FocusStyle = .default
  open var showsReorderControl: Bool {
    get { storedShowsReorderControl }
    set { storedShowsReorderControl = newValue }
  }
  private var storedShowsReorderControl: Bool = false { didSet { stateDidChange() } }
  open var shouldIndentWhileEditing: Bool {
    get { storedShouldIndentWhileEditing }
    set { storedShouldIndentWhileEditing = newValue }
  }
  private var storedShouldIndentWhileEditing: Bool = true { didSet { stateDidChange() } }
  open var showingDeleteConfirmation: Bool { false }
  open internal(set) var editingStyle: EditingStyle = .none

  private var state: (isSelected: Bool, isHighlighted: Bool, isEditing: Bool) = (false, false, false) {
    didSet { if state != oldValue { stateDidChange() } }
  }
  open var isSelected: Bool {
    get { state.isSelected }
    set { setSelected(newValue, animated: false) }
  }
  open var isHighlighted: Bool {
    get { state.isHighlighted }
    set { setHighlighted(newValue, animated: false) }
  }
  open var isEditing: Bool {
    get { state.isEditing }
    set { setEditing(newValue, animated: false) }
  }

  open func setSelected(_ selected: Bool, animated: Bool) { state.isSelected = selected }
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { state.isHighlighted = highlighted }
  open func setEditing(_ editing: Bool, animated: Bool) { state.isEditing = editing }
  open func willTransition(to state: StateMask) {}
  open func didTransition(to state: StateMask) {}

  private func stateDidChange() {
    needsAccessories = true
    parts.setNeedsUpdate()
  }

  // MARK: Layout

  open override func layoutSubviews() {
    layOutParts()
    super.layoutSubviews()
  }

  open override func invalidateIntrinsicContentSize() {
    super.invalidateIntrinsicContentSize()
    if superview === table { table?.tiler.cellSizeDidChange() }
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: styledHeight)
  }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    if horizontal == .required { bounds.size.width = targetSize.width }
    guard vertical != .required else { return CGSize(width: bounds.width, height: targetSize.height) }
    updateConstraintsIfNeeded()
    layOutParts()
    let constrained = parts.constrainedHeight {
      super.systemLayoutSizeFitting(
        CGSize(width: bounds.width, height: 0), withHorizontalFittingPriority: .required,
        verticalFittingPriority: vertical
      ).height
    }
    let isListContent = parts.configuredView is UIListContentView
    let separator = isListContent ? SystemLook.current.table.listContentSeparatorRoom : separatorThickness
    let height = constrained.map { $0 + (table?.separatorStyle == .singleLine ? separator : 0) }
    return CGSize(width: bounds.width, height: height ?? sizeThatFits(CGSize(width: bounds.width, height: 0)).height)
  }

  override class var elementName: String { "tableViewCell" }

  override var defaultLayoutMargins: UIEdgeInsets {
    var margins = placement.defaultMargins(for: traits)
    if placement.margins == nil, !preservesSuperviewLayoutMargins {
      (margins.left, margins.right) = (SystemLook.current.table.loneCellMargin, SystemLook.current.table.loneCellMargin)
    }
    return margins
  }

  override var safeAreaInsetsForSubviews: UIEdgeInsets { insetsContent ? .zero : super.safeAreaInsetsForSubviews }

  override func setUpBuiltInParts() {
    parts.attach(to: self)
    parts.contentView.frame = bounds
    parts.contentView.itemMargins = defaultLayoutMargins
  }

  override func adaptToTraits() { parts.setNeedsUpdate() }

  override func paintContent(into items: inout [DisplayItem]) {
    if let background = parts.background {
      parts.paint(background, showsSelection: showsSelection, into: &items)
    } else if showsSelection, selectedBackgroundView == nil {
      items.append(Brush(self).fill(bounds, UIBackgroundConfiguration.selectionColor))
    } else if !hasOwnBackgroundColor {
      placement.background.paint(in: bounds, of: self, into: &items)
    }
  }

  override func describe(in captured: inout CapturedView) {
    if isSelected { captured.style.value = "selected" }
  }
}
