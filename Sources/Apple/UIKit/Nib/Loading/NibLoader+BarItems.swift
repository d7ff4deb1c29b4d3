import Foundation
import SnapInterfaceBuilder
import SnapModel

extension NibValue {
  func barButtonItem() throws -> UIBarButtonItem? { property.isNil ? nil : loader.barButtonItem(for: try element()) }
  func barButtonItems() throws -> [UIBarButtonItem] { try element().children.map(loader.barButtonItem) }
}

extension NibLoader {
  @discardableResult
  func configure(_ item: UINavigationItem, from element: InterfaceElement) -> UINavigationItem {
    register(item, for: element)
    applyProperties(of: element) { value in
      switch value.name {
      case "title": item.title = try value.text()
      case "prompt": item.prompt = try value.text()
      case "titleView": item.titleView = try value.view()
      case "leftBarButtonItem": item.leftBarButtonItem = try value.barButtonItem()
      case "rightBarButtonItem": item.rightBarButtonItem = try value.barButtonItem()
      case "backBarButtonItem": item.backBarButtonItem = try value.barButtonItem()
      case "leftBarButtonItems": item.leftBarButtonItems = try value.barButtonItems()
      case "rightBarButtonItems": item.rightBarButtonItems = try value.barButtonItems()
      case "leftItemsSupplementBackButton": item.leftItemsSupplementBackButton = try value.bool()
      case "backButtonTitle": item.backButtonTitle = try value.text()
      case "hidesBackButton": item.hidesBackButton = try value.bool()
      case "largeTitleDisplayMode":
        item.largeTitleDisplayMode = try value.choice(["automatic": .automatic, "always": .always, "never": .never])
      default: return false
      }
      return true
    }
    return item
  }

  func barButtonItem(for element: InterfaceElement) -> UIBarButtonItem {
    var item = UIBarButtonItem()
    applyProperty("systemItem", of: element) { value in
      let kind: UIBarButtonItem.SystemItem = try value.choice([
        "flexibleSpace": .flexibleSpace, "fixedSpace": .fixedSpace, "done": .done, "cancel": .cancel, "edit": .edit,
        "save": .save, "add": .add, "compose": .compose, "reply": .reply, "action": .action, "organize": .organize,
        "bookmarks": .bookmarks, "search": .search, "refresh": .refresh, "stop": .stop, "camera": .camera,
        "trash": .trash, "play": .play, "pause": .pause, "rewind": .rewind, "fastForward": .fastForward, "undo": .undo,
        "redo": .redo, "close": .close,
      ])
      item = UIBarButtonItem(barButtonSystemItem: kind, target: nil, action: nil)
    }
    if element["systemItem"] == nil { item = customObject(for: element) as? UIBarButtonItem ?? item }
    register(item, for: element)
    applyProperties(of: element) { value in
      switch value.name {
      case "style":
        item.style = try value.choice(["plain": .plain, "bordered": .plain, "done": .done, "prominent": .done])
      case "hidden": item.isHidden = try value.bool()
      case "width": item.width = try value.number()
      case "tintColor": item.tintColor = try value.color()
      case "customView": item.customView = try value.view()
      default: return try apply(value, to: item)
      }
      return true
    }
    return item
  }

  func tabBarItem(for element: InterfaceElement) -> UITabBarItem {
    var item = UITabBarItem()
    applyProperty("systemItem", of: element) { value in
      let kind: UITabBarItem.SystemItem = try value.choice([
        "more": .more, "favorites": .favorites, "featured": .featured, "topRated": .topRated, "recents": .recents,
        "contacts": .contacts, "history": .history, "bookmarks": .bookmarks, "search": .search, "downloads": .downloads,
        "mostRecent": .mostRecent, "mostViewed": .mostViewed,
      ])
      item = UITabBarItem(tabBarSystemItem: kind, tag: 0)
    }
    register(item, for: element)
    applyProperties(of: element) { value in
      switch value.name {
      case "selectedImage": item.selectedImage = try value.image()
      case "titlePositionAdjustment":
        let offset = try value.element(of: "offsetWrapper")
        item.titlePositionAdjustment = UIOffset(
          horizontal: offset.number("horizontal") ?? 0, vertical: offset.number("vertical") ?? 0)
      case "badgeValue": item.badgeValue = try value.string()
      case "badgeColor": item.badgeColor = try value.color()
      default: return try apply(value, to: item)
      }
      return true
    }
    return item
  }

  private func apply(_ value: NibValue, to item: UIBarItem) throws -> Bool {
    switch value.name {
    case "title": item.title = try value.text()
    case "image": item.image = try value.image()
    case "imageInsets": item.imageInsets = try value.insets()
    case "enabled": item.isEnabled = try value.bool()
    case "tag": item.tag = try value.integer()
    case "landscapeImage": item.landscapeImagePhone = try value.image()
    case "accessibilityConfiguration":
      item.accessibilityLabel = try value.element().string("label")
    case "systemItem": break
    default: return false
    }
    return true
  }
}
