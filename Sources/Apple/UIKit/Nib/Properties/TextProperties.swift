import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum TextProperties {
  static func apply(_ value: NibValue, to label: UILabel) -> Bool {
    value.name == "minimumFontSize" || value.name == "showsExpansionTextWhenTruncated"
  }

  static func apply(_ value: NibValue, to field: UITextField) throws -> Bool {
    guard value.name == "textInputTraits" else { return false }
    field.isSecureTextEntry = try value.element().flag("secureTextEntry")
    return true
  }

  static func apply(_ value: NibValue, to view: UITextView) throws -> Bool {
    switch value.name {
    case "textInputTraits": break
    // Detected links are tinted on iOS, so this matters only for text that may hold one.
    case "dataDetectorTypes":
      let text = view.text ?? ""
      return view.isEditable || !["://", "www.", "@"].contains { text.contains($0) }
    default: return false
    }
    return true
  }
}
