import SnapModel

/// Draws a cell's hairlines, over its content.
final class CellSeparators: UIView {
  struct Line {
    var leading: CGFloat = 0
    var trailing: CGFloat = 0
  }

  private var top: Line?
  private var bottom: Line?
  private var color: UIColor = .separator

  /// A grouped section has a full-width line at each end, and a card has none there.
  static func lines(for placement: ListPlacement, inner: Line) -> (top: Line?, bottom: Line?) {
    switch placement.style {
    case .plain: (nil, inner)
    case .grouped: (placement.isFirst ? Line() : nil, placement.isLast ? Line() : inner)
    case .insetGrouped: (nil, placement.isLast ? nil : inner)
    case .sidebar: (nil, nil)
    }
  }

  func show(top: Line?, bottom: Line?, color: UIColor, in cell: UIView) {
    (self.top, self.bottom, self.color) = (top, bottom, color)
    guard top != nil || bottom != nil else { return removeFromSuperview() }
    (isSystemPart, isUserInteractionEnabled, frame) = (true, false, cell.bounds)
    if cell.subviews.last !== self { cell.addSubview(self) }
  }

  override func paintContent(into items: inout [DisplayItem]) {
    for case (let line?, let y) in [(top, 0), (bottom, bounds.height - separatorThickness)] {
      let width = bounds.width - line.leading - line.trailing
      guard width > 0 else { continue }
      let x = superview?.isRightToLeft == true ? line.trailing : line.leading
      items.append(Brush(self).fill(onPixels(CGRect(x: x, y: y, width: width, height: separatorThickness)), color))
    }
  }
}
