/// One picture that a preview gives, in each variant.
@MainActor package struct PreviewCase {
  package let settings: PreviewSettings
  package var isProvided: Bool = false
  /// The first of the app's views that it shows, where that is known only at run time.
  package let viewName: String?
  /// A view or a controller, made anew each time.
  package let makeSubject: () -> UIResponder
}

extension _Preview {
  package var cases: [PreviewCase] {
    switch content {
    case .uiKit(let make):
      return [PreviewCase(settings: settings, viewName: nil, makeSubject: make)]
    case .view(let make):
      return [PreviewCase(settings: settings, viewName: nil) { Self.host(ExpandedView { $0.expand(make) }) }]
    case .provided(let make):
      return Self.outline(of: make()).enumerated().map { index, entry in
        PreviewCase(settings: entry.settings, isProvided: true, viewName: entry.viewName) {
          Self.host(Self.view(at: index, of: make()))
        }
      }
    }
  }

  private static func host(_ view: ExpandedView) -> UIViewController {
    let controller = UIHostingController(
      rootView: ExpandedView(node: { StackNode(implicitIn: $0, children: view._expand) }))
    // Xcode offers the screen to a preview that is as large as it fits.
    controller.graph.idealProposal = ProposedViewSize(UIScreen.main.bounds.size)
    return controller
  }

  /// No body of the app's own plain views is evaluated for this.
  private static func outline(of previews: any View) -> [(settings: PreviewSettings, viewName: String?)] {
    let graph = ViewGraph(previews)
    let host = graph.makeHost()
    var context = graph.beginBuild(in: host)
    context.deferral = .everywhere
    defer { withExtendedLifetime(host) {} }
    return previews._expand(in: context).nodes.map { ($0.traits.preview, $0.appViewName) }
  }

  private static func view(at index: Int, of previews: any View) -> ExpandedView {
    ExpandedView { context in
      var inner = context
      inner.deferral = .atTop
      return previews._expand(in: inner).nodes.dropFirst(index).first.map(_ViewList.init) ?? _ViewList()
    }
  }
}

extension Node {
  fileprivate var appViewName: String? {
    if let named = self as? NamedNode, named.role == .container { return named.name }
    return parts.lazy.compactMap(\.appViewName).first
  }
}
