enum ListKind {
  case plain, grouped, insetGrouped

  func style(_ part: SectionMembership.Part, in environment: inout EnvironmentValues) {
    let titles = SystemLook.current.listContent
    var title = self == .plain ? titles.plainFooter : titles.groupedFooter
    if part == .header { title = self == .plain ? titles.plainHeader : titles.groupedHeader }
    if part == .header, environment.headerProminence == .increased { title = titles.prominentHeader }
    let font = Font(uiStyle: title.style)
    environment.text.defaultFont = title.font?.weight == .semibold ? font.weight(.semibold) : font
    environment.colors.defaultForeground = Color(title.color)
    if title.isUppercase, !environment.text.isCaseChosen { environment.text.textCase = .uppercase }
    environment.enclosingList = nil
  }
}

public protocol ListStyle {
  var _kind: _ListKind { get }
}

public struct _ListKind {
  let kind: ListKind
}

public struct DefaultListStyle: ListStyle {
  public init() {}

  public var _kind: _ListKind { _ListKind(kind: .insetGrouped) }
}

public struct PlainListStyle: ListStyle {
  public init() {}

  public var _kind: _ListKind { _ListKind(kind: .plain) }
}

public struct GroupedListStyle: ListStyle {
  public init() {}

  public var _kind: _ListKind { _ListKind(kind: .grouped) }
}

public typealias InsetGroupedListStyle = DefaultListStyle
public typealias InsetListStyle = PlainListStyle

public struct SidebarListStyle: ListStyle {
  public init() {}

  public var _kind: _ListKind { _ListKind(kind: .insetGrouped) }
}

extension ListStyle where Self == DefaultListStyle {
  public static var automatic: Self { Self() }
  public static var insetGrouped: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
  public static var inset: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
  public static var grouped: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
  public static var sidebar: Self { Self() }
}

public enum FormStyle: Sendable { case automatic, grouped, columns }
public enum Prominence: Sendable { case standard, increased }

public struct ListSectionSpacing: Sendable {
  public static let `default`: Self = Self(length: nil)
  public static let compact: Self = Self(length: 12)

  fileprivate let length: CGFloat?

  public static func custom(_ spacing: CGFloat) -> Self { Self(length: spacing) }
}

struct ListSettings {
  var kind: ListKind = .insetGrouped
  var sectionSpacing: CGFloat?
  var rowSpacing: CGFloat?
}

/// What a list is told of one of its rows. The modifier that is nearest to the row wins.
struct ListRowTraits {
  var insets: EdgeInsets?
  var background: ((_ViewContext) -> _ViewList)?
  var hiddenSeparators: VerticalEdge.Set = []
  /// The edges for which a modifier has chosen, either way.
  var chosenSeparators: VerticalEdge.Set = []
  var hiddenSectionSeparators: VerticalEdge.Set = []
  var separatorTint: Color?
  var sectionSpacing: CGFloat?
}

extension ViewTraits {
  var listRow: ListRowTraits {
    get { self[ListRowTraits.self] ?? ListRowTraits() }
    set { self[ListRowTraits.self] = newValue }
  }
}

extension EnvironmentValues {
  public var defaultMinListRowHeight: CGFloat {
    get {
      let list = SystemLook.current.list
      return self[default: list.otherRowHeights[traits.preferredContentSizeCategory] ?? list.rowHeight]
    }
    set { self[default: newValue] = newValue }
  }

  public var defaultMinListHeaderHeight: CGFloat? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }

  var headerProminence: Prominence {
    get { self[default: .standard] }
    set { self[default: newValue] = newValue }
  }

  var list: ListSettings {
    get { self[default: ListSettings()] }
    set { self[default: newValue] = newValue }
  }

  /// Set in a list's rows, where links, labels and controls take another form.
  var enclosingList: ListKind? {
    get { self[default: nil] }
    set { self[default: newValue] = newValue }
  }
}

extension View {
  public func listStyle<S: ListStyle>(_ style: S) -> some View {
    changingEnvironment { $0.list.kind = style._kind.kind }
      .ignoring("what sets a sidebar apart from an inset list", if: style is SidebarListStyle)
  }

  public func formStyle(_ style: FormStyle) -> some View { ignoring("the columns of a form", if: style == .columns) }

  public func headerProminence(_ prominence: Prominence) -> some View {
    changingEnvironment { $0.headerProminence = prominence }
  }

  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    changingEnvironment { $0.list.sectionSpacing = spacing.length }
      .settingTraits { $0.listRow.sectionSpacing = $0.listRow.sectionSpacing ?? spacing.length }
  }

  public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }

  public func listRowSpacing(_ spacing: CGFloat?) -> some View { changingEnvironment { $0.list.rowSpacing = spacing } }

  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    settingTraits { $0.listRow.insets = $0.listRow.insets ?? insets }
  }

  public func listRowBackground<V: View>(_ view: V?) -> some View {
    wrapping { node, context in
      guard let view, node.traits.listRow.background == nil else { return node }
      node.traits.listRow.background = { _ in view._expand(in: context.contents()) }
      return node
    }
  }

  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    settingTraits { traits in
      let open = edges.subtracting(traits.listRow.chosenSeparators)
      if visibility == .hidden { traits.listRow.hiddenSeparators.formUnion(open) }
      if visibility != .automatic { traits.listRow.chosenSeparators.formUnion(open) }
    }
  }

  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    settingTraits { if visibility == .hidden { $0.listRow.hiddenSectionSeparators.formUnion(edges) } }
  }

  public func listRowSeparatorTint(_ color: Color?) -> some View {
    settingTraits { $0.listRow.separatorTint = $0.listRow.separatorTint ?? color }
  }
}
