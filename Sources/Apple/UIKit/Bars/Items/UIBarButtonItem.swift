import Foundation

open class UIBarButtonItem: UIBarItem {
  public enum Style: Int, Sendable {
    case plain, bordered, done

    public static let prominent: Style = .done
  }

  public struct Badge: Equatable {
    public var backgroundColor: UIColor?
    public var foregroundColor: UIColor?
    public var font: UIFont?
    public private(set) var stringValue: String?

    public static func count(_ count: Int) -> Badge { Badge(stringValue: String(count)) }
    public static func string(_ string: String) -> Badge { Badge(stringValue: string) }
    public static func indicator() -> Badge { Badge() }
  }

  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search
    case refresh, stop, camera, trash, play, pause, rewind, fastForward, undo, redo, pageCurl, close
  }

  package enum Content { case title, picture }

  open var style: Style = .plain { didSet { contentDidChange() } }
  open var width: CGFloat = 0 { didSet { contentDidChange() } }
  open var customView: UIView? { didSet { contentDidChange() } }
  open var tintColor: UIColor? { didSet { contentDidChange() } }
  open var isHidden: Bool = false { didSet { contentDidChange() } }
  open var sharesBackground: Bool = true { didSet { contentDidChange() } }
  open var hidesSharedBackground: Bool = false { didSet { contentDidChange() } }
  open var badge: Badge? { didSet { contentDidChange() } }
  open var identifier: String?
  open var isSelected: Bool = false
  open var changesSelectionAsPrimaryAction: Bool = false
  open var possibleTitles: Set<String>?
  open var menu: UIMenu?
  open var preferredMenuElementOrder: UIContextMenuConfiguration.ElementOrder = .automatic
  open var action: Selector?
  open weak var target: AnyObject?

  open var primaryAction: UIAction? {
    get { storedPrimaryAction }
    set { storedPrimaryAction = newValue }
  }
  private var storedPrimaryAction: UIAction? {
    didSet {
      guard let primaryAction else { return }
      (title, image) = (primaryAction.title, primaryAction.image)
      primaryAction.reportWhatAControlIgnores()
    }
  }

  private(set) var systemItem: SystemItem?
  /// Whether the custom view stands for a title or a picture, and so takes that one's room in a capsule.
  package var customContent: Content? { didSet { if customContent != oldValue { contentDidChange() } } }
  /// For the flexible space that a search field fills.
  package var holdsSearch: Bool = false
  var titleOffset: UIOffset = .zero { didSet { contentDidChange() } }
  var backTitleOffset: UIOffset = .zero { didSet { contentDidChange() } }
  var backgrounds: StateValues<UIImage> = StateValues() { didSet { contentDidChange() } }

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(title: title, image: nil, target: target as AnyObject?, action: action)
    self.style = style
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(title: nil, style: style, target: target, action: action)
    self.image = image
  }

  public convenience init(image: UIImage?, landscapeImagePhone: UIImage?, style: Style, target: Any?, action: Selector?)
  {
    self.init(image: image, style: style, target: target, action: action)
    self.landscapeImagePhone = landscapeImagePhone
  }

  public convenience init(title: String?, image: UIImage?, target: AnyObject?, action: Selector?, menu: UIMenu? = nil) {
    self.init(title: title, image: image, primaryAction: nil, menu: menu)
    (self.target, self.action) = (target, action)
  }

  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init()
    (self.primaryAction, self.menu) = (primaryAction, menu)
    (self.title, self.image) = (title ?? primaryAction?.title, image ?? primaryAction?.image)
  }

  public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
    self.init(systemItem: systemItem)
    (self.target, self.action) = (target as AnyObject?, action)
  }

  public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
    self.init(title: nil, image: nil, primaryAction: primaryAction, menu: menu)
    self.systemItem = systemItem
    glyph = Self.glyphs[systemItem]
    if systemItem == .done || systemItem == .save { style = .done }
  }

  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  open class func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

  open class func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
    let item = UIBarButtonItem(systemItem: .fixedSpace)
    item.width = width
    return item
  }

  /// Parts the items beside it, which would otherwise share a background.
  open class func fixedSpace() -> UIBarButtonItem { fixedSpace(0) }

  open func setTitlePositionAdjustment(_ adjustment: UIOffset, for barMetrics: UIBarMetrics) {
    if barMetrics == .default { titleOffset = adjustment }
    barMetrics.reportIfIgnored()
  }

  open func setBackButtonTitlePositionAdjustment(_ adjustment: UIOffset, for barMetrics: UIBarMetrics) {
    if barMetrics == .default { backTitleOffset = adjustment }
    barMetrics.reportIfIgnored()
  }

  open func setBackgroundImage(_ backgroundImage: UIImage?, for state: UIControl.State, barMetrics: UIBarMetrics) {
    if barMetrics == .default { backgrounds[state] = backgroundImage }
    barMetrics.reportIfIgnored()
  }

  var isSpace: Bool { systemItem == .flexibleSpace || systemItem == .fixedSpace }

  /// The look's own for a system item comes first.
  var shownGlyph: Glyph? { systemItem.flatMap { SystemLook.current.barButton.glyphs[$0] } ?? glyph }

  /// What the item says, whether or not a glyph takes the word's place.
  var word: String? {
    switch systemItem {
    case .done: SystemWord.done.text
    case .cancel: SystemWord.cancel.text
    case .edit: SystemWord.edit.text
    case .save: SystemWord.save.text
    case .undo: "Undo"
    case .redo: "Redo"
    default: glyph == nil && image == nil ? title : nil
    }
  }

  private static let glyphs: [SystemItem: Glyph] = [
    .add: .plus, .compose: .compose, .reply: .reply, .action: .share, .organize: .folder, .bookmarks: .book,
    .search: .search, .refresh: .refresh, .stop: .cross, .camera: .camera, .trash: .trash, .play: .play, .pause: .pause,
    .rewind: .rewind, .fastForward: .fastForward, .pageCurl: .page, .close: .close,
  ]
}
