public struct ScrollView<Content: View>: _PrimitiveView {
  private let axes: Axis.Set
  private let content: any View

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    (self.axes, self.content) = (axes, content())
  }

  public func _expand(in context: _ViewContext) -> _ViewList {
    _ViewList(
      ScrollNode("ScrollView", axes: axes, in: context) { StackNode(implicitIn: $0, children: content._expand) })
  }
}

public struct ContentMarginPlacement: Equatable, Sendable {
  public static let automatic: Self = Self(movesContent: true)
  public static let scrollContent: Self = Self(movesContent: true)
  public static let scrollIndicators: Self = Self(movesContent: false)

  fileprivate let movesContent: Bool
}

/// What the modifiers around a scroll view say of it.
struct ScrollSettings {
  var margins: EdgeInsets = EdgeInsets()
  var marginEdges: Edge.Set = []
  var anchor: UnitPoint?
  var clips: Bool = true
  var showsBackground: Bool = true
  var hardEdges: Edge.Set = []
  /// Those with no scroll edge effect.
  var bareEdges: Edge.Set = []
}

public enum ScrollEdgeEffectStyle: Sendable { case automatic, soft, hard }

extension EnvironmentValues {
  var scrolling: ScrollSettings {
    get { self[default: ScrollSettings()] }
    set { self[default: newValue] = newValue }
  }
}

extension View {
  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  )
    -> some View
  {
    changingEnvironment {
      guard placement.movesContent else { return }
      $0.scrolling.margins.replace(edges, with: insets)
      $0.scrolling.marginEdges.formUnion(edges)
    }
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  )
    -> some View
  {
    contentMargins(length == nil ? [] : edges, EdgeInsets(length ?? 0, at: .all), for: placement)
  }

  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    changingEnvironment { $0.scrolling.anchor = anchor }
  }

  public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
    changingEnvironment { $0.scrolling.clips = !disabled }
  }

  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set) -> some View {
    changingEnvironment {
      if style == .hard { $0.scrolling.hardEdges.formUnion(edges) } else { $0.scrolling.hardEdges.subtract(edges) }
    }
  }

  public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View {
    changingEnvironment {
      if hidden { $0.scrolling.bareEdges.formUnion(edges) } else { $0.scrolling.bareEdges.subtract(edges) }
    }
  }

  public func safeAreaBar<V: View>(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil, @ViewBuilder content: () -> V
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
      .ignoring("the scroll edge effect behind a safe area bar")
  }

  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    changingEnvironment { $0.scrolling.showsBackground = visibility != .hidden }
  }
}
