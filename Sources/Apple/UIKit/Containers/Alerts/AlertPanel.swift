import Foundation
import SnapModel

private var figures: SystemLook.Alert { SystemLook.current.alert }

/// One rounded plate of an alert or an action sheet, which sizes itself as it is made.
final class AlertPanel: UIView {
  private var lines: [CGRect] = []
  private var fieldFrames: [CGRect] = []
  private var pills: [(frame: CGRect, fill: UIColor)] = []
  private var isOpaquePlate: Bool = false

  convenience init(_ alert: UIAlertController, width: CGFloat, showsHeader: Bool, actions: [UIAlertAction]) {
    self.init(frame: CGRect(x: 0, y: 0, width: width, height: 0))
    isOpaquePlate = !showsHeader
    layer.cornerRadius = figures.radius
    clipsToBounds = figures.pills == nil
    if showsHeader { addHeader(of: alert) }
    if let look = figures.pills {
      addPills(for: actions, of: alert, look: look)
    } else {
      addButtons(for: actions, of: alert)
    }
  }

  func install(fields: [UITextField]) {
    for (field, frame) in zip(fields, fieldFrames) {
      field.frame = frame
      addSubview(field)
    }
  }

  override class var elementName: String { "alert" }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    if figures.pills != nil {
      items += brush.glass(bounds, radius: figures.radius)
      items += pills.map { brush.fill($0.frame, $0.fill, radius: figures.buttonHeight / 2) }
    } else if isOpaquePlate {
      items.append(brush.fill(bounds, figures.cancelPlateColor))
    } else {
      items += UIBlurEffect(style: figures.material).items(
        in: .roundedRect(brush.outline(bounds, figures.radius)), traits: traitCollection)
    }
    items += lines.map { brush.fill($0, .separator) }
  }

  private func addHeader(of alert: UIAlertController) {
    let isAlert = alert.preferredStyle == .alert || figures.pills != nil
    let color: UIColor = isAlert ? .label : .secondaryLabel
    let texts = [alert.title, alert.message].compactMap { $0 }.filter { !$0.isEmpty }
    var y: CGFloat = isAlert ? figures.headerTop : figures.actionSheetHeaderTop
    for (index, text) in texts.enumerated() {
      let style: UIFont.TextStyle = isAlert && index == 0 ? .headline : figures.pills?.messageStyle ?? .footnote
      let size = UIFont.preferredFont(forTextStyle: style, compatibleWith: alert.traitCollection).pointSize
      let label = addLabel(
        text, font: .systemFont(ofSize: size, weight: index == 0 ? .semibold : .regular), color: color)
      label.numberOfLines = 0
      if figures.pills != nil {
        (label.textAlignment, label.textColor) = (.natural, index == 0 ? .label : .secondaryLabel)
      }
      label.frame = CGRect(
        x: figures.textMargin, y: y, width: max(bounds.width - 2 * figures.textMargin, 0),
        height: label.naturalSize(within: bounds.width - 2 * figures.textMargin).height)
      y = label.frame.maxY + figures.textGap
    }
    fieldFrames = (alert.textFields ?? []).indices.map {
      CGRect(
        x: figures.textMargin, y: y + figures.gapAboveFields + figures.fieldHeight * CGFloat($0),
        width: bounds.width - 2 * figures.textMargin, height: figures.fieldHeight)
    }
    frame.size.height =
      fieldFrames.last.map { $0.maxY + figures.gapBelowFields }
      ?? (texts.isEmpty ? 0 : y + (isAlert ? figures.headerBottom : figures.actionSheetHeaderBottom))
  }

  private func addButtons(for actions: [UIAlertAction], of alert: UIAlertController) {
    let isAlert = alert.preferredStyle == .alert
    let size = UIFont.preferredFont(forTextStyle: isAlert ? .body : .title3, compatibleWith: alert.traitCollection)
      .pointSize
    let height = max(isAlert ? figures.buttonHeight : figures.actionSheetButtonHeight, (size * 2).rounded())
    let labels = actions.map { action in
      let isBold = alert.preferredAction.map { $0 === action } ?? (action.style == .cancel)
      let color: UIColor =
        !action.isEnabled ? .tertiaryLabel : action.style == .destructive ? .systemRed : alert.view.tintColor
      return addLabel(for: action, font: .systemFont(ofSize: size, weight: isBold ? .semibold : .regular), color: color)
    }
    let half = bounds.width / 2
    guard isAlert, labels.count == 2, labels.allSatisfy({ $0.naturalSize().width <= half - 2 * figures.buttonMargin })
    else {
      for label in labels { label.frame = addRow(height: height).insetBy(dx: figures.buttonMargin, dy: 0) }
      return
    }
    // Side by side, cancel comes first.
    let row = addRow(height: height)
    let firstIsLeft = (actions[1].style == .cancel) == alert.view.isRightToLeft
    for (label, x) in zip(labels, firstIsLeft ? [0, half] : [half, 0]) {
      label.frame = CGRect(
        x: x + figures.buttonMargin, y: row.minY, width: half - 2 * figures.buttonMargin, height: height)
    }
    lines.append(CGRect(x: half, y: row.minY, width: onePixel, height: height))
  }

  /// The preferred action is filled with the tint.
  private func addPills(for actions: [UIAlertAction], of alert: UIAlertController, look: SystemLook.AlertPills) {
    guard !actions.isEmpty else { return }
    let size = UIFont.preferredFont(forTextStyle: .body, compatibleWith: alert.traitCollection).pointSize
    let isFilled = actions.map { $0 === alert.preferredAction && $0.isEnabled && $0.style != .destructive }
    let labels = zip(actions, isFilled).map { action, isFilled in
      let color: UIColor =
        !action.isEnabled ? .tertiaryLabel : action.style == .destructive ? .systemRed : isFilled ? .white : .label
      return addLabel(
        for: action, font: .systemFont(ofSize: size, weight: isFilled ? .semibold : look.weight), color: color)
    }
    let row = CGRect(
      x: look.margin, y: max(frame.height, look.margin), width: max(bounds.width - 2 * look.margin, 0),
      height: max(figures.buttonHeight, (size * 2).rounded()))
    var frames = actions.indices.map { row.offsetBy(dx: 0, dy: (row.height + look.gap) * CGFloat($0)) }
    let half = (row.width - look.gap) / 2
    if alert.preferredStyle == .alert, labels.count == 2,
      labels.allSatisfy({ $0.naturalSize().width <= half - 2 * figures.buttonMargin })
    {
      frames = [CGRectEdge.minXEdge, .maxXEdge].map { row.divided(atDistance: half, from: $0).slice }
      // Side by side, cancel comes first.
      if (actions[1].style == .cancel) != alert.view.isRightToLeft { frames.reverse() }
    }
    for (label, frame) in zip(labels, frames) { label.frame = frame.insetBy(dx: figures.buttonMargin, dy: 0) }
    pills = zip(frames, isFilled).map { ($0, $1 ? alert.view.tintColor : look.fill) }
    frame.size.height = (frames.last ?? row).maxY + look.margin
  }

  private func addLabel(for action: UIAlertAction, font: UIFont, color: UIColor) -> UILabel {
    let label = addLabel(action.title, font: font, color: color)
    label.accessibilityIdentifier = action.accessibilityIdentifier
    label.adjustsFontSizeToFitWidth = true
    label.minimumScaleFactor = figures.leastTitleScale
    return label
  }

  private func addRow(height: CGFloat) -> CGRect {
    if frame.height > 0 {
      lines.append(CGRect(x: 0, y: frame.height, width: bounds.width, height: onePixel))
      frame.size.height += onePixel
    }
    frame.size.height += height
    return CGRect(x: 0, y: frame.height - height, width: bounds.width, height: height)
  }

  private func addLabel(_ text: String?, font: UIFont, color: UIColor) -> UILabel {
    let label = UILabel()
    label.show(text, font: font, color: color)
    label.textAlignment = .center
    addParts(label)
    return label
  }
}
