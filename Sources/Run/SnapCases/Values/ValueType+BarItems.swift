import UIKit

extension ValueType where Value == UIBarButtonItem {
  static let barButtonItem: Self = {
    let systemItem = Argument<UIBarButtonItem.SystemItem>(
      "systemItem",
      .choice(
        "system item",
        [
          "done": .done, "cancel": .cancel, "edit": .edit, "save": .save, "add": .add, "flexibleSpace": .flexibleSpace,
          "fixedSpace": .fixedSpace, "compose": .compose, "reply": .reply, "action": .action, "organize": .organize,
          "bookmarks": .bookmarks, "search": .search, "refresh": .refresh, "stop": .stop, "camera": .camera,
          "trash": .trash, "play": .play, "pause": .pause, "rewind": .rewind, "fastForward": .fastForward,
          "undo": .undo,
          "redo": .redo, "close": .close,
        ]))
    let styles: ValueType<UIBarButtonItem.Style> = .choice(
      "style", ["plain": .plain, "done": .done, "prominent": .prominent])
    let properties: [Property<Value>] = [
      .argument(systemItem),
      .key("title", .text) { $0.title = $1 },
      .key("image", .image) { $0.image = $1 },
      .key("style", styles) { $0.style = $1 },
      .key("customView", .view) { $0.customView = $1 },
      .key("width", .length) { $0.width = $1 },
      .key("tintColor", .color) { $0.tintColor = $1 },
      .key("sharesBackground", .bool) { $0.sharesBackground = $1 },
      .key("hidesSharedBackground", .bool) { $0.hidesSharedBackground = $1 },
      .key("badge", .string) { $0.badge = .string($1) },
      .key("isEnabled", .bool) { $0.isEnabled = $1 },
      .key("accessibilityLabel", .text) { $0.accessibilityLabel = $1 },
    ]
    return object("bar button item", properties) { fields in
      guard let makeKind = try systemItem.read(fields) else { return { _ in UIBarButtonItem() } }
      return { UIBarButtonItem(barButtonSystemItem: try makeKind($0), target: nil, action: nil) }
    }.named("barButtonItem")
  }()
}

extension ValueType where Value == UITabBarItem {
  static let tabBarItem: Self = object(
    "tab bar item",
    [
      .key("title", .text) { $0.title = $1 },
      .key("image", .image) { $0.image = $1 },
      .key("selectedImage", .image) { $0.selectedImage = $1 },
      .key("badgeValue", .string) { $0.badgeValue = $1 },
      .key("badgeColor", .color) { $0.badgeColor = $1 },
      .key("isEnabled", .bool) { $0.isEnabled = $1 },
    ], make: { UITabBarItem() }
  ).named("tabBarItem")
}

extension Property where Target == UINavigationItem {
  static let navigationItem: [Self] = {
    let modes: ValueType<UINavigationItem.LargeTitleDisplayMode> = .choice(
      "large title mode", ["automatic": .automatic, "always": .always, "never": .never])
    let placements: ValueType<UINavigationItem.SearchBarPlacement> = .choice(
      "search bar placement", ["automatic": .automatic, "stacked": .stacked])
    return [
      .key("title", .text) { $0.title = $1 },
      .key("subtitle", .text) { $0.subtitle = $1 },
      .key("prompt", .text) { $0.prompt = $1 },
      .key("titleView", .view) { $0.titleView = $1 },
      .key("largeTitleDisplayMode", modes) { $0.largeTitleDisplayMode = $1 },
      .key("leftBarButtonItems", .list(of: .barButtonItem)) { $0.leftBarButtonItems = $1 },
      .key("rightBarButtonItems", .list(of: .barButtonItem)) { $0.rightBarButtonItems = $1 },
      .key("hidesBackButton", .bool) { $0.hidesBackButton = $1 },
      .key("searchPlaceholder", .text) { item, text in
        item.searchController = UISearchController(searchResultsController: nil)
        item.searchController?.searchBar.placeholder = text
      },
      .key("preferredSearchBarPlacement", placements) { $0.preferredSearchBarPlacement = $1 },
    ]
  }()
}
