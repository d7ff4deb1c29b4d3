import SnapModel

private var figures: SystemLook.List { SystemLook.current.list }

/// The lengths that tables and list layouts work out alike.
enum ListMetrics {
  static var sideMargin: CGFloat {
    let width = CGFloat(RenderSession.current.environment.screen.size.width)
    return figures.sideMargin.margin(forWidth: width)
  }

  /// From a card's side to its content.
  static var cardMargin: CGFloat {
    figures.cardMargin?.margin(forWidth: CGFloat(RenderSession.current.environment.screen.size.width)) ?? sideMargin
  }

  static func rowHeight(for traits: UITraitCollection) -> CGFloat {
    figures.otherRowHeights[traits.preferredContentSizeCategory] ?? figures.rowHeight
  }

  static func verticalMargin(for traits: UITraitCollection) -> CGFloat {
    figures.verticalMargin ?? (rowHeight(for: traits) * figures.verticalMarginShare).rounded(.down)
  }

  /// A length that an app gave, made safe to add up and to count in pixels.
  static func length(_ value: CGFloat) -> CGFloat {
    value.limited(from: 0, to: 1e7)
  }
}

/// The look of a section, and where in it a cell stands.
struct ListPlacement: Equatable {
  enum Style { case plain, grouped, insetGrouped, sidebar }

  var style: Style = .plain
  var isFirst: Bool = false
  var isLast: Bool = false
  /// Nil outside a list.
  var margins: UIEdgeInsets?

  var isGrouped: Bool { style == .grouped || style == .insetGrouped }

  var background: UIBackgroundConfiguration {
    style == .sidebar ? .listSidebarCell() : isGrouped ? .listGroupedCell() : .listPlainCell()
  }

  func defaultMargins(for traits: UITraitCollection) -> UIEdgeInsets {
    let vertical = ListMetrics.verticalMargin(for: traits)
    let side = style == .insetGrouped ? ListMetrics.cardMargin : ListMetrics.sideMargin
    return UIEdgeInsets(top: vertical, left: margins?.left ?? side, bottom: vertical, right: margins?.right ?? side)
  }

  /// The first and last cells of an inset section are the ends of its card.
  @MainActor func roundCorners(of cell: UIView) {
    guard style == .insetGrouped else { return }
    var corners: CACornerMask = []
    if isFirst { corners.formUnion([.layerMinXMinYCorner, .layerMaxXMinYCorner]) }
    if isLast { corners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
    cell.layer.cornerRadius = corners.isEmpty ? 0 : figures.cardRadius
    cell.layer.maskedCorners = corners
    // A radius of half the row's height is all that fits, and a larger one would pinch a lone row's ends.
    if isFirst, isLast, cell.bounds.height > 0 {
      cell.layer.cornerRadius = min(figures.cardRadius, cell.bounds.height / 2)
    }
    if !corners.isEmpty { cell.clipsToBounds = true }
  }
}

extension UIView {
  /// What a list's items must be measured again for, when it changes.
  struct MeasuringConditions: Equatable {
    let width: CGFloat
    let sideMargins: [CGFloat]
    let textSize: UIContentSizeCategory
    let scale: CGFloat
    let isRightToLeft: Bool
  }

  final var measuringConditions: MeasuringConditions {
    let margins = layoutMargins
    return MeasuringConditions(
      width: ListMetrics.length(bounds.width), sideMargins: [margins.left, margins.right],
      textSize: traits.preferredContentSizeCategory, scale: pixelScale, isRightToLeft: isRightToLeft)
  }

  /// The height that constraints or `sizeThatFits` ask for at this width.
  final func fittingHeight(forWidth width: CGFloat) -> CGFloat {
    let size = systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    return ListMetrics.length(size.height)
  }

  final var separatorThickness: CGFloat { figures.separatorThickness ?? onePixel }

  /// Where a cell's separator ends unless the app says otherwise, from the trailing edge.
  final var defaultSeparatorEnd: CGFloat { figures.isSeparatorInset ? directionalLayoutMargins.trailing : 0 }

  final func roundedUpToPixel(_ length: CGFloat) -> CGFloat {
    // The allowance keeps a length that is already on a pixel from going up by floating-point error.
    (length / onePixel - 0.001).rounded(.up) * onePixel
  }

  /// Swaps one optional part for another, at the back or the front.
  final func replacePart(_ old: UIView?, with new: UIView?, atBack: Bool = false) {
    guard old !== new else { return }
    if old?.superview === self { old?.removeFromSuperview() }
    if let new { atBack ? insertSubview(new, at: 0) : addSubview(new) }
    setNeedsLayout()
  }
}

extension UIScrollView {
  /// The side margins without the safe area. A controller's narrower default does not apply to a list.
  final var listMargins: UIEdgeInsets {
    let (margins, safeArea) = (layoutMargins, insetsLayoutMarginsFromSafeArea ? safeAreaInsets : .zero)
    guard insetState.ownMargins != nil else {
      return UIEdgeInsets(top: 0, left: ListMetrics.sideMargin, bottom: 0, right: ListMetrics.sideMargin)
    }
    return UIEdgeInsets(top: 0, left: margins.left - safeArea.left, bottom: 0, right: margins.right - safeArea.right)
  }

  /// The offset along one axis that puts `item` at a place in the visible part, within the scrollable range.
  /// `place` runs from 0 at the start to 1 at the end; nil moves as little as shows the item.
  final func offset(showing item: CGRect, at place: CGFloat?, along axis: NSLayoutConstraint.Axis) -> CGFloat {
    let (insets, isVertical) = (adjustedContentInset, axis == .vertical)
    let (before, after) = isVertical ? (insets.top, insets.bottom) : (insets.left, insets.right)
    let (start, length) = isVertical ? (item.minY, item.height) : (item.minX, item.width)
    let visible: CGFloat = (isVertical ? bounds.height : bounds.width) - before - after
    let current: CGFloat = (isVertical ? contentOffset.y : contentOffset.x) + before
    let wanted: CGFloat =
      place.map { start - (visible - length) * $0 } ?? min(max(current, start + length - visible), start)
    let content: CGFloat = isVertical ? contentSize.height : contentSize.width
    return (wanted.limited(from: 0, to: content - visible) / onePixel).rounded() * onePixel - before
  }
}
