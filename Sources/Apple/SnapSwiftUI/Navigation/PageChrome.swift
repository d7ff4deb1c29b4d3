/// What a view asks of the bars around its page. Of two of a kind, the one that is further in wins.
enum PageSetting {
  case title(String)
  case subtitle(String)
  case largeTitle(Bool)
  case hidesBar(Bool)
  case hidesBackButton(Bool)
  case items([Node])
  case search(text: String, prompt: String?, placement: SearchFieldPlacement)
  case barColor(UIColor)
  case barBackground(Visibility)
  case barScheme(ColorScheme)
  case scrollView(UIScrollView)
}

/// Carries a page's settings over to its controller's navigation item.
@MainActor final class PageChrome {
  private struct Settings {
    var title: String?
    var subtitle: String?
    var isLarge: Bool?
    var hidesBar: Bool?
    var hidesBackButton: Bool?
    var items: [Node] = []
    var search: (text: String, prompt: String?, placement: SearchFieldPlacement)?
    var background: Background = Background()
    var scrollView: UIScrollView?

    mutating func add(_ setting: PageSetting) {
      switch setting {
      case .title(let value): title = title ?? value
      case .subtitle(let value): subtitle = subtitle ?? value
      case .largeTitle(let value): isLarge = isLarge ?? value
      case .hidesBar(let value): hidesBar = hidesBar ?? value
      case .hidesBackButton(let value): hidesBackButton = hidesBackButton ?? value
      case .items(let nodes): items += nodes
      case .search(let text, let prompt, let placement): search = search ?? (text, prompt, placement)
      case .barColor(let value): background.color = background.color ?? value
      case .barBackground(let value): background.visibility = background.visibility ?? value
      case .barScheme(let value): background.scheme = background.scheme ?? value
      case .scrollView(let view): scrollView = scrollView ?? view
      }
    }
  }

  private struct Background: Equatable {
    var color: UIColor?
    var visibility: Visibility?
    var scheme: ColorScheme?
  }

  /// Nil where the page is a hosting controller's, whose navigation item the app may also set.
  var inheritsLargeTitle: Bool?
  private var settings: Settings = Settings()
  private var background: Background = Background()
  private var items: [Identity: (item: UIBarButtonItem, surface: Surface)] = [:]
  private var filledSlots: Set<ToolbarItemPlacement.Slot> = []

  var hidesBar: Bool? { settings.hidesBar }
  var prefersLargeTitle: Bool { settings.isLarge ?? inheritsLargeTitle ?? false }
  var hasLargeTitle: Bool { prefersLargeTitle && settings.title?.isEmpty == false && hidesBar != true }
  var isEmpty: Bool { settings.title == nil && settings.search == nil && filledSlots.subtracting([.bottom]).isEmpty }

  func apply(to controller: UIViewController, since mark: Int, in region: Region, from output: inout Output) {
    let old = exchange(&settings, with: Settings())
    for setting in output.take(PageSetting.self, since: mark) { settings.add(setting) }
    let (item, navigation) = (controller.navigationItem, controller.parent as? UINavigationController)
    if settings.title != old.title { item.title = settings.title }
    if settings.subtitle != old.subtitle { item.subtitle = settings.subtitle }
    if settings.hidesBackButton != old.hidesBackButton { item.hidesBackButton = settings.hidesBackButton ?? false }
    if settings.isLarge != nil || inheritsLargeTitle != nil {
      let mode: UINavigationItem.LargeTitleDisplayMode = hasLargeTitle ? .always : .never
      if item.largeTitleDisplayMode != mode { item.largeTitleDisplayMode = mode }
    }
    if inheritsLargeTitle == nil, let hidesBar, navigation?.isNavigationBarHidden == !hidesBar {
      navigation?.isNavigationBarHidden = hidesBar
    }
    if let view = settings.scrollView {
      controller.setContentScrollView(view)
      // A tab bar around the stack follows the same content.
      output.post(PageSetting.scrollView(view))
    }
    applySearch(to: item, hadOne: old.search != nil)
    applyBackground(to: item)
    applyItems(to: controller, in: region, from: &output)
    let hasBackButton = navigation?.viewControllers.first !== controller && !item.hidesBackButton
    if background.scheme != nil, navigation != nil, hasBackButton || !filledSlots.subtracting([.bottom]).isEmpty {
      reportIgnored("the effect of a bar's colour scheme on its items")
    }
  }

  private func applySearch(to item: UINavigationItem, hadOne: Bool) {
    guard let search = settings.search else {
      if hadOne { item.searchController = nil }
      return
    }
    if !hadOne { item.searchController = UISearchController(searchResultsController: nil) }
    guard let bar = item.searchController?.searchBar else { return }
    if bar.text != search.text { bar.text = search.text }
    if let prompt = search.prompt, bar.placeholder != prompt { bar.placeholder = prompt }
    let (staysShown, isInDrawer) = (search.placement.staysShown, search.placement.isInDrawer)
    if item.hidesSearchBarWhenScrolling == staysShown { item.hidesSearchBarWhenScrolling = !staysShown }
    if isInDrawer != (item.preferredSearchBarPlacement == .stacked) {
      item.preferredSearchBarPlacement = isInDrawer ? .stacked : .automatic
    }
  }

  private func applyBackground(to item: UINavigationItem) {
    guard exchange(&background, with: settings.background) != background else { return }
    let appearance = UINavigationBarAppearance()
    if background.visibility == .hidden { appearance.configureWithTransparentBackground() }
    if let color = background.color, background.visibility != .hidden {
      appearance.configureWithOpaqueBackground()
      appearance.backgroundColor = color
    }
    if let scheme = background.scheme {
      appearance.titleTextAttributes = [.foregroundColor: scheme == .dark ? UIColor.white : .black]
      appearance.largeTitleTextAttributes = appearance.titleTextAttributes
    }
    item.standardAppearance = appearance
    item.scrollEdgeAppearance = background.visibility ?? .automatic == .automatic ? nil : appearance
  }

  private func applyItems(to controller: UIViewController, in region: Region, from output: inout Output) {
    let earlier = exchange(&items, with: [:])
    var slots: [ToolbarItemPlacement.Slot: [UIBarButtonItem]] = [:]
    for node in settings.items {
      let slot = node.traits[ToolbarItemPlacement.self]?.slot ?? .trailing
      let space = SystemLook.current.barButton.capsules == nil ? nil : node.traits[BarSpace.self]
      guard slot != .unseen, space != nil || node.first(SpacerNode.self) != nil || node.size(for: .unspecified) != .zero
      else {
        continue
      }
      let surface = earlier[node.context.identity]?.surface ?? Surface(in: node.context.graph)
      let item = earlier[node.context.identity]?.item ?? Self.makeItem(for: node, space: space, showing: surface)
      let ideal = node.size(for: .unspecified)
      let (room, mark) = (region.containerSize.width - 32, output.posts.count)
      surface.fit(
        node, proposal: ProposedViewSize(width: ideal.width > room ? room : nil, height: nil), in: region, from: &output
      )
      Self.describeCapsule(of: item, for: node, fill: output.take(ProminentItem.self, since: mark).first)
      items[node.context.identity] = (item, surface)
      slots[slot, default: []].append(item)
    }
    let item = controller.navigationItem
    for slot in filledSlots.union(slots.keys) {
      let shown = slots[slot] ?? []
      switch slot {
      case .leading: if item.leftBarButtonItems != shown { item.leftBarButtonItems = shown }
      case .trailing: if item.rightBarButtonItems != shown.reversed() { item.rightBarButtonItems = shown.reversed() }
      case .title: if item.titleView !== shown.first?.customView { item.titleView = shown.first?.customView }
      case .bottom: showAtBottom(shown, of: controller)
      case .unseen: break
      }
    }
    if slots[.leading] != nil, !item.leftItemsSupplementBackButton { item.leftItemsSupplementBackButton = true }
    filledSlots = Set(slots.keys)
  }

  private static func makeItem(for node: Node, space: BarSpace?, showing surface: Surface) -> UIBarButtonItem {
    switch space {
    case .fixed: .fixedSpace()
    case .search: .searchPlace()
    case nil: node.priority == -.infinity ? .flexibleSpace() : UIBarButtonItem(customView: surface.view)
    }
  }

  private static func describeCapsule(of item: UIBarButtonItem, for node: Node, fill: ProminentItem?) {
    guard SystemLook.current.barButton.capsules != nil else { return }
    item.customContent = node.first(TextNode.self) != nil ? .title : node.first(ImageNode.self) != nil ? .picture : nil
    let (style, isHidden): (UIBarButtonItem.Style, Bool) = (
      fill == nil ? .plain : .prominent, node.traits[HiddenCapsule.self] != nil
    )
    if item.style != style { item.style = style }
    if item.tintColor != fill?.tint { item.tintColor = fill?.tint }
    if item.hidesSharedBackground != isHidden { item.hidesSharedBackground = isHidden }
  }

  /// A lone item is centred.
  private func showAtBottom(_ shown: [UIBarButtonItem], of controller: UIViewController) {
    if controller.toolbarItems?.filter(shown.contains) != shown {
      controller.toolbarItems = shown.count == 1 ? [.flexibleSpace()] + shown + [.flexibleSpace()] : shown
    }
    guard let navigation = controller.navigationController, navigation.isToolbarHidden != shown.isEmpty else { return }
    navigation.isToolbarHidden = shown.isEmpty
  }
}
