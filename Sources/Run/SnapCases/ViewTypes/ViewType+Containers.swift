import UIKit

extension ViewType {
  static let stackView: ViewType = ViewType("stackView", parent: .view, make: UIStackView()) {
    let axes: ValueType<NSLayoutConstraint.Axis> = .choice("axis", ["horizontal": .horizontal, "vertical": .vertical])
    let alignments: ValueType<UIStackView.Alignment> = .choice(
      "alignment",
      [
        "fill": .fill, "leading": .leading, "top": .top, "center": .center, "trailing": .trailing, "bottom": .bottom,
        "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
      ])
    let distributions: ValueType<UIStackView.Distribution> = .choice(
      "distribution",
      [
        "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
        "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
      ])
    return [
      .key("axis", axes) { $0.axis = $1 },
      .key("alignment", alignments) { $0.alignment = $1 },
      .key("distribution", distributions) { $0.distribution = $1 },
      .key("spacing", .number) { $0.spacing = $1 },
      .key("isBaselineRelativeArrangement", .bool) { $0.isBaselineRelativeArrangement = $1 },
      .key("isLayoutMarginsRelativeArrangement", .bool) { $0.isLayoutMarginsRelativeArrangement = $1 },
    ]
  }

  static let scrollView: ViewType = ViewType("scrollView", parent: .view, make: UIScrollView()) {
    let behaviors: ValueType<UIScrollView.ContentInsetAdjustmentBehavior> = .choice(
      "inset adjustment",
      ["automatic": .automatic, "scrollableAxes": .scrollableAxes, "never": .never, "always": .always])
    return [
      .key("contentInsetAdjustmentBehavior", behaviors) { $0.contentInsetAdjustmentBehavior = $1 },
      .key("contentSize", .size) { $0.contentSize = $1 },
      .key("contentInset", .insets) { $0.contentInset = $1 },
      .key("contentOffset", .point) { $0.contentOffset = $1 },
      .key("isScrollEnabled", .bool) { $0.isScrollEnabled = $1 },
      .key("alwaysBounceVertical", .bool) { $0.alwaysBounceVertical = $1 },
      .key("alwaysBounceHorizontal", .bool) { $0.alwaysBounceHorizontal = $1 },
    ]
  }

  static let gradientView: ViewType = ViewType("gradientView", parent: .view, make: GradientView()) {
    let kinds: ValueType<CAGradientLayerType> = .choice(
      "gradient type", ["axial": .axial, "radial": .radial, "conic": .conic])
    return [
      .late("colors", .list(of: .color)) { view, colors in view.gradient?.colors = colors.map(view.layerColor) },
      .key("locations", .list(of: .fraction)) { $0.gradient?.locations = $1.map { NSNumber(value: Double($0)) } },
      .key("startPoint", .point) { $0.gradient?.startPoint = $1 },
      .key("endPoint", .point) { $0.gradient?.endPoint = $1 },
      .key("gradientType", kinds) { $0.gradient?.type = $1 },
    ]
  }

  /// Interface Builder's names for views that cannot be drawn here, and one for any other.
  static let standIns: [ViewType] = [
    ("standIn", "View"), ("wkWebView", "Web view"), ("mapView", "Map"), ("mtkView", "Metal view"),
    ("sceneKitView", "SceneKit view"), ("skView", "SpriteKit view"),
  ].map { name, defaultTitle in
    let title = Argument("title", .string)
    return ViewType(name, UIStandInView.self, parent: .view) { fields in
      let makeTitle = try title.read(fields, default: defaultTitle)
      return { UIStandInView(title: try makeTitle($0)) }
    } properties: {
      [.argument(title)]
    }
  }
}

private final class GradientView: UIView {
  override class var layerClass: AnyClass { CAGradientLayer.self }

  var gradient: CAGradientLayer? { layer as? CAGradientLayer }
}
