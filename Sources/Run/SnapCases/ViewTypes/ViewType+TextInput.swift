import UIKit

extension ViewType {
  static let textField: ViewType = ViewType("textField", parent: .control, make: UITextField()) {
    let borders: ValueType<UITextField.BorderStyle> = .choice(
      "border style", ["none": .none, "line": .line, "bezel": .bezel, "roundedRect": .roundedRect])
    let modes: ValueType<UITextField.ViewMode> = .choice(
      "view mode", ["never": .never, "whileEditing": .whileEditing, "unlessEditing": .unlessEditing, "always": .always])
    return [
      .key("font", .font) { $0.font = $1 },
      .key("textColor", .color) { $0.textColor = $1 },
      .key("textAlignment", .textAlignment) { $0.textAlignment = $1 },
      .key("borderStyle", borders) { $0.borderStyle = $1 },
      .key("isSecureTextEntry", .bool) { $0.isSecureTextEntry = $1 },
      .key("adjustsFontSizeToFitWidth", .bool) { $0.adjustsFontSizeToFitWidth = $1 },
      .key("minimumFontSize", .length) { $0.minimumFontSize = $1 },
      .key("text", .text) { $0.text = $1 },
      .key("attributedText", .attributedText) { $0.attributedText = $1 },
      .key("placeholder", .text) { $0.placeholder = $1 },
      .key("attributedPlaceholder", .attributedText) { $0.attributedPlaceholder = $1 },
      .key("clearButtonMode", modes) { $0.clearButtonMode = $1 },
      .key("leftView", .view) { ($0.leftView, $0.leftViewMode) = ($1, .always) },
      .key("leftViewMode", modes) { $0.leftViewMode = $1 },
      .key("rightView", .view) { ($0.rightView, $0.rightViewMode) = ($1, .always) },
      .key("rightViewMode", modes) { $0.rightViewMode = $1 },
      .late("isFirstResponder", .bool) { if $1 { _ = $0.becomeFirstResponder() } },
    ]
  }

  static let textView: ViewType = ViewType("textView", parent: .scrollView, make: UITextView()) {
    [
      .key("font", .font) { $0.font = $1 },
      .key("textColor", .color) { $0.textColor = $1 },
      .key("textAlignment", .textAlignment) { $0.textAlignment = $1 },
      .key("textContainerInset", .insets) { $0.textContainerInset = $1 },
      .key("lineFragmentPadding", .length) { $0.textContainer.lineFragmentPadding = $1 },
      .key("isEditable", .bool) { $0.isEditable = $1 },
      .key("text", .text) { $0.text = $1 },
      .key("attributedText", .attributedText) { $0.attributedText = $1 },
      .late("isFirstResponder", .bool) { if $1 { _ = $0.becomeFirstResponder() } },
    ]
  }
}
