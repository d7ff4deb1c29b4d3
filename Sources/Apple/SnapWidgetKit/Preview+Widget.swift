@resultBuilder public struct PreviewTimelineBuilder {
  public static func buildExpression(_ entry: some TimelineEntry) -> [any TimelineEntry] { [entry] }
  public static func buildBlock(_ parts: [any TimelineEntry]...) -> [any TimelineEntry] { parts.flatMap { $0 } }
  public static func buildArray(_ parts: [[any TimelineEntry]]) -> [any TimelineEntry] { parts.flatMap { $0 } }
}

extension _Preview {
  /// `#Preview(as:)`. Each entry of the timeline is a case.
  public init(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> any Widget,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
  ) {
    self.init(providing: {
      let (shown, entries) = (widget(), timeline())
      let (content, fallbackName) = (shown.body._content, "\(type(of: shown)) \(family)")
      return ForEach(entries.indices, id: \.self) { index in
        ZStack { content.view(entries[index]) }
          .framedAsWidget(of: family, hasMargins: content.hasMargins)
          .previewDisplayName(name ?? fallbackName)
      }
    })
  }
}
