import SnapRunner
import UIKit

extension ViewType {
  static let view: ViewType = ViewType("view", parent: nil, make: UIView()) {
    Property.geometry + Property.look + Property.layer + Property.accessibility
  }
}

extension Property where Target == UIView {
  fileprivate static var geometry: [Self] {
    let masks: ValueType<UIView.AutoresizingMask> = .options(
      "autoresizing option",
      [
        "flexibleWidth": .flexibleWidth, "flexibleHeight": .flexibleHeight, "flexibleLeftMargin": .flexibleLeftMargin,
        "flexibleRightMargin": .flexibleRightMargin, "flexibleTopMargin": .flexibleTopMargin,
        "flexibleBottomMargin": .flexibleBottomMargin,
      ])
    let directions: ValueType<UISemanticContentAttribute> = .choice(
      "semantic content attribute",
      [
        "unspecified": .unspecified, "playback": .playback, "spatial": .spatial, "forceLeftToRight": .forceLeftToRight,
        "forceRightToLeft": .forceRightToLeft,
      ])
    return [
      .key("frame", .rect) { $0.frame = $1 },
      .key("autoresizingMask", masks) { $0.autoresizingMask = $1 },
      .key("transform", .transform) { $0.transform = $1 },
      .key("layoutMargins", .insets) {
        $0.layoutMargins = $1
        ($0 as? UIStackView)?.isLayoutMarginsRelativeArrangement = true
      },
      .key("directionalLayoutMargins", .directionalInsets) {
        $0.directionalLayoutMargins = $1
        ($0 as? UIStackView)?.isLayoutMarginsRelativeArrangement = true
      },
      .key("preservesSuperviewLayoutMargins", .bool) { $0.preservesSuperviewLayoutMargins = $1 },
      .key("insetsLayoutMarginsFromSafeArea", .bool) { $0.insetsLayoutMarginsFromSafeArea = $1 },
      .key("semanticContentAttribute", directions) { $0.semanticContentAttribute = $1 },
      .key("horizontalHuggingPriority", .priority) { $0.setContentHuggingPriority($1, for: .horizontal) },
      .key("verticalHuggingPriority", .priority) { $0.setContentHuggingPriority($1, for: .vertical) },
      .key("horizontalCompressionResistancePriority", .priority) {
        $0.setContentCompressionResistancePriority($1, for: .horizontal)
      },
      .key("verticalCompressionResistancePriority", .priority) {
        $0.setContentCompressionResistancePriority($1, for: .vertical)
      },
      .late("customSpacingAfter", .number) { view, spacing in
        guard let stack = view.superview as? UIStackView else {
          return view.report(.ignoredProperty, "'customSpacingAfter' applies only inside a stack view")
        }
        stack.setCustomSpacing(spacing, after: view)
      },
    ]
  }

  fileprivate static var look: [Self] {
    let styles: ValueType<UIUserInterfaceStyle> = .choice(
      "interface style", ["unspecified": .unspecified, "light": .light, "dark": .dark])
    let modes: ValueType<UIView.ContentMode> = .choice(
      "content mode",
      [
        "scaleToFill": .scaleToFill, "scaleAspectFit": .scaleAspectFit, "scaleAspectFill": .scaleAspectFill,
        "redraw": .redraw, "center": .center, "top": .top, "bottom": .bottom, "left": .left, "right": .right,
        "topLeft": .topLeft, "topRight": .topRight, "bottomLeft": .bottomLeft, "bottomRight": .bottomRight,
      ])
    return [
      .key("overrideUserInterfaceStyle", styles) { $0.overrideUserInterfaceStyle = $1 },
      .key("backgroundColor", .color) { $0.backgroundColor = $1 },
      .key("tintColor", .color) { $0.tintColor = $1 },
      .key("alpha", .fraction) { $0.alpha = $1 },
      .key("isHidden", .bool) { $0.isHidden = $1 },
      .key("clipsToBounds", .bool) { $0.clipsToBounds = $1 },
      .key("contentMode", modes) { $0.contentMode = $1 },
      .key("isUserInteractionEnabled", .bool) { $0.isUserInteractionEnabled = $1 },
    ]
  }

  fileprivate static var layer: [Self] {
    let curves: ValueType<CALayerCornerCurve> = .choice(
      "corner curve", ["circular": .circular, "continuous": .continuous])
    let corners: ValueType<CACornerMask> = .options(
      "corner",
      [
        "topLeft": .layerMinXMinYCorner, "topRight": .layerMaxXMinYCorner, "bottomLeft": .layerMinXMaxYCorner,
        "bottomRight": .layerMaxXMaxYCorner,
      ])
    return [
      .key("cornerRadius", .length) { $0.layer.cornerRadius = $1 },
      .key("cornerCurve", curves) { $0.layer.cornerCurve = $1 },
      .key("maskedCorners", corners) { $0.layer.maskedCorners = $1 },
      .key("masksToBounds", .bool) { $0.layer.masksToBounds = $1 },
      .key("borderWidth", .length) { $0.layer.borderWidth = $1 },
      .late("borderColor", .color) { $0.layer.borderColor = $0.layerColor($1) },
      .late("shadowColor", .color) { $0.layer.shadowColor = $0.layerColor($1) },
      .key("shadowOpacity", .fraction) { $0.layer.shadowOpacity = Float($1) },
      .key("shadowOffset", .offset) { $0.layer.shadowOffset = $1 },
      .key("shadowRadius", .length) { $0.layer.shadowRadius = $1 },
      .key("zPosition", .number) { $0.layer.zPosition = $1 },
    ]
  }

  fileprivate static var accessibility: [Self] {
    let traits: ValueType<UIAccessibilityTraits> = .options(
      "accessibility trait",
      [
        "button": .button, "link": .link, "header": .header, "image": .image, "selected": .selected,
        "staticText": .staticText, "searchField": .searchField, "adjustable": .adjustable, "notEnabled": .notEnabled,
      ])
    let rule: ValueType<String> = .constant(.choice(LintSettings.rules)) {
      try $0.choice("lint rule", among: LintSettings.rules.map { ($0, $0) })
    }
    return [
      .key("accessibilityIdentifier", .string) { $0.accessibilityIdentifier = $1 },
      .key("accessibilityLabel", .text) { $0.accessibilityLabel = $1 },
      .key("accessibilityHint", .text) { $0.accessibilityHint = $1 },
      .key("accessibilityValue", .text) { $0.accessibilityValue = $1 },
      .key("accessibilityTraits", traits) { $0.accessibilityTraits = $1 },
      .key("isAccessibilityElement", .bool) { $0.isAccessibilityElement = $1 },
      .key("accessibilityElementsHidden", .bool) { $0.accessibilityElementsHidden = $1 },
      .key("waivedLintRules", .list(of: rule)) { $0.waivedLintRules = $1 },
    ]
  }
}

extension ValueType where Value == CGAffineTransform {
  /// Scales, then rotates, then moves.
  fileprivate static let transform: Self = object(
    "transform",
    [
      .key("translation", .point) { $0 = $0.translatedBy(x: $1.x, y: $1.y) },
      .key("rotation", .number) { $0 = $0.rotated(by: $1 * .pi / 180) },
      .key("scale", ValueType<CGFloat>.number.map { CGPoint(x: $0, y: $0) }.or(.point) { $0.asSequence != nil }) {
        $0 = $0.scaledBy(x: $1.x, y: $1.y)
      },
    ], make: { .identity })
}
