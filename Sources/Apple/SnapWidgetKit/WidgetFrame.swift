import SnapSession

public struct WidgetPreviewContext: Sendable {
  let family: WidgetFamily

  public init(family: WidgetFamily) {
    self.family = family
  }
}

public struct ContainerBackgroundPlacement: Hashable, Sendable {
  public static let widget: Self = Self()
}

/// Carries a widget's background up to its frame, which it fills however small the content is.
private struct ContainerBackground: PreferenceKey {
  static var defaultValue: AnyView? { nil }

  static func reduce(value: inout AnyView?, nextValue: () -> AnyView?) { value = value ?? nextValue() }
}

extension View {
  public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View {
    containerBackground(for: container) { Rectangle().fill(style) }
  }

  public func containerBackground(
    for container: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    let filling = ZStack(content: content).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: alignment)
    return preference(key: ContainerBackground.self, value: AnyView(filling))
  }

  public func previewContext(_ value: WidgetPreviewContext) -> some View {
    framedAsWidget(of: value.family, hasMargins: true)
  }

  /// Only modifiers, so that each view of a group becomes a widget, and keeps its name.
  func framedAsWidget(of family: WidgetFamily, hasMargins: Bool) -> some View {
    let size = WidgetSizes.size(of: family, onScreen: UIScreen.main.bounds.size)
    let framed = lineLimit(family == .accessoryInline ? 1 : nil)
      .padding(hasMargins ? family.contentMargins : EdgeInsets())
      .frame(width: size.width, height: size.height)
    let shown =
      family.isOnLockScreen ? framed.onLockScreen(isRound: family == .accessoryCircular) : framed.onHomeScreen()
    return shown.environment(\.widgetPlacement, WidgetPlacement(family: family)).previewLayout(.sizeThatFits)
  }

  private func onHomeScreen() -> AnyView {
    AnyView(
      backgroundPreferenceValue(ContainerBackground.self) { $0 }
        .clipShape(RoundedRectangle(cornerRadius: 22, style: .continuous)))
  }

  private func onLockScreen(isRound: Bool) -> AnyView {
    AnyView(
      grayscale(1).clipShape(isRound ? AnyShape(Circle()) : AnyShape(Rectangle())).background(Color(white: 0.25))
        .environment(\.colorScheme, .dark)
        .onAppear {
          RenderSession.current.report(.standInView, "a Lock Screen widget is drawn in grey, with no wallpaper in it")
        })
  }
}
