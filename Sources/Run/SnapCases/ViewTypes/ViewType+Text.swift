import UIKit

extension ViewType {
  static let label: ViewType = ViewType("label", parent: .view, make: UILabel()) {
    Property.keys(of: PropertyCatalogs.label)
  }

  static let textField: ViewType = ViewType("textField", parent: .control, make: UITextField()) {
    Property.keys(
      of: PropertyCatalogs.textField,
      own: [
        .key("leftView", .view) { ($0.leftView, $0.leftViewMode) = ($1, .always) },
        .key("rightView", .view) { ($0.rightView, $0.rightViewMode) = ($1, .always) },
        .late("isFirstResponder", .bool) { if $1 { _ = $0.becomeFirstResponder() } },
      ])
  }

  static let textView: ViewType = ViewType("textView", parent: .scrollView, make: UITextView()) {
    Property.keys(
      of: PropertyCatalogs.textView,
      own: [
        .late("isFirstResponder", .bool) { if $1 { _ = $0.becomeFirstResponder() } }
      ])
  }
}
