@MainActor @preconcurrency
public struct UIHostingConfiguration<Content: View, Background: View>: @preconcurrency UIContentConfiguration {
  private let content: any View
  private var background: any View = EmptyView()
  private var margins: EdgeInsets = EdgeInsets()
  private var marginEdges: Edge.Set = []
  private var leastSize: ProposedViewSize = .unspecified

  public init(@ViewBuilder content: () -> Content) where Background == EmptyView {
    self.content = content()
  }

  private init<Other>(_ other: UIHostingConfiguration<Content, Other>, background: any View) {
    (content, self.background, leastSize) = (other.content, background, other.leastSize)
    (margins, marginEdges) = (other.margins, other.marginEdges)
  }

  public func background<B: View>(@ViewBuilder content: () -> B) -> UIHostingConfiguration<Content, B> {
    UIHostingConfiguration<Content, B>(self, background: content())
  }

  public func background(_ style: some ShapeStyle) -> UIHostingConfiguration<Content, AnyView> {
    background { AnyView(FillView(style: style, name: "background")) }
  }

  public func margins(_ edges: Edge.Set = .all, _ insets: EdgeInsets) -> Self {
    var changed = self
    changed.margins.replace(edges, with: insets)
    changed.marginEdges.formUnion(edges)
    return changed
  }

  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> Self {
    margins(edges, EdgeInsets(length, at: .all))
  }

  public func minSize(width: CGFloat? = nil, height: CGFloat? = nil) -> Self {
    var changed = self
    changed.leastSize = ProposedViewSize(width: width, height: height)
    return changed
  }

  public func makeContentView() -> UIView & UIContentView { HostedContentView(self) }

  public func updated(for state: any UIConfigurationState) -> Self { self }
}

@MainActor private protocol HostedConfiguration: UIContentConfiguration {
  func rootView(cellMargins: EdgeInsets, leastHeight: CGFloat) -> any View
}

extension UIHostingConfiguration: HostedConfiguration {
  fileprivate func rootView(cellMargins: EdgeInsets, leastHeight: CGFloat) -> any View {
    var insets = cellMargins
    insets.replace(marginEdges, with: margins)
    let behind: any View = background
    let row = _StylePart(content)
    return HStack { row }.padding(insets)
      .frame(minWidth: leastSize.width, minHeight: leastSize.height ?? leastHeight, alignment: .leading)
      .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
      .background { _StylePart(behind) }
  }
}

private final class HostedContentView: UIView, UIContentView {
  var configuration: any UIContentConfiguration { didSet { showConfiguration() } }
  private let graph: ViewGraph = ViewGraph(EmptyView())

  init(_ configuration: any UIContentConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    graph.safeAreaRegions = []
    let host = graph.makeHost()
    host.translatesAutoresizingMaskIntoConstraints = false
    addSubview(host)
    NSLayoutConstraint.activate([
      host.topAnchor.constraint(equalTo: topAnchor), host.bottomAnchor.constraint(equalTo: bottomAnchor),
      host.leftAnchor.constraint(equalTo: leftAnchor), host.rightAnchor.constraint(equalTo: rightAnchor),
    ])
    showConfiguration()
  }

  required init?(coder: NSCoder) { nil }

  override func didMoveToSuperview() { showConfiguration() }

  private func showConfiguration() {
    let look = SystemLook.current
    let cell = superview?.superview
    let isListCell = cell is UITableViewCell || cell is UICollectionViewListCell
    var margins = EdgeInsets(8, at: .all)
    if isListCell {
      let isOnCard = (cell?.superview as? UITableView)?.style == .insetGrouped
      let side = ((isOnCard ? look.list.cardMargin : nil) ?? look.list.sideMargin).margin(
        forWidth: UIScreen.main.bounds.width)
      let padding = look.hostedList.rowPadding
      margins = EdgeInsets(top: padding, leading: side, bottom: padding, trailing: side)
    }
    let hosted = configuration as? any HostedConfiguration
    graph.rootView =
      hosted?.rootView(cellMargins: margins, leastHeight: isListCell ? look.list.rowHeight : 0) ?? EmptyView()
  }
}
