import UIKit

extension ViewType {
  static let control: ViewType = ViewType("control", parent: .view, make: UIControl()) {
    Property.keys(of: PropertyCatalogs.control)
  }

  static let toggle: ViewType = ViewType("switch", parent: .control, make: UISwitch()) {
    Property.keys(of: PropertyCatalogs.toggle)
  }

  static let slider: ViewType = ViewType("slider", parent: .control, make: UISlider()) {
    Property.keys(of: PropertyCatalogs.slider)
  }

  static let stepper: ViewType = ViewType("stepper", parent: .control, make: UIStepper()) {
    Property.keys(of: PropertyCatalogs.stepper)
  }

  static let segmentedControl: ViewType = ViewType("segmentedControl", parent: .control, make: UISegmentedControl()) {
    let segment: ValueType<Any> = ValueType<String>.text.map { $0 as Any }.or(
      ValueType<UIImage>.image.map { $0 as Any }
    ) {
      $0.asMapping != nil && !$0.hasKey("key")
    }
    let own: [Property<UISegmentedControl>] = [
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
      .key("titleTextAttributes", .textAttributes) { $0.setTitleTextAttributes($1, for: .normal) },
      .key("selectedTitleTextAttributes", .textAttributes) { $0.setTitleTextAttributes($1, for: .selected) },
    ]
    return Property.keys(of: PropertyCatalogs.segmentedControl, own: own)
  }

  static let pageControl: ViewType = ViewType("pageControl", parent: .control, make: UIPageControl()) {
    Property.keys(of: PropertyCatalogs.pageControl)
  }

  static let progressView: ViewType = ViewType("progressView", parent: .view, make: UIProgressView()) {
    Property.keys(of: PropertyCatalogs.progressView)
  }

  static let activityIndicatorView: ViewType = ViewType(
    "activityIndicatorView", parent: .view, make: spinningIndicator()
  ) {
    Property.keys(
      of: PropertyCatalogs.activityIndicatorView,
      own: [
        .key("isAnimating", .bool) { $1 ? $0.startAnimating() : $0.stopAnimating() }
      ])
  }

  static let visualEffectView: ViewType = ViewType(
    "visualEffectView", parent: .view, make: UIVisualEffectView(effect: UIBlurEffect(style: .regular))
  ) {
    let styles: ValueType<UIGlassEffect.Style> = .choice("glass style", ["regular": .regular, "clear": .clear])
    return [
      .key("blurStyle", .choice(.blurStyle)) { $0.effect = UIBlurEffect(style: $1) },
      .key("glassStyle", styles) { $0.effect = UIGlassEffect(style: $1) },
      .key("glassTintColor", .color) { view, color in
        let glass = view.effect as? UIGlassEffect ?? UIGlassEffect()
        glass.tintColor = color
        view.effect = glass
      },
    ]
  }.holdingSubviews { (view: UIVisualEffectView) in view.contentView }

  /// A stopped indicator hides, and a case that lists one means to see it.
  private static func spinningIndicator() -> UIActivityIndicatorView {
    let indicator = UIActivityIndicatorView(style: .medium)
    indicator.startAnimating()
    return indicator
  }
}
