import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum BarProperties {
  static func apply(_ value: NibValue, to bar: UINavigationBar) throws -> Bool {
    switch value.name {
    case "barStyle": bar.barStyle = try value.barStyle()
    case "translucent": bar.isTranslucent = try value.bool()
    case "barTintColor": bar.barTintColor = try value.color()
    case "largeTitles": bar.prefersLargeTitles = try value.bool()
    case "shadowImage": bar.shadowImage = try value.image()
    case "backIndicatorImage": bar.backIndicatorImage = try value.image()
    case "titleTextAttributes": bar.titleTextAttributes = try value.textAttributes()
    case "largeTitleTextAttributes": bar.largeTitleTextAttributes = try value.textAttributes()
    case "standardAppearance": bar.standardAppearance = try configure(UINavigationBarAppearance(), from: value)
    case "compactAppearance": bar.compactAppearance = try configure(UINavigationBarAppearance(), from: value)
    case "scrollEdgeAppearance": bar.scrollEdgeAppearance = try configure(UINavigationBarAppearance(), from: value)
    case "compactScrollEdgeAppearance":
      bar.compactScrollEdgeAppearance = try configure(UINavigationBarAppearance(), from: value)
    case "items": bar.items = try value.element().children.map { value.loader.configure(UINavigationItem(), from: $0) }
    case "backIndicatorTransitionMaskImage": break
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to bar: UIToolbar) throws -> Bool {
    switch value.name {
    case "barStyle": bar.barStyle = try value.barStyle()
    case "translucent": bar.isTranslucent = try value.bool()
    case "barTintColor": bar.barTintColor = try value.color()
    case "standardAppearance": bar.standardAppearance = try configure(UIToolbarAppearance(), from: value)
    case "compactAppearance": bar.compactAppearance = try configure(UIToolbarAppearance(), from: value)
    case "scrollEdgeAppearance": bar.scrollEdgeAppearance = try configure(UIToolbarAppearance(), from: value)
    case "items": bar.items = try value.barButtonItems()
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to bar: UITabBar) throws -> Bool {
    switch value.name {
    case "barStyle": bar.barStyle = try value.barStyle()
    case "translucent": bar.isTranslucent = try value.bool()
    case "barTintColor": bar.barTintColor = try value.color()
    case "selectedImageTintColor": bar.tintColor = try value.color()
    case "unselectedItemTintColor": bar.unselectedItemTintColor = try value.color()
    case "backgroundImage": bar.backgroundImage = try value.image()
    case "shadowImage": bar.shadowImage = try value.image()
    case "standardAppearance": bar.standardAppearance = try configure(UITabBarAppearance(), from: value)
    case "scrollEdgeAppearance": bar.scrollEdgeAppearance = try configure(UITabBarAppearance(), from: value)
    case "items": bar.items = try value.element().children.map(value.loader.tabBarItem)
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to bar: UISearchBar) throws -> Bool {
    switch value.name {
    case "text": bar.text = try value.text()
    case "placeholder": bar.placeholder = try value.text()
    case "prompt": bar.prompt = try value.text()
    case "barStyle": bar.barStyle = try value.barStyle()
    case "translucent": bar.isTranslucent = try value.bool()
    case "barTintColor": bar.barTintColor = try value.color()
    case "backgroundImage": bar.backgroundImage = try value.image()
    case "searchBarStyle":
      bar.searchBarStyle = try value.choice(["default": .default, "prominent": .prominent, "minimal": .minimal])
    case "showsCancelButton": bar.showsCancelButton = try value.bool()
    case "showsBookmarkButton": bar.showsBookmarkButton = try value.bool()
    case "showsSearchResultsButton": bar.showsSearchResultsButton = try value.bool()
    case "showsScopeBar": bar.showsScopeBar = try value.bool()
    case "scopeButtonTitles":
      bar.scopeButtonTitles = try value.element().children.enumerated().compactMap {
        try value.sibling("scopeButtonTitles[\($0.offset)]", element: $0.element).text()
      }
    case "textInputTraits": break
    default: return false
    }
    return true
  }

  private static func configure<Appearance: UIBarAppearance>(_ appearance: Appearance, from saved: NibValue) throws
    -> Appearance
  {
    let navigation = appearance as? UINavigationBarAppearance
    try saved.eachProperty { value in
      switch value.name {
      case "backgroundColor": appearance.backgroundColor = try value.color()
      case "shadowColor": appearance.shadowColor = try value.color()
      case "backgroundImage": appearance.backgroundImage = try value.image(in: saved.element())
      case "shadowImage": appearance.shadowImage = try value.image(in: saved.element())
      case "backgroundEffect": appearance.backgroundEffect = value.property.isNil ? nil : try value.blurEffect()
      case "titleTextAttributes": navigation?.titleTextAttributes = try value.textAttributes()
      case "largeTitleTextAttributes": navigation?.largeTitleTextAttributes = try value.textAttributes()
      default: return false
      }
      return true
    }
    return appearance
  }
}
