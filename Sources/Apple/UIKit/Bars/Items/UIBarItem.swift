import Foundation

@MainActor @preconcurrency
open class UIBarItem: NSObject {
  open var title: String? { didSet { contentDidChange() } }
  open var image: UIImage? { didSet { contentDidChange() } }
  open var landscapeImagePhone: UIImage? { didSet { contentDidChange() } }
  open var largeContentSizeImage: UIImage?
  open var imageInsets: UIEdgeInsets = .zero { didSet { contentDidChange() } }
  open var isEnabled: Bool = true { didSet { contentDidChange() } }
  open var tag: Int = 0
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var isAccessibilityElement: Bool = false

  /// The id of the view that shows the item.
  package var snapshotID: String?
  var titleAttributes: StateValues<[NSAttributedString.Key: Any]> = StateValues() { didSet { contentDidChange() } }
  var glyph: Glyph?
  weak var bar: UIView?

  public override init() {}
  public required init?(coder: NSCoder) {}

  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
    titleAttributes[state] = attributes
  }
  open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }

  func contentDidChange() { bar?.setNeedsLayout() }

  /// The attributes for a state, over those of the bar. A state takes its font, but not its colour, from the normal one.
  func attributes(
    in state: UIControl.State, normal: [NSAttributedString.Key: Any], specific: [NSAttributedString.Key: Any]
  ) -> [NSAttributedString.Key: Any] {
    var attributes = normal.merging(titleAttributes[.normal] ?? [:]) { $1 }
    guard state != .normal else { return attributes }
    attributes[.foregroundColor] = nil
    return attributes.merging(specific) { $1 }.merging(titleAttributes[state] ?? [:]) { $1 }
  }
}

open class UITabBarItem: UIBarItem {
  public enum SystemItem: Int, Sendable {
    case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search, downloads, mostRecent,
      mostViewed
  }

  open var selectedImage: UIImage? { didSet { contentDidChange() } }
  open var badgeValue: String? { didSet { contentDidChange() } }
  open var badgeColor: UIColor? { didSet { contentDidChange() } }
  open var titlePositionAdjustment: UIOffset = .zero { didSet { contentDidChange() } }
  open var standardAppearance: UITabBarAppearance? { didSet { contentDidChange() } }
  open var scrollEdgeAppearance: UITabBarAppearance? { didSet { contentDidChange() } }
  package var isSearch: Bool = false { didSet { if isSearch != oldValue { contentDidChange() } } }
  var badgeAttributes: StateValues<[NSAttributedString.Key: Any]> = StateValues() { didSet { contentDidChange() } }

  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init(title: title, image: image, selectedImage: nil)
    self.tag = tag
  }

  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init()
    (self.title, self.image, self.selectedImage) = (title, image, selectedImage)
  }

  public convenience init(tabBarSystemItem systemItem: SystemItem, tag: Int) {
    self.init()
    self.tag = tag
    let looks: [(String, Glyph)] = [
      (SystemWord.more.text, .more), ("Favorites", .star), ("Featured", .star), ("Top Rated", .star),
      ("Recents", .clock),
      ("Contacts", .person), ("History", .clock), ("Bookmarks", .book), (SystemWord.search.text, .search),
      ("Downloads", .download), ("Most Recent", .clock), ("Most Viewed", .list),
    ]
    (title, glyph) = looks[systemItem.rawValue]
    isSearch = systemItem == .search
  }

  open func setBadgeTextAttributes(_ textAttributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
    badgeAttributes[state] = textAttributes
  }
  open func badgeTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? { badgeAttributes[state] }
}
