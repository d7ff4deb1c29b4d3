private var figures: SystemLook.Table { SystemLook.current.table }

/// The column of section titles at a table's trailing edge.
final class TableIndexView: UIView {
  static var width: CGFloat { figures.indexWidth }

  var titles: [String] = [] { didSet { setNeedsLayout() } }
  var color: UIColor? { didSet { setNeedsLayout() } }

  override func layoutSubviews() {
    for view in subviews { view.removeFromSuperview() }
    let shown = shownTitles
    let top = (bounds.height - CGFloat(shown.count) * figures.indexPitch) / 2
    for (index, title) in shown.enumerated() {
      let label = UILabel(
        frame: onPixels(
          CGRect(x: 0, y: top + CGFloat(index) * figures.indexPitch, width: Self.width, height: figures.indexPitch)))
      label.show(
        title == UITableView.indexSearch ? "⌕" : title, font: figures.indexFont.uiFont,
        color: color ?? tintColor)
      label.textAlignment = .center
      label.lineBreakMode = .byClipping
      addParts(label)
    }
  }

  /// With too little room, dots stand for the titles between evenly spaced ones.
  private var shownTitles: [String] {
    let room = Int(ListMetrics.length(bounds.height) / figures.indexPitch)
    guard titles.count > room else { return titles }
    let gaps = max((room - 1) / 2, 1)
    return Array((0...gaps).flatMap { ["•", titles[$0 * (titles.count - 1) / gaps]] }.dropFirst())
  }
}
