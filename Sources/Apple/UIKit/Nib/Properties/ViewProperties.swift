import Foundation
import SnapInterfaceBuilder
import SnapModel

/// Each function here and beside it applies one property and says whether it knew the name.
@MainActor enum ViewProperties {
  /// Tries the view's own class first, then each class above it.
  static func apply(_ value: NibValue, to view: UIView) throws -> Bool {
    if try applyOwn(value, to: view) { return true }
    if let control = view as? UIControl, try ControlProperties.apply(value, toAny: control) { return true }
    if let scrollView = view as? UIScrollView, try apply(value, toAny: scrollView) { return true }
    return try apply(value, toAny: view)
  }

  /// Sets what an attribute's absence means in a document, where that differs from a view made in code.
  static func applyDefaults(of element: InterfaceElement, to view: UIView) {
    view.clipsToBounds = false
    view.isUserInteractionEnabled = true
    view.setContentHuggingPriority(.defaultLow, for: .horizontal)
    view.setContentHuggingPriority(.defaultLow, for: .vertical)
    switch view {
    case let label as UILabel:
      label.textAlignment = .left
      label.lineBreakMode = .byWordWrapping
      label.adjustsFontSizeToFitWidth = element["minimumScaleFactor"] != nil || element["minimumFontSize"] != nil
    case let field as UITextField:
      field.textAlignment = .left
      field.adjustsFontSizeToFitWidth = element["minimumFontSize"] != nil
    case let textView as UITextView:
      textView.textAlignment = .left
      textView.backgroundColor = nil
    case let table as UITableView:
      table.separatorStyle = .none
      table.estimatedRowHeight = 0
    case let collection as UICollectionView: collection.backgroundColor = nil
    case let indicator as UIActivityIndicatorView: indicator.hidesWhenStopped = false
    default: break
    }
  }

  /// Applies what depends on other properties, once those are set.
  static func finish(_ element: InterfaceElement, on view: UIView) {
    switch view {
    case let label as UILabel:
      if let size = element.number("minimumFontSize") { label.minimumScaleFactor = size / label.font.pointSize }
    case let control as UIControl: ControlProperties.finish(element, on: control)
    default: break
    }
  }

  private static func applyOwn(_ value: NibValue, to view: UIView) throws -> Bool {
    switch view {
    case let label as UILabel: try TextProperties.apply(value, to: label)
    case let stack as UIStackView: try apply(value, toStack: stack)
    case let imageView as UIImageView: try apply(value, toImageView: imageView)
    case let button as UIButton: try ButtonProperties.apply(value, to: button)
    case let field as UITextField: try TextProperties.apply(value, to: field)
    case let textView as UITextView: try TextProperties.apply(value, to: textView)
    case let control as UIControl: try ControlProperties.apply(value, to: control)
    case let cell as UITableViewCell: try ListProperties.apply(value, to: cell)
    case let table as UITableView: try ListProperties.apply(value, to: table)
    case let collection as UICollectionView: try ListProperties.apply(value, to: collection)
    case let cell as UICollectionViewCell: try value.loadContentView(cell.contentView)
    case let indicator as UIActivityIndicatorView: try ControlProperties.apply(value, to: indicator)
    case let progress as UIProgressView: try ControlProperties.apply(value, to: progress)
    case let effectView as UIVisualEffectView: try apply(value, toEffectView: effectView)
    case let bar as UINavigationBar: try BarProperties.apply(value, to: bar)
    case let bar as UIToolbar: try BarProperties.apply(value, to: bar)
    case let bar as UITabBar: try BarProperties.apply(value, to: bar)
    case let bar as UISearchBar: try BarProperties.apply(value, to: bar)
    default: false
    }
  }

  private static func apply(_ value: NibValue, toAny view: UIView) throws -> Bool {
    switch value.name {
    case "contentMode": view.contentMode = try value.contentMode()
    case "backgroundColor": view.backgroundColor = try value.color()
    case "tintColor": view.tintColor = try value.color()
    case "alpha": view.alpha = try value.number()
    case "hidden": view.isHidden = try value.bool()
    case "tag": view.tag = try value.integer()
    case "clipsSubviews", "clipsToBounds": view.clipsToBounds = try value.bool()
    case "userInteractionEnabled": view.isUserInteractionEnabled = try value.bool()
    case "autoresizesSubviews": view.autoresizesSubviews = try value.bool()
    case "horizontalHuggingPriority": view.setContentHuggingPriority(try value.priority(), for: .horizontal)
    case "verticalHuggingPriority": view.setContentHuggingPriority(try value.priority(), for: .vertical)
    case "horizontalCompressionResistancePriority":
      view.setContentCompressionResistancePriority(try value.priority(), for: .horizontal)
    case "verticalCompressionResistancePriority":
      view.setContentCompressionResistancePriority(try value.priority(), for: .vertical)
    case "layoutMargins": view.layoutMargins = try value.insets()
    case "directionalLayoutMargins": view.directionalLayoutMargins = try value.directionalInsets()
    case "preservesSuperviewLayoutMargins": view.preservesSuperviewLayoutMargins = try value.bool()
    case "insetsLayoutMarginsFromSafeArea": view.insetsLayoutMarginsFromSafeArea = try value.bool()
    case "layoutMarginsFollowReadableWidth": view.insetState.followsReadableWidth = try value.bool()
    case "semanticContentAttribute":
      view.semanticContentAttribute = try value.choice([
        "unspecified": .unspecified, "playback": .playback, "spatial": .spatial, "forceLeftToRight": .forceLeftToRight,
        "forceRightToLeft": .forceRightToLeft,
      ])
    case "accessibilityConfiguration": try applyAccessibility(value, to: view)
    case "accessibilityIdentifier": view.accessibilityIdentifier = try value.string()
    case "accessibilityLabel": view.accessibilityLabel = try value.string()
    // A cell's content view names its cell.
    case "tableViewCell": break
    default: return false
    }
    return true
  }

  private static func applyAccessibility(_ value: NibValue, to view: UIView) throws {
    let element = try value.element()
    func text(_ name: String, key: String) -> String? {
      element.string(name).map { value.loader.translate($0, key: key, of: value.owner) }
    }
    view.accessibilityIdentifier = element.string("identifier")
    if let label = text("label", key: "accessibilityLabel") { view.accessibilityLabel = label }
    view.accessibilityHint = text("hint", key: "accessibilityHint")
    if let isElement = element.child(key: "isElement") { view.isAccessibilityElement = isElement.flag("value") }
    guard let saved = element.child(key: "traits") else { return }
    let traits: KeyValuePairs<String, UIAccessibilityTraits> = [
      "button": .button, "link": .link, "header": .header, "image": .image, "staticText": .staticText,
      "searchField": .searchField, "selected": .selected, "notEnabled": .notEnabled, "adjustable": .adjustable,
      "summaryElement": .summaryElement, "updatesFrequently": .updatesFrequently,
    ]
    view.accessibilityTraits = traits.reduce([]) { saved.flag($1.key) ? $0.union($1.value) : $0 }
  }

  private static func apply(_ value: NibValue, toStack stack: UIStackView) throws -> Bool {
    switch value.name {
    case "axis": stack.axis = try value.choice(["horizontal": .horizontal, "vertical": .vertical])
    case "spacing": stack.spacing = try value.number()
    case "spacingType":
      stack.spacing = try value.choice(["standard": UIStackView.spacingUseSystem, "explicit": stack.spacing])
    case "baselineRelativeArrangement": stack.isBaselineRelativeArrangement = try value.bool()
    case "layoutMarginsRelativeArrangement": stack.isLayoutMarginsRelativeArrangement = try value.bool()
    case "distribution":
      stack.distribution = try value.choice([
        "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
        "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
      ])
    case "alignment":
      stack.alignment = try value.choice([
        "fill": .fill, "top": .top, "leading": .leading, "center": .center, "bottom": .bottom, "trailing": .trailing,
        "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
      ])
    case "layoutMargins", "directionalLayoutMargins":
      // Interface Builder has no switch for this: giving a stack margins turns it on.
      stack.isLayoutMarginsRelativeArrangement = true
      return false
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toImageView view: UIImageView) throws -> Bool {
    switch value.name {
    case "image": view.image = try value.image()
    case "highlightedImage": view.highlightedImage = try value.image()
    case "highlighted": view.isHighlighted = try value.bool()
    case "preferredSymbolConfiguration": view.preferredSymbolConfiguration = try value.symbolConfiguration()
    case "adjustsImageSizeForAccessibilityContentSizeCategory":
      view.adjustsImageSizeForAccessibilityContentSizeCategory = try value.bool()
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toAny view: UIScrollView) throws -> Bool {
    switch value.name {
    case "scrollEnabled": view.isScrollEnabled = try value.bool()
    case "pagingEnabled": view.isPagingEnabled = try value.bool()
    case "alwaysBounceVertical": view.alwaysBounceVertical = try value.bool()
    case "alwaysBounceHorizontal": view.alwaysBounceHorizontal = try value.bool()
    case "contentInset": view.contentInset = try value.insets()
    case "contentSize": view.contentSize = try value.size()
    case "contentInsetAdjustmentBehavior":
      view.contentInsetAdjustmentBehavior = try value.choice([
        "automatic": .automatic, "scrollableAxes": .scrollableAxes, "never": .never, "always": .always,
      ])
    default: return false
    }
    return true
  }

  private static func apply(_ value: NibValue, toEffectView view: UIVisualEffectView) throws -> Bool {
    switch value.name {
    case "blurEffect": view.effect = try value.blurEffect()
    case "vibrancyEffect":
      let blur = try value.sibling("blurEffect", element: value.element().children.first).blurEffect()
      view.effect = UIVibrancyEffect(blurEffect: blur)
    default: return try value.loadContentView(view.contentView)
    }
    return true
  }
}

extension NibValue {
  /// Fills the content view that UIKit made, if that is what this value describes.
  func loadContentView(_ contentView: UIView) throws -> Bool {
    guard name == "contentView" else { return false }
    loader.configure(contentView, from: try element())
    return true
  }
}
