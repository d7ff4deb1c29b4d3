import UIKit

extension ViewType {
  static let button: ViewType = ViewType("button", UIButton.self, parent: .control) { fields in
    let makeType = try buttonType.read(fields, default: .system)
    return { UIButton(type: try makeType($0)) }
  } properties: {
    let own: [Property<UIButton>] = [
      .argument(buttonType),
      .key("configuration", .buttonConfiguration) { $0.configuration = $1 },
    ]
    let shorthands: [Property<UIButton>] = [
      .key("font", .font) { $0.setTitleFont($1) },
      .key("numberOfLines", .count) { $0.titleLabel?.numberOfLines = $1 },
      .key("title", .text) { $0.setTitle($1, for: .normal) },
      .key("attributedTitle", .attributedText) { $0.setAttributedTitle($1, for: .normal) },
      .key("titleColor", .color) { $0.setTitleColor($1, for: .normal) },
      .key("image", .image) { $0.setImage($1, for: .normal) },
      .key("backgroundImage", .image) { $0.setBackgroundImage($1, for: .normal) },
    ]
    return Property.keys(of: PropertyCatalogs.button, own: own).inserting(shorthands, before: "contentEdgeInsets")
  }

  private static let buttonType: Argument<UIButton.ButtonType> = Argument("buttonType", .choice(.buttonType))
}

extension UIButton {
  fileprivate func setTitleFont(_ font: UIFont) {
    guard configuration != nil else {
      titleLabel?.font = font
      return
    }
    configuration?.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { attributes in
      var attributes = attributes
      attributes.font = font
      return attributes
    }
  }
}

extension ValueType where Value == UIButton.Configuration {
  fileprivate static let buttonConfiguration: Self = {
    let style = Argument<Value>("style", .choice(.buttonStyle))
    let radius: [Property<Value>] = [
      .key("cornerRadius", .length) { ($0.background.cornerRadius, $0.cornerStyle) = ($1, .fixed) }
    ]
    let stroke: [Property<Value>] = [
      .key("strokeColor", .color) { $0.background.strokeColor = $1 },
      .key("strokeWidth", .length) { $0.background.strokeWidth = $1 },
    ]
    let properties = Property.keys(of: PropertyCatalogs.buttonConfiguration, own: [.argument(style)])
      .inserting(radius, before: "cornerStyle")
      .inserting(stroke, before: "showsActivityIndicator")
    return style.type.or(object("configuration", properties) { try style.read($0, default: .plain()) })
  }()
}
