import UIKit

extension ViewType {
  static let control: ViewType = ViewType("control", parent: .view, make: UIControl()) {
    let horizontal: ValueType<UIControl.ContentHorizontalAlignment> = .choice(
      "alignment",
      ["center": .center, "left": .left, "right": .right, "fill": .fill, "leading": .leading, "trailing": .trailing])
    let vertical: ValueType<UIControl.ContentVerticalAlignment> = .choice(
      "alignment", ["center": .center, "top": .top, "bottom": .bottom, "fill": .fill])
    return [
      .key("isEnabled", .bool) { $0.isEnabled = $1 },
      .key("isSelected", .bool) { $0.isSelected = $1 },
      .key("isHighlighted", .bool) { $0.isHighlighted = $1 },
      .key("contentHorizontalAlignment", horizontal) { $0.contentHorizontalAlignment = $1 },
      .key("contentVerticalAlignment", vertical) { $0.contentVerticalAlignment = $1 },
    ]
  }

  static let toggle: ViewType = ViewType("switch", parent: .control, make: UISwitch()) {
    [
      .key("isOn", .bool) { $0.isOn = $1 },
      .key("onTintColor", .color) { $0.onTintColor = $1 },
      .key("thumbTintColor", .color) { $0.thumbTintColor = $1 },
    ]
  }

  static let slider: ViewType = ViewType("slider", parent: .control, make: UISlider()) {
    [
      .key("minimumValue", .number) { $0.minimumValue = Float($1) },
      .key("maximumValue", .number) { $0.maximumValue = Float($1) },
      .key("value", .number) { $0.value = Float($1) },
      .key("minimumTrackTintColor", .color) { $0.minimumTrackTintColor = $1 },
      .key("maximumTrackTintColor", .color) { $0.maximumTrackTintColor = $1 },
      .key("thumbTintColor", .color) { $0.thumbTintColor = $1 },
      .key("minimumValueImage", .image) { $0.minimumValueImage = $1 },
      .key("maximumValueImage", .image) { $0.maximumValueImage = $1 },
    ]
  }

  static let stepper: ViewType = ViewType("stepper", parent: .control, make: UIStepper()) {
    [
      .key("minimumValue", .number) { $0.minimumValue = Double($1) },
      .key("maximumValue", .number) { $0.maximumValue = Double($1) },
      .key("wraps", .bool) { $0.wraps = $1 },
      .key("value", .number) { $0.value = Double($1) },
    ]
  }

  static let segmentedControl: ViewType = ViewType("segmentedControl", parent: .control, make: UISegmentedControl()) {
    let segment: ValueType<Any> = ValueType<String>.text.map { $0 as Any }.or(
      ValueType<UIImage>.image.map { $0 as Any }
    ) {
      $0.asMapping != nil && !$0.hasKey("key")
    }
    return [
      .key("segments", .list(of: segment)) { control, segments in
        control.removeAllSegments()
        for (index, segment) in segments.enumerated() {
          if let image = segment as? UIImage {
            control.insertSegment(with: image, at: index, animated: false)
          } else {
            control.insertSegment(withTitle: segment as? String, at: index, animated: false)
          }
        }
      },
      .key("selectedSegmentIndex", .integer(in: -1...1000)) { $0.selectedSegmentIndex = $1 },
      .key("selectedSegmentTintColor", .color) { $0.selectedSegmentTintColor = $1 },
      .key("apportionsSegmentWidthsByContent", .bool) { $0.apportionsSegmentWidthsByContent = $1 },
      .key("titleTextAttributes", .textAttributes) { $0.setTitleTextAttributes($1, for: .normal) },
      .key("selectedTitleTextAttributes", .textAttributes) { $0.setTitleTextAttributes($1, for: .selected) },
    ]
  }

  static let pageControl: ViewType = ViewType("pageControl", parent: .control, make: UIPageControl()) {
    [
      .key("numberOfPages", .count) { $0.numberOfPages = $1 },
      .key("currentPage", .count) { $0.currentPage = $1 },
      .key("hidesForSinglePage", .bool) { $0.hidesForSinglePage = $1 },
      .key("pageIndicatorTintColor", .color) { $0.pageIndicatorTintColor = $1 },
      .key("currentPageIndicatorTintColor", .color) { $0.currentPageIndicatorTintColor = $1 },
    ]
  }

  static let progressView: ViewType = ViewType("progressView", parent: .view, make: UIProgressView()) {
    [
      .key("progressViewStyle", .choice("style", ["default": UIProgressView.Style.default, "bar": .bar])) {
        $0.progressViewStyle = $1
      },
      .key("progress", .fraction) { $0.progress = Float($1) },
      .key("progressTintColor", .color) { $0.progressTintColor = $1 },
      .key("trackTintColor", .color) { $0.trackTintColor = $1 },
    ]
  }

  static let activityIndicatorView: ViewType = ViewType(
    "activityIndicatorView", parent: .view, make: spinningIndicator()
  ) {
    [
      .key("style", .choice("style", ["medium": UIActivityIndicatorView.Style.medium, "large": .large])) {
        $0.style = $1
      },
      .key("color", .color) { $0.color = $1 },
      .key("hidesWhenStopped", .bool) { $0.hidesWhenStopped = $1 },
      .key("isAnimating", .bool) { $1 ? $0.startAnimating() : $0.stopAnimating() },
    ]
  }

  static let visualEffectView: ViewType = ViewType(
    "visualEffectView", parent: .view, make: UIVisualEffectView(effect: UIBlurEffect(style: .regular))
  ) {
    let styles: ValueType<UIBlurEffect.Style> = .choice(
      "blur style",
      [
        "extraLight": .extraLight, "light": .light, "dark": .dark, "regular": .regular, "prominent": .prominent,
        "systemUltraThinMaterial": .systemUltraThinMaterial, "systemThinMaterial": .systemThinMaterial,
        "systemMaterial": .systemMaterial, "systemThickMaterial": .systemThickMaterial,
        "systemChromeMaterial": .systemChromeMaterial,
      ])
    return [.key("blurStyle", styles) { $0.effect = UIBlurEffect(style: $1) }]
  }.holdingSubviews { (view: UIVisualEffectView) in view.contentView }

  /// A stopped indicator hides, and a case that lists one means to see it.
  private static func spinningIndicator() -> UIActivityIndicatorView {
    let indicator = UIActivityIndicatorView(style: .medium)
    indicator.startAnimating()
    return indicator
  }
}
