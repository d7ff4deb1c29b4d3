private var figures: SystemLook.List { SystemLook.current.list }

/// The labels and image of a cell's built-in style, each made when it is first asked for.
@MainActor struct StyledCellParts {
  var textLabel: UILabel?
  var detailLabel: UILabel?
  var imageView: UIImageView?

  mutating func remove() {
    for view in [textLabel, detailLabel, imageView] { view?.removeFromSuperview() }
    self = StyledCellParts()
  }
}

extension UITableViewCell {
  final var showsSelection: Bool { (isSelected || isHighlighted) && selectionStyle != .none }
  final var insetsContent: Bool { table?.insetsContentViewsToSafeArea ?? true }

  final func makeTextLabel() -> UILabel {
    let label = style == .value2 ? makeLabel(.footnote, .tintColor) : makeLabel(.body, .label)
    if style == .value2 { label.textAlignment = isRightToLeft ? .left : .right }
    styledParts.textLabel = label
    return label
  }

  final func makeDetailLabel() -> UILabel? {
    guard style != .default else { return nil }
    let label =
      style == .value1 ? makeLabel(.body, .secondaryLabel) : makeLabel(style == .value2 ? .footnote : .caption1, .label)
    if style == .value1, !stacksLabels { label.textAlignment = isRightToLeft ? .left : .right }
    styledParts.detailLabel = label
    return label
  }

  final func makeImageView() -> UIImageView? {
    guard style != .value2 else { return nil }
    let view = UIImageView()
    view.preferredSymbolConfiguration = UIImage.SymbolConfiguration(textStyle: .body, scale: .large)
    contentView.addParts(view)
    styledParts.imageView = view
    return view
  }

  /// What the built-in style needs at the content view's present width.
  final var styledHeight: CGFloat {
    let layout = styledLayout(maximumImageHeight: .infinity)
    let needed = layout.frames(in: CGSize(width: contentView.bounds.width, height: 1000)).neededHeight
    return max(needed, layout.imageSize.height, ListMetrics.rowHeight(for: traits))
  }

  final func layOutParts() {
    parts.updateIfNeeded()
    if needsAccessories { makeAccessories() }
    if placement.isFirst, placement.isLast, layer.cornerRadius > bounds.height / 2 { placement.roundCorners(of: self) }
    let safeArea = insetsContent ? directedSafeArea : (leading: 0, trailing: 0)
    var margins = directionalLayoutMargins
    margins.leading = max(margins.leading - directedSafeArea.leading, 0)
    margins.trailing = max(margins.trailing - directedSafeArea.trailing, 0)
    let index = table?.indexWidth ?? 0
    if index > 0 { margins.trailing = figures.accessoryGap }
    let area = CGRect(
      x: safeArea.leading, y: 0, width: bounds.width - safeArea.leading - safeArea.trailing - index,
      height: bounds.height)
    let content = accessories.layOut(in: area, margins: margins, of: self)
    if !accessories.trailing.isEmpty { margins.trailing = figures.accessoryGap }
    (margins.top, margins.bottom) = (ListMetrics.verticalMargin(for: traits), ListMetrics.verticalMargin(for: traits))
    parts.contentView.itemMargins = UIEdgeInsets(margins, isRightToLeft: isRightToLeft)
    parts.layOut(content: directed(content), showsSelection: showsSelection)
    let layout = styledLayout(maximumImageHeight: bounds.height)
    _ = layout.apply(in: contentView, imageView: styledParts.imageView)
    styledParts.textLabel?.isHighlighted = showsSelection
    layOutSeparators(
      textStart: content.minX + ((parts.configuredView as? UIListContentView)?.textStart ?? layout.textStart))
  }

  /// At the accessibility text sizes, the built-in styles wrap and put the detail under the text.
  private var stacksLabels: Bool { traits.preferredContentSizeCategory.isAccessibilityCategory }
  private var customSeparatorInset: UIEdgeInsets? { ownSeparatorInset ?? table?.ownSeparatorInset }

  private func makeLabel(_ textStyle: UIFont.TextStyle, _ color: UIColor) -> UILabel {
    let label = UILabel()
    label.font = .preferredFont(forTextStyle: textStyle, compatibleWith: traits)
    label.textColor = color
    label.adjustsFontForContentSizeCategory = true
    label.numberOfLines = stacksLabels ? 0 : 1
    contentView.addParts(label)
    return label
  }

  private func styledLayout(maximumImageHeight: CGFloat) -> ListContentLayout {
    var margins = parts.contentView.directionalLayoutMargins
    margins.leading = max(margins.leading, styledParts.imageView?.image == nil ? customSeparatorInset?.left ?? 0 : 0)
    margins.leading += CGFloat(indentationLevel) * indentationWidth
    let arrangement: ListContentLayout.Arrangement =
      switch style {
      case .default: .filling
      case .subtitle: .stacked
      case .value1: stacksLabels ? .stacked : .sideBySide
      case .value2: stacksLabels ? .stacked : .form
      }
    var layout = ListContentLayout(
      arrangement: arrangement, text: styledParts.textLabel, detail: styledParts.detailLabel, margins: margins)
    if let view = styledParts.imageView, let image = view.image, view.intrinsicContentSize.height > 0 {
      let size = view.intrinsicContentSize
      let shrink = min(1, maximumImageHeight / size.height)
      layout.imageSize = CGSize(width: size.width * shrink, height: size.height * shrink)
      layout.imageSlot =
        image.isSymbolImage
        ? UIFontMetrics.default.scaledValue(for: figures.symbolWidth, compatibleWith: traits) : layout.imageSize.width
    }
    return layout
  }

  private func layOutSeparators(textStart: CGFloat) {
    guard let table, table.separatorStyle != .none else { return separators.removeFromSuperview() }
    var line = CellSeparators.Line(leading: textStart, trailing: defaultSeparatorEnd)
    if let inset = customSeparatorInset {
      let isRelative = table.separatorInsetReference == .fromAutomaticInsets
      line = .init(leading: inset.left + (isRelative ? textStart : directedSafeArea.leading), trailing: inset.right)
    }
    let lines = CellSeparators.lines(for: placement, inner: line)
    separators.show(top: lines.top, bottom: lines.bottom, color: table.separatorColor ?? .separator, in: self)
  }

  private func makeAccessories() {
    needsAccessories = false
    let (type, view) = isEditing ? (editingAccessoryType, editingAccessoryView) : (accessoryType, accessoryView)
    var trailing: [CellAccessory] =
      switch type {
      case _ where view != nil: view.map { [CellAccessory($0)] } ?? []
      case .none: []
      case .disclosureIndicator: [.disclosure()]
      case .detailDisclosureButton: [.detail(), .disclosure()]
      case .checkmark: [.checkmark()]
      case .detailButton: [.detail()]
      }
    if isEditing, showsReorderControl { trailing.append(.reorder()) }
    accessories.show(leading: editingControl.map { [$0] } ?? [], trailing: trailing, in: self)
  }

  private var editingControl: CellAccessory? {
    guard isEditing else { return nil }
    if table?.allowsMultipleSelectionDuringEditing == true { return .selection(isSelected) }
    switch editingStyle {
    case .delete: return .delete()
    case .insert: return .insert()
    case .none:
      return shouldIndentWhileEditing
        ? .glyph(Glyph("indent", SystemLook.current.table.editingIndent, SystemLook.current.table.editingIndent, []))
        : nil
    }
  }
}
