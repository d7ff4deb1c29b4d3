public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: any View

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    (self.selection, self.content) = (selection, content())
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    let selected = selection?.wrappedValue
    return ExpandedView { context in
      let tabs = content._expand(
        in: context.contents().changingEnvironment { ($0.pageIndex, $0.tabAccessory) = (nil, nil) }
      ).nodes
      let tagged = selected.flatMap { value in tabs.firstIndex { $0.traits.hasTag(value) } }
      let index = tagged ?? (selected as? Int).flatMap { tabs.indices.contains($0) ? $0 : nil } ?? 0
      guard let mode = context.environment.pageIndex else {
        return _ViewList(TabsNode(tabs, selected: index, in: context))
      }
      return Pages(pages: tabs, selected: index, indexMode: mode)._expand(in: context.child(1).fresh)
    }
  }
}

public struct Tab<Content: View>: View {
  private let content: any View

  public init<V: Hashable>(value: V, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    self.content = VStack(content: content).tabItem(label).tag(value)
  }

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    self.content = VStack(content: content).tabItem(label)
  }

  public init<V: Hashable>(_ title: String, systemImage: String, value: V, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) { Label(LocalizedStringKey(title), systemImage: systemImage) }
  }

  public init(_ title: String, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(LocalizedStringKey(title), systemImage: systemImage) }
  }

  public init(_ title: String, systemImage: String, role: TabRole?, @ViewBuilder content: () -> Content) {
    self.content = Self(title, systemImage: systemImage, content: content).settingTraits { $0[TabRole.self] = role }
  }

  public init<V: Hashable>(
    _ title: String, systemImage: String, value: V, role: TabRole?, @ViewBuilder content: () -> Content
  ) {
    self.content = Self(title, systemImage: systemImage, role: role, content: content).tag(value)
  }

  public init(role: TabRole?, @ViewBuilder content: () -> Content) {
    self.content = VStack(content: content)
      .tabItem { if role == .search { Label(SystemWord.search.text, systemImage: "magnifyingglass") } }
      .settingTraits { $0[TabRole.self] = role }
  }

  public init<V: Hashable>(value: V, role: TabRole?, @ViewBuilder content: () -> Content) {
    self.content = Self(role: role, content: content).tag(value)
  }

  public var body: some View { AnyView(content) }
}

public enum TabRole: Sendable { case search }
public enum TabBarMinimizeBehavior: Sendable { case automatic, never, onScrollDown, onScrollUp }

/// Posted by a view that wants the tab bar gone.
struct TabBarVisibility {
  let isHidden: Bool
}

private struct TabLabel {
  let nodes: () -> [Node]
}

private struct Badge {
  let text: String
}

private final class TabsNode: Node {
  private let tabs: [Node]
  private let selected: Int
  private let child: Tabs
  private var accessory: Node?

  private final class Tabs: ChildController<UITabBarController> {
    var accessory: Surface?
  }

  init(_ tabs: [Node], selected: Int, in context: _ViewContext) {
    (self.tabs, self.selected) = (tabs, selected)
    child = context.storage { Tabs(UITabBarController()) }
    accessory = context.environment.tabAccessory.map { view in
      let inner = context.contents(index: 1).changingEnvironment { $0.tabAccessory = nil }
      return StackNode(implicitIn: inner) { HStack { view }._expand(in: $0) }
    }
    super.init(in: context)
  }

  override var parts: [Node] { tabs }

  override func place(_ placement: Placement, into output: inout Output) {
    let controller = child.controller
    if controller.viewControllers?.count != tabs.count {
      controller.viewControllers = tabs.map { _ in SurfaceController(in: context.graph) }
    }
    for (tab, page) in zip(tabs, controller.viewControllers ?? []) { describe(tab, in: page.tabBarItem) }
    if !tabs.isEmpty, controller.selectedIndex != selected { controller.selectedIndex = selected }
    let surface = accessory.map { _ in child.accessory ?? Surface(in: context.graph) }
    if surface !== child.accessory {
      (child.accessory, controller.bottomAccessory) = (surface, surface.map { UITabAccessory(contentView: $0.view) })
    }
    let element = child.show(named: "TabView", at: placement, in: context, into: &output)
    if let accessory {
      surface?.fillPage(with: accessory, at: CGPoint(element.frame.origin), in: placement.region, from: &output)
    }
    defer { output.elements.append(element) }
    guard let page = controller.selectedViewController as? SurfaceController else { return }

    let mark = output.posts.count
    page.surface.fillPage(with: tabs[selected], at: CGPoint(element.frame.origin), in: placement.region, from: &output)
    for case .scrollView(let view) in output.posted(PageSetting.self, since: mark).reversed() {
      page.setContentScrollView(view)
    }
    let isHidden = output.take(TabBarVisibility.self, since: mark).contains(where: \.isHidden)
    guard controller.tabBar.isHidden != isHidden else { return }
    controller.tabBar.isHidden = isHidden
    controller.view.setNeedsLayout()
    context.graph.setNeedsPlacement()
  }

  private func describe(_ tab: Node, in item: UITabBarItem) {
    let nodes = tab.traits[TabLabel.self]?.nodes() ?? []
    let title = nodes.lazy.compactMap { $0.first(TextNode.self) }.first?.string
    let image = nodes.lazy.compactMap { $0.first(ImageNode.self) }.first?.uiImage
    item.isSearch = tab.traits[TabRole.self] == .search
    if item.title != title { item.title = title }
    // A bar gives a symbol its own size.
    if item.image?.name != image?.name || image?.name == nil {
      item.image = image?.isSymbolImage == true ? image?.name.flatMap(UIImage.init(systemName:)) ?? image : image
    }
    if item.badgeValue != tab.traits[Badge.self]?.text { item.badgeValue = tab.traits[Badge.self]?.text }
  }
}

private struct Pages: View {
  let pages: [Node]
  let selected: Int
  let indexMode: PageTabViewStyle.IndexDisplayMode

  var body: some View {
    let showsIndex = indexMode == .always || indexMode == .automatic && pages.count > 1
    ExpandedView { _ in pages.isEmpty ? _ViewList() : _ViewList(pages[selected]) }
      .frame(minWidth: 0, idealWidth: 0, maxWidth: .infinity, minHeight: 0, idealHeight: 0, maxHeight: .infinity)
      .clipped()
      .overlay(alignment: .bottom) {
        if showsIndex {
          Borrowed(name: "TabView", make: { UIPageControl() }) { control, environment in
            (control.numberOfPages, control.currentPage) = (pages.count, selected)
            control.backgroundStyle = environment.hasProminentIndex ? .prominent : .automatic
          }
          .padding(.bottom, 12)
        }
      }
  }
}

public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle {
  public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
  public enum IndexDisplayMode: Sendable { case automatic, always, never }

  fileprivate let mode: IndexDisplayMode

  public init(indexDisplayMode: IndexDisplayMode = .automatic) {
    mode = indexDisplayMode
  }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }

  public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
    Self(indexDisplayMode: indexDisplayMode)
  }
}

public struct PageIndexViewStyle: Sendable {
  public enum BackgroundDisplayMode: Sendable { case automatic, interactive, always, never }

  public static let page: Self = Self()

  fileprivate let mode: BackgroundDisplayMode

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
    mode = backgroundDisplayMode
  }

  public static func page(backgroundDisplayMode: BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

extension EnvironmentValues {
  /// Set where a tab view is to show pages.
  fileprivate var pageIndex: PageTabViewStyle.IndexDisplayMode? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }

  fileprivate var tabAccessory: AnyView? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }

  fileprivate var hasProminentIndex: Bool {
    get { self[default: false] }
    set { self[default: newValue] = newValue }
  }
}

extension View {
  public func tabViewStyle<S: TabViewStyle>(_ style: S) -> some View {
    changingEnvironment { $0.pageIndex = (style as? PageTabViewStyle)?.mode }
  }

  public func tabBarMinimizeBehavior(_ behavior: TabBarMinimizeBehavior) -> some View { self }

  public func tabViewBottomAccessory<Content: View>(@ViewBuilder content: () -> Content) -> some View {
    let view = AnyView(content())
    return changingEnvironment { $0.tabAccessory = view }
  }

  public func indexViewStyle(_ style: PageIndexViewStyle) -> some View {
    changingEnvironment { $0.hasProminentIndex = style.mode == .always }
  }

  public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    let label = label().symbolVariant(.fill)
    return wrapping { node, context in
      node.traits[TabLabel.self] = TabLabel { label._expand(in: context.contents()).nodes }
      return node
    }
  }

  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(verbatim: String(count))) }

  public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }

  @_disfavoredOverload
  public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }

  /// In a list it stands at the end of the row, and on a tab over the icon.
  public func badge(_ label: Text?) -> some View {
    ModifiedView(content: self) { content, context in
      guard let label else { return content._expand(in: context) }
      guard context.environment.enclosingList != nil else {
        return content._expand(in: context).settingTraits {
          $0[Badge.self] = Badge(text: label.string(in: context.environment))
        }
      }
      return _StylePart(content).showing(label.foregroundColor(.secondary), as: \.badge)._expand(in: context)
    }
  }
}
