import SnapRunner
import UIKit

extension ViewType {
  static let view: ViewType = ViewType("view", parent: nil, make: UIView()) {
    Property.keys(of: PropertyCatalogs.view, own: Property.ownForms)
      .inserting([.customSpacingAfter], before: "overrideUserInterfaceStyle")
      .inserting(Property.layerKeys, before: "accessibilityIdentifier")
  }

  static let imageView: ViewType = ViewType("imageView", parent: .view, make: UIImageView()) {
    Property.keys(of: PropertyCatalogs.imageView)
  }
}

extension Property where Target == UIView {
  fileprivate static var ownForms: [Self] {
    let masks: ValueType<UIView.AutoresizingMask> = .options(
      Choices(
        "autoresizing option",
        [
          "flexibleWidth": .flexibleWidth, "flexibleHeight": .flexibleHeight, "flexibleLeftMargin": .flexibleLeftMargin,
          "flexibleRightMargin": .flexibleRightMargin, "flexibleTopMargin": .flexibleTopMargin,
          "flexibleBottomMargin": .flexibleBottomMargin,
        ]))
    let traits: ValueType<UIAccessibilityTraits> = .options(.accessibilityTrait)
    let rule: ValueType<String> = .constant(.choice(LintSettings.rules)) {
      try $0.choice("lint rule", among: LintSettings.rules.map { ($0, $0) })
    }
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
      .key("accessibilityTraits", traits) { $0.accessibilityTraits = $1 },
      .key("waivedLintRules", .list(of: rule)) { $0.waivedLintRules = $1 },
    ]
  }

  fileprivate static var customSpacingAfter: Self {
    .late("customSpacingAfter", .number) { view, spacing in
      guard let stack = view.superview as? UIStackView else {
        return view.report(.ignoredProperty, "'customSpacingAfter' applies only inside a stack view")
      }
      stack.setCustomSpacing(spacing, after: view)
    }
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
