import SnapSwiftUI

extension SwiftUIProbes {
  private struct Namespaced: View {
    let content: (Namespace.ID, Namespace.ID) -> any View
    @Namespace private var first
    @Namespace private var second

    var body: some View { AnyView(content(first, second)) }
  }

  static func glass() {
    let words = words.inside { $0.padding(40).background(.orange) }.onIOS26
    words.vary { $0.glassEffect(drawn(.identity, .regular)) }
    words.vary { $0.glassEffect(Glass.regular.tint(drawn()), in: drawn(rings, Path(CGRect.box))) }
    words.vary { $0.backgroundExtensionEffect(isEnabled: reported(false, true)) }
    words.vary { _ in GlassEffectContainer(content: drawn(one, two)) }
    words.vary { view in
      GlassEffectContainer(spacing: reported(8, 9)) {
        HStack(spacing: 8) {
          view.glassEffect()
          view.glassEffect()
        }
      }
    }
    words.vary { view in
      Namespaced { first, second in
        GlassEffectContainer {
          view.glassEffect().glassEffectUnion(id: 1, namespace: first)
          view.glassEffect().glassEffectUnion(id: drawn(1, 2), namespace: drawn(first, second))
        }
      }
    }
    words.vary { _ in Button(role: reported(.close, .confirm), action: {}) }
    words.vary { _ in Button("Go") {}.buttonStyle(GlassButtonStyle(drawn(.regular, .clear))) }
    words.vary { _ in Button("Go") {}.buttonStyle(GlassButtonStyle.glass(drawn(.regular, .clear))) }
  }

  static func glassBars() {
    let page = flood.inside { view in NavigationStack { view.navigationTitle("Title") } }.onIOS26
    page.vary { $0.navigationSubtitle(drawn(one(), two())) }
    page.vary { $0.searchToolbarBehavior(reported(.automatic, .minimize)) }
    page.vary {
      $0.safeAreaBar(
        edge: alwaysReported(.top), alignment: alwaysReported(.center), spacing: alwaysReported(4),
        content: alwaysReported(one))
    }
    page.vary { $0.toolbar { ToolbarItem(content: one).sharedBackgroundVisibility(drawn(.automatic, .hidden)) } }
    page.vary {
      $0.searchable(text: .constant("")).toolbar {
        DefaultToolbarItem(kind: reported(.search, .title), placement: reported(.bottomBar, .topBarLeading))
      }
    }
    let scrolled = Subject(view: { ScrollView { manyRows().background(.red) }.defaultScrollAnchor(.center) })
      .inside { view in NavigationStack { view.navigationTitle("Title") } }.onIOS26
    scrolled.vary { $0.scrollEdgeEffectStyle(drawn(.hard, .soft), for: drawn(.top, .bottom)) }
    scrolled.vary { $0.scrollEdgeEffectHidden(drawn(true, false), for: drawn(.top, .bottom)) }

    let tab = flood.inside { view in
      TabView(selection: Binding.constant("a")) {
        Tab("First", systemImage: "star") { blue }
        Tab(role: .search) { blue }
        view
      }
    }.onIOS26
    tab.vary { _ in Tab(value: drawn("a", "b"), role: drawn(nil, .search), content: drawn(one, two)) }
    tab.vary { _ in
      Tab(
        drawn(), systemImage: reported("star", "heart"), value: drawn("a", "b"), role: drawn(nil, .search),
        content: drawn(one, two))
    }
    tab.vary { _ in Tab(role: drawn(nil, .search), content: drawn(one, two)).tag("a") }
    tab.vary { _ in
      Tab(drawn(), systemImage: reported("star", "heart"), role: drawn(nil, .search), content: drawn(one, two)).tag("a")
    }
    flood.onIOS26.vary { view in TabView { view }.tabViewBottomAccessory(content: drawn(one, two)) }
  }
}
