private var figures: SystemLook.List { SystemLook.current.list }

@MainActor @preconcurrency open class UICollectionViewListCell: UICollectionViewCell {
  private let separators: CellSeparators = CellSeparators()
  private var shownAccessories: CellAccessories = CellAccessories()
  /// The state that the accessories were made for.
  private var accessoryState: UICellConfigurationState?
  /// Nil for a row.
  final var isHeader: Bool?
  final var isExpanded: Bool = false
  /// Nil for no separators.
  final var separatorLook: UIListSeparatorConfiguration?

  open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
  open var indentationWidth: CGFloat = figures.indentationWidth { didSet { setNeedsLayout() } }
  open var indentsAccessories: Bool {
    get { storedIndentsAccessories }
    set { storedIndentsAccessories = newValue }
  }
  private var storedIndentsAccessories: Bool = true {
    didSet { reportIgnored(["indentsAccessories": !storedIndentsAccessories]) }
  }
  open var accessories: [UICellAccessory] {
    get { storedAccessories }
    set { storedAccessories = newValue }
  }
  private var storedAccessories: [UICellAccessory] = [] {
    didSet {
      accessoryState = nil
      setNeedsLayout()
    }
  }
  open var separatorLayoutGuide: UILayoutGuide {
    reportIgnored(["separatorLayoutGuide": true])
    return separatorGuide
  }
  private lazy var separatorGuide: UILayoutGuide = {
    let guide = UILayoutGuide()
    addLayoutGuide(guide)
    return guide
  }()

  open override var configurationState: UICellConfigurationState {
    var state = super.configurationState
    state.isExpanded = isExpanded
    return state
  }

  open func defaultContentConfiguration() -> UIListContentConfiguration {
    isHeader.map { .boundary(of: placement.style, isHeader: $0) } ?? .cell()
  }

  open override func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    isHeader == nil ? placement.background : .clear()
  }

  override var defaultLayoutMargins: UIEdgeInsets { placement.defaultMargins(for: traits) }

  override func layOutContent(for state: UICellConfigurationState) {
    if accessoryState != state {
      accessoryState = state
      let shown = accessories.filter { $0.isShown(whileEditing: state.isEditing) }
      shownAccessories.show(
        leading: UICellAccessory.ordered(shown.filter { $0.rank < 0 }).map { $0.make(state) },
        trailing: UICellAccessory.ordered(shown.filter { $0.rank >= 0 }).map { $0.make(state) }, in: self)
    }
    var margins = directionalLayoutMargins
    let indent = CGFloat(indentationLevel) * indentationWidth
    let area = CGRect(x: indent, y: 0, width: max(bounds.width - indent, 0), height: bounds.height)
    let content = shownAccessories.layOut(in: area, margins: margins, of: self)
    if !shownAccessories.trailing.isEmpty { margins.trailing = figures.accessoryGap }
    (margins.top, margins.bottom) = (defaultLayoutMargins.top, defaultLayoutMargins.bottom)
    parts.contentView.itemMargins = UIEdgeInsets(margins, isRightToLeft: isRightToLeft)
    parts.layOut(content: directed(content), showsSelection: state.isSelected || state.isHighlighted)
    guard isHeader == nil else { return }
    placement.roundCorners(of: self)
    guard let look = separatorLook else { return separators.removeFromSuperview() }
    let textStart = content.minX + ((parts.configuredView as? UIListContentView)?.textStart ?? margins.leading)
    func separator(_ insets: NSDirectionalEdgeInsets) -> CellSeparators.Line {
      CellSeparators.Line(
        leading: insets.leading < 0 ? textStart : insets.leading,
        trailing: insets.trailing < 0 ? defaultSeparatorEnd : insets.trailing)
    }
    let (line, topLine) = (separator(look.bottomSeparatorInsets), separator(look.topSeparatorInsets))
    let automatic = CellSeparators.lines(for: placement, inner: line)
    separators.show(
      top: look.topSeparatorVisibility.choose(
        look.topSeparatorInsets.leading < 0 ? automatic.top : automatic.top.map { _ in topLine }, else: topLine),
      bottom: look.bottomSeparatorVisibility.choose(automatic.bottom, else: line), color: look.color, in: self)
  }
}
