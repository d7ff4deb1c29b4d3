import UIKit

extension ViewType {
  static let button: ViewType = ViewType("button", UIButton.self, parent: .control) { fields in
    let makeType = try buttonType.read(fields, default: .system)
    return { UIButton(type: try makeType($0)) }
  } properties: {
    [
      .argument(buttonType),
      .key("configuration", .buttonConfiguration) { $0.configuration = $1 },
      .key("font", .font) { $0.setTitleFont($1) },
      .key("numberOfLines", .count) { $0.titleLabel?.numberOfLines = $1 },
      .key("title", .text) { $0.setTitle($1, for: .normal) },
      .key("attributedTitle", .attributedText) { $0.setAttributedTitle($1, for: .normal) },
      .key("titleColor", .color) { $0.setTitleColor($1, for: .normal) },
      .key("image", .image) { $0.setImage($1, for: .normal) },
      .key("backgroundImage", .image) { $0.setBackgroundImage($1, for: .normal) },
      .key("contentEdgeInsets", .insets) { $0.contentEdgeInsets = $1 },
      .key("titleEdgeInsets", .insets) { $0.titleEdgeInsets = $1 },
      .key("imageEdgeInsets", .insets) { $0.imageEdgeInsets = $1 },
    ]
  }

  private static let buttonType: Argument<UIButton.ButtonType> = Argument(
    "buttonType",
    .choice(
      "button type",
      [
        "system": .system, "custom": .custom, "detailDisclosure": .detailDisclosure, "infoLight": .infoLight,
        "infoDark": .infoDark, "contactAdd": .contactAdd, "close": .close,
      ]))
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
    let style = Argument<Value>(
      "style", .choice("button style", ["plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled()]))
    let sizes: ValueType<Value.Size> = .choice(
      "button size", ["mini": .mini, "small": .small, "medium": .medium, "large": .large])
    let corners: ValueType<Value.CornerStyle> = .choice(
      "corner style",
      ["fixed": .fixed, "dynamic": .dynamic, "small": .small, "medium": .medium, "large": .large, "capsule": .capsule])
    let edges: ValueType<NSDirectionalRectEdge> = .choice(
      "edge", ["top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing])
    let alignments: ValueType<Value.TitleAlignment> = .choice(
      "title alignment", ["automatic": .automatic, "leading": .leading, "center": .center, "trailing": .trailing])
    let properties: [Property<Value>] = [
      .argument(style),
      .key("buttonSize", sizes) { $0.buttonSize = $1 },
      .key("cornerRadius", .length) { ($0.background.cornerRadius, $0.cornerStyle) = ($1, .fixed) },
      .key("cornerStyle", corners) { $0.cornerStyle = $1 },
      .key("title", .text) { $0.title = $1 },
      .key("subtitle", .text) { $0.subtitle = $1 },
      .key("titleAlignment", alignments) { $0.titleAlignment = $1 },
      .key("titlePadding", .number) { $0.titlePadding = $1 },
      .key("image", .image) { $0.image = $1 },
      .key("imagePlacement", edges) { $0.imagePlacement = $1 },
      .key("imagePadding", .number) { $0.imagePadding = $1 },
      .key("contentInsets", .directionalInsets) { $0.contentInsets = $1 },
      .key("baseForegroundColor", .color) { $0.baseForegroundColor = $1 },
      .key("baseBackgroundColor", .color) { $0.baseBackgroundColor = $1 },
      .key("strokeColor", .color) { $0.background.strokeColor = $1 },
      .key("strokeWidth", .length) { $0.background.strokeWidth = $1 },
      .key("showsActivityIndicator", .bool) { $0.showsActivityIndicator = $1 },
    ]
    return style.type.or(object("configuration", properties) { try style.read($0, default: .plain()) })
  }()
}
