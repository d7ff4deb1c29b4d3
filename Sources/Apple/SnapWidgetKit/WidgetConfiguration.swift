@MainActor @preconcurrency public protocol Widget {
  associatedtype Body: WidgetConfiguration

  init()
  var body: Body { get }
}

@MainActor @preconcurrency public protocol WidgetConfiguration {
  var _content: _WidgetContent { get }
}

/// What of a configuration decides its picture.
@MainActor public struct _WidgetContent: WidgetConfiguration {
  /// Nil for an entry of another widget's.
  let view: (any TimelineEntry) -> AnyView?
  var hasMargins: Bool = true

  public var _content: _WidgetContent { self }
}

public struct EmptyWidgetConfiguration: WidgetConfiguration {
  public init() {}

  public var _content: _WidgetContent { _WidgetContent { _ in nil } }
}

public struct StaticConfiguration<Content: View>: WidgetConfiguration {
  public let _content: _WidgetContent

  public init<Provider: TimelineProvider>(
    kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) {
    _content = _WidgetContent { entry in (entry as? Provider.Entry).map { AnyView(content($0)) } }
  }
}

// Each gives the same type, since apps choose among them under `#available`.
extension WidgetConfiguration {
  public func configurationDisplayName(_ displayName: some StringProtocol) -> _WidgetContent { _content }
  public func configurationDisplayName(_ displayName: Text) -> _WidgetContent { _content }
  public func description(_ description: some StringProtocol) -> _WidgetContent { _content }
  public func description(_ description: Text) -> _WidgetContent { _content }
  public func supportedFamilies(_ families: [WidgetFamily]) -> _WidgetContent { _content }

  public func contentMarginsDisabled() -> _WidgetContent {
    _WidgetContent(view: _content.view, hasMargins: false)
  }
}
