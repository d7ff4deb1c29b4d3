import Foundation

extension PropertyCatalogs {
  package static let navigationBar: PropertyCatalog<UINavigationBar> = PropertyCatalog { table in
    table.add("prefersLargeTitles", \.prefersLargeTitles, .bool, .files, nib: ["largeTitles"], proxy: .ifStill(false))
    table.add("isTranslucent", \.isTranslucent, .bool, .files, nib: ["translucent"], proxy: .ifStill(true))
    table.add("items", \.items, .particular, .files)
    table.add("barStyle", \.barStyle, .choice(.barStyle), .nib, proxy: .ifStill(.default))
    table.add("barTintColor", \.barTintColor, .color, .nib, proxy: .ifNil())
    table.add("shadowImage", \.shadowImage, .image, .nib, proxy: .ifNil())
    table.add("backIndicatorImage", \.backIndicatorImage, .image, .nib, proxy: .ifNil())
    table.add("titleTextAttributes", \.titleTextAttributes, .optional(.textAttributes), .nib, proxy: .ifNil())
    table.add("largeTitleTextAttributes", \.largeTitleTextAttributes, .optional(.textAttributes), .nib, proxy: .ifNil())
    table.add(
      "standardAppearance", \.standardAppearance, .particular, .nib,
      proxy: .custom { if !$0.hasOwnAppearance, $1.hasOwnAppearance { $0.standardAppearance = $1.standardAppearance } })
    table.add("compactAppearance", \.compactAppearance, .particular, .nib, proxy: .ifNil())
    table.add("scrollEdgeAppearance", \.scrollEdgeAppearance, .particular, .nib, proxy: .ifNil())
    table.add("compactScrollEdgeAppearance", \.compactScrollEdgeAppearance, .particular, .nib, proxy: .ifNil())
    table.add("backgroundImage", \.legacyBackground, proxy: .ifNil())
    table.add("titleVerticalPositionAdjustment", \.titleOffset, proxy: .ifStill(0))
  }

  package static let toolbar: PropertyCatalog<UIToolbar> = PropertyCatalog { table in
    table.add("barTintColor", \.barTintColor, .color, .files, proxy: .ifNil())
    table.add("isTranslucent", \.isTranslucent, .bool, .files, nib: ["translucent"], proxy: .ifStill(true))
    table.add("items", \.items, .particular, .files)
    table.add("barStyle", \.barStyle, .choice(.barStyle), .nib, proxy: .ifStill(.default))
    table.add(
      "standardAppearance", \.standardAppearance, .particular, .nib,
      proxy: .custom { if !$0.hasOwnAppearance, $1.hasOwnAppearance { $0.standardAppearance = $1.standardAppearance } })
    table.add("compactAppearance", \.compactAppearance, .particular, .nib, proxy: .ifNil())
    table.add("scrollEdgeAppearance", \.scrollEdgeAppearance, .particular, .nib, proxy: .ifNil())
    table.add("compactScrollEdgeAppearance", \.compactScrollEdgeAppearance, proxy: .ifNil())
    table.add("backgroundImage", \.legacyBackground, proxy: .ifNil())
    table.add("shadowImage", \.legacyShadow, proxy: .ifNil())
  }

  package static let tabBar: PropertyCatalog<UITabBar> = PropertyCatalog { table in
    table.add("barTintColor", \.barTintColor, .color, .files, proxy: .ifNil())
    table.add("unselectedItemTintColor", \.unselectedItemTintColor, .color, .files, proxy: .ifNil())
    table.add("isTranslucent", \.isTranslucent, .bool, .files, nib: ["translucent"], proxy: .ifStill(true))
    table.add("items", \.items, .particular, .files)
    table.add("barStyle", \.barStyle, .choice(.barStyle), .nib, proxy: .ifStill(.default))
    table.add("backgroundImage", \.backgroundImage, .image, .nib, proxy: .ifNil())
    table.add("shadowImage", \.shadowImage, .image, .nib, proxy: .ifNil())
    table.add(
      "standardAppearance", \.standardAppearance, .particular, .nib,
      proxy: .custom { if !$0.hasOwnAppearance, $1.hasOwnAppearance { $0.standardAppearance = $1.standardAppearance } })
    table.add("scrollEdgeAppearance", \.scrollEdgeAppearance, .particular, .nib, proxy: .ifNil())
    table.add("selectionIndicatorImage", \.selectionIndicatorImage, proxy: .ifNil())
    table.add("itemPositioning", \.itemPositioning, proxy: .ifStill(.automatic))
  }

  package static let searchBar: PropertyCatalog<UISearchBar> = PropertyCatalog { table in
    table.add(
      "searchBarStyle", \.searchBarStyle,
      .choice("search bar style", ["default": .default, "prominent": .prominent, "minimal": .minimal]), .files,
      proxy: .ifStill(.default))
    table.add("text", \.text, .text, .files)
    table.add("placeholder", \.placeholder, .text, .files)
    table.add("showsCancelButton", \.showsCancelButton, .bool, .files)
    table.add("barTintColor", \.barTintColor, .color, .files, proxy: .ifNil())
    table.add("prompt", \.prompt, .text, .nib)
    table.add("barStyle", \.barStyle, .choice(.barStyle), .nib, proxy: .ifStill(.default))
    table.add("isTranslucent", \.isTranslucent, .bool, .nib, nib: ["translucent"])
    table.add("backgroundImage", \.backgroundImage, .image, .nib, proxy: .ifNil())
    table.add("showsBookmarkButton", \.showsBookmarkButton, .bool, .nib)
    table.add("showsSearchResultsButton", \.showsSearchResultsButton, .bool, .nib)
    table.add("showsScopeBar", \.showsScopeBar, .bool, .nib)
    table.add("scopeButtonTitles", \.scopeButtonTitles, .particular, .nib)
  }

  package static let barAppearance: PropertyCatalog<UIBarAppearance> = PropertyCatalog { table in
    table.add("backgroundColor", \.backgroundColor, .color, .files)
    table.add("shadowColor", \.shadowColor, .color, .files)
    table.add("backgroundImage", \.backgroundImage, .image, .nib)
    table.add("shadowImage", \.shadowImage, .image, .nib)
    table.add("backgroundEffect", \.backgroundEffect, .particular, .nib)
  }

  package static let navigationBarAppearance: PropertyCatalog<UINavigationBarAppearance> = PropertyCatalog { table in
    table.add("titleTextAttributes", \.titleTextAttributes, .textAttributes, .files)
    table.add("largeTitleTextAttributes", \.largeTitleTextAttributes, .textAttributes, .files)
  }
}
