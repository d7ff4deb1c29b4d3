import SnapModel

/// A labelled box in place of a view that cannot be drawn here, such as a map.
package class UIStandInView: UIView {
  private let title: String

  package init(title: String, frame: CGRect = .zero) {
    self.title = title
    super.init(frame: frame)
  }

  package required init?(coder: NSCoder) { nil }

  override func paintContent(into items: inout [DisplayItem]) {
    paintStandIn(titled: title, into: &items)
  }

  override func describe(in captured: inout CapturedView) {
    describeStandIn(titled: title, in: &captured)
  }
}

extension UIView {
  final func paintStandIn(titled title: String, into items: inout [DisplayItem]) {
    let box = Rect(bounds)
    items.append(.fill(.rect(box), .color(resolve(.tertiarySystemFill))))
    items.append(.border(RoundedRect(box, radius: 0), width: 1, resolve(.separator)))
    let label = UILabel(frame: bounds.insetBy(dx: 4, dy: 0))
    label.text = title
    label.font = .systemFont(ofSize: 13, weight: .medium)
    label.textColor = UIColor(resolve(.secondaryLabel))
    label.textAlignment = .center
    label.adjustsFontSizeToFitWidth = true
    label.minimumScaleFactor = 0.5
    label.bounds.origin = label.frame.origin
    if label.bounds.height >= label.font.lineHeight { label.paintContent(into: &items) }
  }

  final func describeStandIn(titled title: String, in captured: inout CapturedView) {
    captured.flags.insert(.standIn)
    captured.style.value = title
    report(.standInView, "\(title) is drawn as a stand-in")
  }
}
