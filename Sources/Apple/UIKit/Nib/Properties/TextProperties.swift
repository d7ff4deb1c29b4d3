import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum TextProperties {
  static func apply(_ value: NibValue, to label: UILabel) throws -> Bool {
    switch value.name {
    case "text": label.text = try value.text()
    case "attributedText": label.attributedText = try value.attributedString()
    case "fontDescription": label.font = try value.font()
    case "textColor": label.textColor = try value.color() ?? .label
    case "highlightedColor": label.highlightedTextColor = try value.color()
    case "textAlignment": label.textAlignment = try value.textAlignment()
    case "lineBreakMode": label.lineBreakMode = try value.lineBreakMode()
    case "numberOfLines": label.numberOfLines = try value.integer()
    case "baselineAdjustment":
      label.baselineAdjustment = try value.choice([
        "alignBaselines": .alignBaselines, "alignCenters": .alignCenters, "none": UIBaselineAdjustment.none,
      ])
    case "adjustsFontSizeToFit": label.adjustsFontSizeToFitWidth = try value.bool()
    case "minimumScaleFactor": label.minimumScaleFactor = try value.number()
    case "adjustsLetterSpacingToFitWidth": label.allowsDefaultTighteningForTruncation = try value.bool()
    case "adjustsFontForContentSizeCategory": label.adjustsFontForContentSizeCategory = try value.bool()
    case "preferredMaxLayoutWidth": label.preferredMaxLayoutWidth = try value.number()
    case "enabled": label.isEnabled = try value.bool()
    case "highlighted": label.isHighlighted = try value.bool()
    case "shadowColor": label.shadowColor = try value.color()
    case "shadowOffset": label.shadowOffset = try value.size()
    case "minimumFontSize", "showsExpansionTextWhenTruncated": break
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to field: UITextField) throws -> Bool {
    switch value.name {
    case "text": field.text = try value.text()
    case "attributedText": field.attributedText = try value.attributedString()
    case "placeholder": field.placeholder = try value.text()
    case "fontDescription": field.font = try value.font()
    case "textColor": field.textColor = try value.color() ?? .label
    case "textAlignment": field.textAlignment = try value.textAlignment()
    case "borderStyle":
      field.borderStyle = try value.choice([
        "none": UITextField.BorderStyle.none, "line": .line, "bezel": .bezel, "roundedRect": .roundedRect,
      ])
    case "clearButtonMode":
      field.clearButtonMode = try value.choice([
        "never": .never, "whileEditing": .whileEditing, "unlessEditing": .unlessEditing, "always": .always,
      ])
    case "background": field.background = try value.image()
    case "disabledBackground": field.disabledBackground = try value.image()
    case "adjustsFontSizeToFit": field.adjustsFontSizeToFitWidth = try value.bool()
    case "minimumFontSize": field.minimumFontSize = try value.number()
    case "adjustsFontForContentSizeCategory": field.adjustsFontForContentSizeCategory = try value.bool()
    case "textInputTraits": field.isSecureTextEntry = try value.element().flag("secureTextEntry")
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to view: UITextView) throws -> Bool {
    switch value.name {
    case "text": view.text = try value.text() ?? ""
    case "attributedText": view.attributedText = try value.attributedString()
    case "fontDescription": view.font = try value.font()
    case "textColor": view.textColor = try value.color()
    case "textAlignment": view.textAlignment = try value.textAlignment()
    case "editable": view.isEditable = try value.bool()
    case "selectable": view.isSelectable = try value.bool()
    case "adjustsFontForContentSizeCategory": view.adjustsFontForContentSizeCategory = try value.bool()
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
