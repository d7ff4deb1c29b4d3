public struct NavigationBarItem: Sendable {
  public enum TitleDisplayMode: Sendable { case automatic, inline, large }
}

public enum ToolbarTitleDisplayMode: Sendable { case automatic, inline, large, inlineLarge }
public enum ToolbarPlacement: Sendable { case automatic, navigationBar, bottomBar, tabBar }

public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  public static let automatic: Self = Self(staysShown: false)
  public static let toolbar: Self = Self(staysShown: false)
  public static let sidebar: Self = Self(staysShown: false)
  public static let navigationBarDrawer: Self = Self(staysShown: false, isInDrawer: true)

  let staysShown: Bool
  var isInDrawer: Bool = false

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
    Self(staysShown: displayMode == .always, isInDrawer: true)
  }
}

public enum SearchToolbarBehavior: Sendable { case automatic, minimize }

private struct Searchable: View {
  let content: any View
  let text: Binding<String>
  let placement: SearchFieldPlacement
  let prompt: Text?

  var body: some View {
    let text = text.wrappedValue
    return AnyView(content).settingPage {
      .search(text: text, prompt: prompt?.string(in: $0.environment), placement: placement)
    }
  }
}

extension View {
  public func navigationTitle(_ title: Text) -> some View { settingPage { .title(title.string(in: $0.environment)) } }

  public func navigationTitle(_ title: LocalizedStringKey) -> some View { navigationTitle(Text(title)) }

  @_disfavoredOverload
  public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

  public func navigationSubtitle(_ subtitle: Text) -> some View {
    settingPage { .subtitle(subtitle.string(in: $0.environment)) }
  }

  public func navigationSubtitle(_ subtitle: LocalizedStringKey) -> some View { navigationSubtitle(Text(subtitle)) }

  @_disfavoredOverload
  public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { navigationSubtitle(Text(subtitle)) }

  public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
    -> some View
  {
    navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
  }

  public func navigationBarTitle(
    _ title: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  )
    -> some View
  {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  @_disfavoredOverload
  public func navigationBarTitle(
    _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
  )
    -> some View
  {
    navigationBarTitle(Text(title), displayMode: displayMode)
  }

  public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
    settingPage { _ in displayMode == .automatic ? nil : .largeTitle(displayMode == .large) }
  }

  public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
    settingPage { _ in mode == .automatic ? nil : .largeTitle(mode != .inline) }
      .ignoring("the inline place of a large title", if: mode == .inlineLarge)
  }

  public func navigationBarHidden(_ hidden: Bool) -> some View { settingPage { _ in hidden ? .hidesBar(true) : nil } }

  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    settingPage { _ in .hidesBackButton(hidesBackButton) }
  }

  public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingPage { _ in visibility != .automatic && bars.holdsNavigationBar ? .hidesBar(visibility == .hidden) : nil }
      .posting { _ in TabBarVisibility(isHidden: visibility == .hidden && bars.contains(.tabBar)) }
      .ignoring("the hiding of the bottom bar", if: visibility == .hidden && bars.contains(.bottomBar))
  }

  public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
    settingPage { _ in bars.holdsNavigationBar ? .barBackground(visibility) : nil }
      .ignoring("the background of a bar at the bottom", if: bars.holdsBottomBar)
  }

  public func toolbarBackground<S: ShapeStyle>(_ style: S, for bars: ToolbarPlacement...) -> some View {
    settingPage { context in
      guard bars.holdsNavigationBar else { return nil }
      let fill = style._fill(in: context.environment)
      if fill.color == nil { context.reportIgnored("a gradient or a material behind a bar") }
      return fill.color.map { .barColor(UIColor($0)) }
    }
    .ignoring("the background of a bar at the bottom", if: bars.holdsBottomBar)
  }

  public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
    settingPage { _ in bars.holdsNavigationBar ? colorScheme.map(PageSetting.barScheme) : nil }
      .ignoring("the colour scheme of a bar at the bottom", if: bars.holdsBottomBar)
  }

  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    Searchable(content: self, text: text, placement: placement, prompt: prompt)
  }

  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey
  )
    -> some View
  {
    searchable(text: text, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload
  public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  )
    -> some View
  {
    searchable(text: text, placement: placement, prompt: Text(prompt))
  }

  public func searchToolbarBehavior(_ behavior: SearchToolbarBehavior) -> some View {
    ignoring("the minimizing of a search field", if: behavior == .minimize)
  }

  func settingPage(_ make: @escaping (_ViewContext) -> PageSetting?) -> ModifiedView {
    placing { node, placement, output, context in
      // A search field may also be asked for from outside the stack.
      if let stack = node.unwrapped as? NavigationNode, case .search? = make(context) {
        stack.rootSetting = make(context)
      }
      node.place(placement, into: &output)
      if let setting = make(context) { output.post(setting) }
    }
  }
}

extension [ToolbarPlacement] {
  fileprivate var holdsNavigationBar: Bool { isEmpty || contains(.automatic) || contains(.navigationBar) }
  fileprivate var holdsBottomBar: Bool { contains(.tabBar) || contains(.bottomBar) }
}
