import Foundation

@MainActor @preconcurrency
open class UINavigationItem: NSObject {
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }
  public enum BackButtonDisplayMode: Int, Sendable { case `default`, generic, minimal }
  public enum SearchBarPlacement: Int, Sendable {
    case automatic, inline, stacked, integratedCentered, integratedButton

    public static let integrated: SearchBarPlacement = .inline
  }

  open var title: String? { didSet { contentDidChange() } }
  open var titleView: UIView? { didSet { contentDidChange() } }
  open var subtitle: String? { didSet { contentDidChange() } }
  open var largeTitle: String? { didSet { contentDidChange() } }
  open var largeSubtitle: String? { didSet { contentDidChange() } }
  open var subtitleView: UIView? { didSet { contentDidChange() } }
  open var largeSubtitleView: UIView? { didSet { contentDidChange() } }
  open var prompt: String? { didSet { contentDidChange() } }
  open var backBarButtonItem: UIBarButtonItem? { didSet { contentDidChange() } }
  open var backButtonTitle: String? { didSet { contentDidChange() } }
  open var backButtonDisplayMode: BackButtonDisplayMode = .default { didSet { contentDidChange() } }
  open var backAction: UIAction?
  open var hidesBackButton: Bool = false { didSet { contentDidChange() } }
  open var leadingItemGroups: [UIBarButtonItemGroup] = [] { didSet { contentDidChange() } }
  open var centerItemGroups: [UIBarButtonItemGroup] = [] { didSet { contentDidChange() } }
  open var trailingItemGroups: [UIBarButtonItemGroup] = [] { didSet { contentDidChange() } }
  open var pinnedTrailingGroup: UIBarButtonItemGroup? { didSet { contentDidChange() } }
  open var leftItemsSupplementBackButton: Bool = false { didSet { contentDidChange() } }
  open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic { didSet { contentDidChange() } }
  open var searchController: UISearchController? { didSet { contentDidChange() } }
  open var hidesSearchBarWhenScrolling: Bool = true { didSet { contentDidChange() } }
  open var preferredSearchBarPlacement: SearchBarPlacement = .automatic { didSet { contentDidChange() } }
  open var searchBarPlacementAllowsToolbarIntegration: Bool = true { didSet { contentDidChange() } }
  /// Among a controller's toolbar items, it says where the search field goes.
  open private(set) lazy var searchBarPlacementBarButtonItem: UIBarButtonItem = .searchPlace()
  open var standardAppearance: UINavigationBarAppearance? { didSet { contentDidChange() } }
  open var compactAppearance: UINavigationBarAppearance? { didSet { contentDidChange() } }
  open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { contentDidChange() } }
  open var compactScrollEdgeAppearance: UINavigationBarAppearance? { didSet { contentDidChange() } }
  weak var bar: UINavigationBar?

  public override init() {}
  public required init?(coder: NSCoder) {}

  public init(title: String) {
    self.title = title
  }

  open var leftBarButtonItems: [UIBarButtonItem]? {
    get { leadingItemGroups.isEmpty ? nil : leadingItemGroups.flatMap(\.barButtonItems) }
    set { leadingItemGroups = newValue.map { [UIBarButtonItemGroup(implying: $0)] } ?? [] }
  }

  /// From the trailing edge inwards, where groups are in reading order.
  open var rightBarButtonItems: [UIBarButtonItem]? {
    get { trailingItemGroups.isEmpty ? nil : trailingItemGroups.flatMap(\.barButtonItems).reversed() }
    set { trailingItemGroups = newValue.map { [UIBarButtonItemGroup(implying: $0.reversed())] } ?? [] }
  }

  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }

  open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) { self.hidesBackButton = hidesBackButton }
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { rightBarButtonItem = item }
  open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { leftBarButtonItems = items }
  open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) { rightBarButtonItems = items }

  var itemGroups: [UIBarButtonItemGroup] {
    leadingItemGroups + centerItemGroups + trailingItemGroups + [pinnedTrailingGroup].compactMap { $0 }
  }

  private func contentDidChange() { bar?.contentDidChange() }
}

extension UIBarButtonItem {
  package static func searchPlace() -> UIBarButtonItem {
    let item = flexibleSpace()
    item.holdsSearch = true
    return item
  }
}
