import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum ButtonProperties {
  static func apply(_ value: NibValue, to button: UIButton) throws -> Bool {
    switch value.name {
    case "buttonType":
      button.buttonType = try value.choice([
        "custom": .custom, "system": .system, "roundedRect": .system, "detailDisclosure": .detailDisclosure,
        "infoLight": .infoLight, "infoDark": .infoDark, "contactAdd": .contactAdd, "close": .close,
      ])
    case "state": try applyState(value, to: button)
    case "configuration": button.configuration = try configuration(value)
    case "fontDescription": button.titleLabel?.font = try value.font()
    case "lineBreakMode": button.titleLabel?.lineBreakMode = try value.lineBreakMode()
    case "titleShadowOffset": button.titleLabel?.shadowOffset = try value.size()
    case "contentEdgeInsets": button.contentEdgeInsets = try value.insets()
    case "titleEdgeInsets": button.titleEdgeInsets = try value.insets()
    case "imageEdgeInsets": button.imageEdgeInsets = try value.insets()
    case "adjustsImageWhenDisabled": button.adjustsImageWhenDisabled = try value.bool()
    case "adjustsImageSizeForAccessibilityContentSizeCategory":
      button.adjustsImageSizeForAccessibilityContentSizeCategory = try value.bool()
    case "role":
      button.role = try value.choice([
        "normal": .normal, "primary": .primary, "cancel": .cancel, "destructive": .destructive,
      ])
    default: return false
    }
    return true
  }

  private static func applyState(_ saved: NibValue, to button: UIButton) throws {
    let element = try saved.element()
    let name = element.key ?? "normal"
    let state: UIControl.State = try saved.sibling("state", attribute: name).choice([
      "normal": .normal, "highlighted": .highlighted, "selected": .selected, "disabled": .disabled, "focused": .focused,
    ])
    // Xcode keeps the title "Button" behind a configuration, and leaves it out of the app.
    if state == .normal, saved.owner.child(key: "configuration") != nil { return }
    try saved.eachProperty { value in
      switch value.name {
      case "title": button.setTitle(try value.text(key: name + "Title"), for: state)
      case "attributedTitle": button.setAttributedTitle(try value.attributedString(), for: state)
      case "titleColor": button.setTitleColor(try value.color(), for: state)
      case "titleShadowColor": button.setTitleShadowColor(try value.color(), for: state)
      case "image": button.setImage(try value.image(in: element), for: state)
      case "backgroundImage": button.setBackgroundImage(try value.image(in: element), for: state)
      case "preferredSymbolConfiguration":
        button.setPreferredSymbolConfiguration(try value.symbolConfiguration(), forImageIn: state)
      default: return false
      }
      return true
    }
  }

  private static func configuration(_ saved: NibValue) throws -> UIButton.Configuration {
    let element = try saved.element()
    var configuration: UIButton.Configuration = try saved.sibling("style", attribute: element["style"] ?? "plain")
      .choice(["plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled()])
    try saved.eachProperty { value in
      switch value.name {
      case "style": break
      case "title": configuration.title = try value.text(key: "configuration.title")
      case "subtitle": configuration.subtitle = try value.text(key: "configuration.subtitle")
      case "attributedTitle":
        guard let title = try value.attributedString(), title.length > 0 else { break }
        configuration.title = title.string
        configuration.titleFont = title.attribute(.font, at: 0, effectiveRange: nil) as? UIFont
        return try value.element().children.count == 1
      case "titleFontDescription": configuration.titleFont = try value.font()
      case "subtitleFontDescription": configuration.subtitleFont = try value.font()
      case "image": configuration.image = try value.image(in: element)
      case "preferredSymbolConfigurationForImage":
        configuration.preferredSymbolConfigurationForImage = try value.symbolConfiguration()
      case "baseForegroundColor": configuration.baseForegroundColor = try value.color()
      case "baseBackgroundColor": configuration.baseBackgroundColor = try value.color()
      case "background": try applyBackground(value, to: &configuration.background)
      case "contentInsets": configuration.contentInsets = try value.directionalInsets()
      case "imagePadding": configuration.imagePadding = try value.number()
      case "titlePadding": configuration.titlePadding = try value.number()
      case "showsActivityIndicator": configuration.showsActivityIndicator = try value.bool()
      case "titleLineBreakMode": configuration.titleLineBreakMode = try value.lineBreakMode()
      case "subtitleLineBreakMode": configuration.subtitleLineBreakMode = try value.lineBreakMode()
      case "imagePlacement":
        configuration.imagePlacement = try value.choice([
          "leading": .leading, "trailing": .trailing, "top": .top, "bottom": .bottom,
        ])
      case "titleAlignment":
        configuration.titleAlignment = try value.choice([
          "automatic": .automatic, "leading": .leading, "center": .center, "trailing": .trailing,
        ])
      case "buttonSize":
        configuration.buttonSize = try value.choice([
          "mini": .mini, "small": .small, "medium": .medium, "large": .large,
        ])
      case "cornerStyle":
        configuration.cornerStyle = try value.choice([
          "fixed": .fixed, "dynamic": .dynamic, "small": .small, "medium": .medium, "large": .large,
          "capsule": .capsule,
        ])
      default: return false
      }
      return true
    }
    return configuration
  }

  static func applyBackground(_ saved: NibValue, to background: inout UIBackgroundConfiguration) throws {
    let element = try saved.element()
    try saved.eachProperty { value in
      switch value.name {
      case "cornerRadius": background.cornerRadius = try value.number()
      case "backgroundColor": background.backgroundColor = try value.color()
      case "backgroundInsets": background.backgroundInsets = try value.directionalInsets()
      case "strokeColor": background.strokeColor = try value.color()
      case "strokeWidth": background.strokeWidth = try value.number()
      case "strokeOutset": background.strokeOutset = try value.number()
      case "image": background.image = try value.image(in: element)
      case "imageContentMode": background.imageContentMode = try value.contentMode()
      default: return false
      }
      return true
    }
  }
}
