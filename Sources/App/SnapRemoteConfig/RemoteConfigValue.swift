public enum RemoteConfigSource: Int, Sendable { case remote, `default`, `static` }

public final class RemoteConfigValue: NSObject, Sendable {
  public let source: RemoteConfigSource
  private let text: String

  init(_ text: String, source: RemoteConfigSource) {
    (self.text, self.source) = (text, source)
  }

  // Optional before Firebase 11 and not since. Code for either builds against this.
  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  public var stringValue: String! { text }
  public var dataValue: Data { Data(text.utf8) }
  public var numberValue: NSNumber { NSNumber(value: Double(text) ?? 0) }
  public var boolValue: Bool { NSString(string: text).boolValue }
  public var jsonValue: Any? { try? JSONSerialization.jsonObject(with: dataValue) }
}
