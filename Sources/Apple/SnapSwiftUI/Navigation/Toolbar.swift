@MainActor @preconcurrency public protocol ToolbarContent {
  associatedtype Body: ToolbarContent

  @ToolbarContentBuilder var body: Body { get }
  var _items: AnyView { get }
}

extension ToolbarContent {
  public var _items: AnyView { AnyView(ExpandedView { $0.expand(self) { $0.body._items } }) }
}

extension Never: ToolbarContent {}

@MainActor @preconcurrency public protocol _PrimitiveToolbarContent: ToolbarContent where Body == Never {}

extension _PrimitiveToolbarContent {
  public var body: Never { fatalError("body should not be called on \(Self.self)") }
}

public struct _ToolbarItems: _PrimitiveToolbarContent {
  public let _items: AnyView
}

@MainActor @preconcurrency @resultBuilder public struct ToolbarContentBuilder {
  public static func buildExpression(_ content: some ToolbarContent) -> _ToolbarItems {
    _ToolbarItems(_items: content._items)
  }

  public static func buildBlock(_ content: _ToolbarItems...) -> _ToolbarItems {
    _ToolbarItems(_items: AnyView(TupleView<Void>(views: content.map(\._items))))
  }

  public static func buildIf(_ content: _ToolbarItems?) -> _ToolbarItems { content ?? buildBlock() }

  public static func buildEither(first: _ToolbarItems) -> _ToolbarItems { buildBlock(first) }

  public static func buildEither(second: _ToolbarItems) -> _ToolbarItems { buildBlock(buildBlock(), second) }
}

public struct ToolbarItemPlacement: Equatable, Sendable {
  enum Slot { case leading, trailing, title, bottom, unseen }

  public static let automatic: Self = Self(slot: .trailing)
  public static let principal: Self = Self(slot: .title, isEmphasized: true)
  public static let navigation: Self = Self(slot: .leading)
  public static let primaryAction: Self = Self(slot: .trailing)
  public static let confirmationAction: Self = Self(slot: .trailing, isEmphasized: true)
  public static let cancellationAction: Self = Self(slot: .leading)
  public static let destructiveAction: Self = Self(slot: .trailing)
  public static let topBarLeading: Self = Self(slot: .leading)
  public static let topBarTrailing: Self = Self(slot: .trailing)
  public static let navigationBarLeading: Self = Self(slot: .leading)
  public static let navigationBarTrailing: Self = Self(slot: .trailing)
  public static let bottomBar: Self = Self(slot: .bottom)
  public static let status: Self = Self(slot: .bottom)
  /// The keyboard is an overlay, which has no accessory.
  public static let keyboard: Self = Self(slot: .unseen)

  let slot: Slot
  fileprivate var isEmphasized: Bool = false
}

public struct ToolbarItem<ID, Content: View>: _PrimitiveToolbarContent {
  public let _items: AnyView

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
    _items = HStack(content: content).asToolbarItems(at: placement)
  }

  public init(id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
  where ID == String {
    _items = HStack(content: content).asToolbarItems(at: placement)
  }
}

public struct ToolbarItemGroup<Content: View>: _PrimitiveToolbarContent {
  public let _items: AnyView

  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    _items = content().asToolbarItems(at: placement)
  }
}

public struct ToolbarSpacer: _PrimitiveToolbarContent {
  public enum Sizing: Sendable { case flexible, fixed }

  public let _items: AnyView

  public init(_ sizing: Sizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
    _items = sizing == .flexible ? Spacer().asToolbarItems(at: placement) : BarSpace.fixed.item(at: placement)
  }
}

public enum ToolbarDefaultItemKind: Sendable { case search, sidebarToggle, title }

public struct DefaultToolbarItem: _PrimitiveToolbarContent {
  public let _items: AnyView

  public init(kind: ToolbarDefaultItemKind, placement: ToolbarItemPlacement = .automatic) {
    _items =
      kind == .search && placement.slot == .bottom
      ? BarSpace.search.item(at: placement)
      : AnyView(
        ExpandedView { context in
          context.reportIgnored("the place of a default toolbar item")
          return _ViewList()
        })
  }
}

/// An item that only keeps room among a bar's capsules.
enum BarSpace {
  case fixed, search

  @MainActor fileprivate func item(at placement: ToolbarItemPlacement) -> AnyView {
    Color.clear.frame(width: 0, height: 0).settingTraits { $0[BarSpace.self] = self }.asToolbarItems(at: placement)
  }
}

/// Posted by a bar's item that wants its capsule filled.
struct ProminentItem {
  let tint: UIColor?
}

/// A trait of a bar's item.
struct HiddenCapsule {}

extension ToolbarContent {
  public func sharedBackgroundVisibility(_ visibility: Visibility) -> some ToolbarContent {
    _ToolbarItems(
      _items: AnyView(_items.settingTraits { if visibility == .hidden { $0[HiddenCapsule.self] = HiddenCapsule() } }))
  }
}

public struct ToolbarTitleMenu<Content: View>: _PrimitiveToolbarContent {
  public let _items: AnyView

  public init(@ViewBuilder content: () -> Content) {
    _items = AnyView(
      ExpandedView { context in
        context.reportIgnored("the chevron of a title's menu")
        return _ViewList()
      })
  }
}

extension EnvironmentValues {
  /// Set in a bar's items, where a label shows only its icon.
  var barPlacement: ToolbarItemPlacement? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }

  var isOnBarGlass: Bool {
    barPlacement.map { $0.slot != .title } == true && SystemLook.current.barButton.capsules != nil
  }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
  @_disfavoredOverload
  public func toolbar<Content: View>(@ViewBuilder content: () -> Content) -> some View {
    addingToolbarItems(content().asToolbarItems(at: .automatic))
  }

  public func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content) -> some View {
    addingToolbarItems(content()._items)
  }

  public func navigationBarItems(leading: some View, trailing: some View) -> some View {
    navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
  }

  public func navigationBarItems(leading: some View) -> some View {
    addingToolbarItems(HStack { leading }.asToolbarItems(at: .topBarLeading))
  }

  public func navigationBarItems(trailing: some View) -> some View {
    addingToolbarItems(HStack { trailing }.asToolbarItems(at: .topBarTrailing))
  }

  func fillingBarCapsule() -> ModifiedView {
    posting { $0.environment.isEnabled ? ProminentItem(tint: $0.environment.uiTint) : ProminentItem(tint: .clear) }
  }

  private func addingToolbarItems(_ items: AnyView) -> ModifiedView {
    settingPage { .items(items._expand(in: $0.contents(along: .horizontal)).nodes) }
  }

  fileprivate func asToolbarItems(at placement: ToolbarItemPlacement) -> AnyView {
    let styled = changingEnvironment {
      $0 = $0.presented
      ($0.barPlacement, $0.imageScale, $0.lineLimit) = (placement, .large, 1)
      $0.text.defaultFont = placement.isEmphasized ? .headline : $0.isOnBarGlass ? .body.weight(.medium) : .body
      // Bars keep to the usual size of text.
      $0.dynamicTypeSize = .large
    }
    return AnyView(styled.settingTraits { $0[ToolbarItemPlacement.self] = placement })
  }
}
