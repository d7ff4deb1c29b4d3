import SnapModel

extension UIView {
  /// Those that are not at their default.
  final var capturedSettings: [ViewSetting: String] {
    var settings: [ViewSetting: String] = [:]
    func set(_ setting: ViewSetting, _ value: String) {
      if value != setting.defaultValue { settings[setting] = value }
    }
    func set(_ setting: ViewSetting, _ priority: UILayoutPriority, usually usual: UILayoutPriority) {
      if priority != usual { settings[setting] = Wording.number(Double(priority.rawValue)) }
    }
    set(.horizontalHugging, hugging.horizontal, usually: .defaultLow)
    set(.verticalHugging, hugging.vertical, usually: .defaultLow)
    set(.horizontalResistance, resistance.horizontal, usually: .defaultHigh)
    set(.verticalResistance, resistance.vertical, usually: .defaultHigh)
    if backingLayer.masksToBounds { set(.clips, "on") }
    if let margins = insetState.ownMargins { set(.margins, margins.summary) }
    if self is UIImageView {
      set(.contentMode, Names.contentModes[contentMode.rawValue])
    } else if let label = self as? UILabel {
      set(.lines, String(label.numberOfLines))
      set(.textAlignment, Names.textAlignments[label.textAlignment.rawValue])
      set(.lineBreaks, Names.lineBreaks[label.lineBreakMode.rawValue])
      if label.adjustsFontSizeToFitWidth { set(.shrinks, "on") }
    } else if let stack = self as? UIStackView {
      set(.axis, stack.axis == .vertical ? "vertical" : "horizontal")
      set(.spacing, stack.spacing == UIStackView.spacingUseSystem ? "system" : Wording.number(stack.spacing.native))
      set(.alignment, Names.alignments[stack.alignment.rawValue])
      set(.distribution, Names.distributions[stack.distribution.rawValue])
    }
    return settings
  }
}

private enum Names {
  static let contentModes: [String] = caseNames(of: UIView.ContentMode.self)
  static let textAlignments: [String] = caseNames(of: NSTextAlignment.self)
  static let lineBreaks: [String] = caseNames(of: NSLineBreakMode.self)
  static let alignments: [String] = caseNames(of: UIStackView.Alignment.self)
  static let distributions: [String] = caseNames(of: UIStackView.Distribution.self)
}

extension InsetState.Margins {
  fileprivate var summary: String {
    let sides =
      switch self {
      case .absolute(let insets): [insets.top, insets.left, insets.bottom, insets.right]
      case .directional(let insets): [insets.top, insets.leading, insets.bottom, insets.trailing]
      }
    return "[" + sides.map { Wording.number($0.native) }.joined(separator: ", ") + "]"
  }
}
