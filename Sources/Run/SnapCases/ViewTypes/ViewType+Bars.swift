import UIKit

extension ViewType {
  static let navigationBar: ViewType = ViewType("navigationBar", parent: .view, make: UINavigationBar()) {
    let item: ValueType<UINavigationItem> = .object(
      "navigation item", Property.navigationItem, make: { UINavigationItem() })
    return [
      .key("prefersLargeTitles", .bool) { $0.prefersLargeTitles = $1 },
      .key("isTranslucent", .bool) { $0.isTranslucent = $1 },
      .key("appearance", .navigationBarAppearance) { ($0.standardAppearance, $0.scrollEdgeAppearance) = ($1, $1) },
      .key("items", .list(of: item)) { $0.items = $1 },
    ]
  }

  static let toolbar: ViewType = ViewType("toolbar", parent: .view, make: UIToolbar()) {
    [
      .key("barTintColor", .color) { $0.barTintColor = $1 },
      .key("isTranslucent", .bool) { $0.isTranslucent = $1 },
      .key("items", .list(of: .barButtonItem)) { $0.items = $1 },
    ]
  }

  static let tabBar: ViewType = ViewType("tabBar", parent: .view, make: UITabBar()) {
    [
      .key("barTintColor", .color) { $0.barTintColor = $1 },
      .key("unselectedItemTintColor", .color) { $0.unselectedItemTintColor = $1 },
      .key("isTranslucent", .bool) { $0.isTranslucent = $1 },
      .key("items", .list(of: .tabBarItem)) { $0.items = $1 },
      .key("selectedIndex", .count) { $0.selectedItem = $0.items?.dropFirst($1).first },
    ]
  }

  static let searchBar: ViewType = ViewType("searchBar", parent: .view, make: UISearchBar()) {
    let styles: ValueType<UISearchBar.Style> = .choice(
      "search bar style", ["default": .default, "prominent": .prominent, "minimal": .minimal])
    return [
      .key("searchBarStyle", styles) { $0.searchBarStyle = $1 },
      .key("text", .text) { $0.text = $1 },
      .key("placeholder", .text) { $0.placeholder = $1 },
      .key("showsCancelButton", .bool) { $0.showsCancelButton = $1 },
      .key("barTintColor", .color) { $0.barTintColor = $1 },
    ]
  }
}

extension ValueType where Value == UINavigationBarAppearance {
  fileprivate static let navigationBarAppearance: Self = object(
    "appearance",
    [
      .key("isTransparent", .bool) { if $1 { $0.configureWithTransparentBackground() } },
      .key("backgroundColor", .color) { $0.backgroundColor = $1 },
      .key("shadowColor", .color) { $0.shadowColor = $1 },
      .key("titleTextAttributes", .textAttributes) { $0.titleTextAttributes = $1 },
      .key("largeTitleTextAttributes", .textAttributes) { $0.largeTitleTextAttributes = $1 },
    ], make: { UINavigationBarAppearance() })
}
