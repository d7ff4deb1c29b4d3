import UIKit

extension ViewType {
  static let stackView: ViewType = ViewType("stackView", parent: .view, make: UIStackView()) {
    Property.keys(of: PropertyCatalogs.stackView)
  }

  static let scrollView: ViewType = ViewType("scrollView", parent: .view, make: UIScrollView()) {
    Property.keys(of: PropertyCatalogs.scrollView)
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
