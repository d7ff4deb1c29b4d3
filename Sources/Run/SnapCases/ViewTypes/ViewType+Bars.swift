import UIKit

extension ViewType {
  static let navigationBar: ViewType = ViewType("navigationBar", parent: .view, make: UINavigationBar()) {
    let item: ValueType<UINavigationItem> = .object(
      "navigation item", Property.navigationItem, make: { UINavigationItem() })
    return Property.keys(
      of: PropertyCatalogs.navigationBar,
      own: [
        .key("items", .list(of: item)) { $0.items = $1 }
      ]
    ).inserting(
      [
        .key("appearance", .navigationBarAppearance) { ($0.standardAppearance, $0.scrollEdgeAppearance) = ($1, $1) }
      ], before: "items")
  }

  static let toolbar: ViewType = ViewType("toolbar", parent: .view, make: UIToolbar()) {
    Property.keys(
      of: PropertyCatalogs.toolbar,
      own: [
        .key("items", .list(of: .barButtonItem)) { $0.items = $1 }
      ])
  }

  static let tabBar: ViewType = ViewType("tabBar", parent: .view, make: UITabBar()) {
    Property.keys(
      of: PropertyCatalogs.tabBar,
      own: [
        .key("items", .list(of: .tabBarItem)) { $0.items = $1 },
        .key("selectedIndex", .count) { $0.selectedItem = $0.items?.dropFirst($1).first },
      ])
  }

  static let searchBar: ViewType = ViewType("searchBar", parent: .view, make: UISearchBar()) {
    Property.keys(of: PropertyCatalogs.searchBar)
  }
}

extension ValueType where Value == UINavigationBarAppearance {
  fileprivate static let navigationBarAppearance: Self = {
    let transparent: Property<Value> = .key("isTransparent", .bool) {
      if $1 { $0.configureWithTransparentBackground() }
    }
    let background: [Property<Value>] = Property.keys(of: PropertyCatalogs.barAppearance).map { $0.inherited { $0 } }
    let titles = Property.keys(of: PropertyCatalogs.navigationBarAppearance)
    return object("appearance", [transparent] + background + titles, make: { UINavigationBarAppearance() })
  }()
}
