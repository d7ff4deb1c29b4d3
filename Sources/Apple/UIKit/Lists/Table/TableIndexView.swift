/// The column of section titles at a table's trailing edge.
final class TableIndexView: UIView {
  static let width: CGFloat = 15
  private static let pitch: CGFloat = 14

  var titles: [String] = [] { didSet { setNeedsLayout() } }
  var color: UIColor? { didSet { setNeedsLayout() } }

  override func layoutSubviews() {
    for view in subviews { view.removeFromSuperview() }
    let shown = shownTitles
    let top = (bounds.height - CGFloat(shown.count) * Self.pitch) / 2
    for (index, title) in shown.enumerated() {
      let label = UILabel(
        frame: onPixels(CGRect(x: 0, y: top + CGFloat(index) * Self.pitch, width: Self.width, height: Self.pitch)))
      label.show(
        title == UITableView.indexSearch ? "⌕" : title, font: .systemFont(ofSize: 11, weight: .semibold),
        color: color ?? tintColor)
      label.textAlignment = .center
      label.lineBreakMode = .byClipping
      addParts(label)
    }
  }

  /// With too little room, dots stand for the titles between evenly spaced ones.
  private var shownTitles: [String] {
    let room = Int(ListMetrics.length(bounds.height) / Self.pitch)
    guard titles.count > room else { return titles }
    let gaps = max((room - 1) / 2, 1)
    return Array((0...gaps).flatMap { ["•", titles[$0 * (titles.count - 1) / gaps]] }.dropFirst())
  }
}
