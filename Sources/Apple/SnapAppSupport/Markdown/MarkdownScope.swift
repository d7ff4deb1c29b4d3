import SnapSession
@_spi(Reflection) import Swift

/// An app's own attributes, which `^[text](name: value)` sets.
struct MarkdownScope {
  private typealias Key = any MarkdownDecodableAttributedStringKey.Type

  /// One attribute list, whose values are decoded once their keys' types are known.
  private struct List: Decodable {
    let container: KeyedDecodingContainer<Name>

    init(from decoder: any Decoder) throws {
      container = try decoder.container(keyedBy: Name.self)
    }
  }

  private struct Name: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private enum Namesake<Attribute: AttributedStringKey, Value: Hashable & Sendable>: AttributedStringKey {
    static var name: String { Attribute.name }
  }

  private let keys: [Key]

  init(_ scope: any AttributeScope.Type) {
    keys = Self.keys(in: scope)
  }

  /// Gives each marked span the attributes of its list, and takes the marks out.
  func apply(_ lists: [String], to text: inout AttributedString) throws {
    for list in lists {
      guard let start = text.range(of: MarkdownSource.spanStart), let end = text.range(of: MarkdownSource.spanEnd),
        start.upperBound <= end.lowerBound
      else { return }
      var span = AttributedString(text[start.upperBound..<end.lowerBound])
      span.mergeAttributes(try attributes(in: list))
      text.replaceSubrange(start.lowerBound..<end.upperBound, with: span)
    }
  }

  private static func keys(in scope: Any.Type) -> [Key] {
    var keys: [Key] = []
    _forEachField(of: scope) { _, _, type, _ in
      if let key = type as? Key { keys.append(key) }
      if type is any AttributeScope.Type { keys += Self.keys(in: type) }
      return true
    }
    return keys
  }

  private func attributes(in list: String) throws -> AttributeContainer {
    let decoder = JSONDecoder()
    (decoder.allowsJSON5, decoder.assumesTopLevelDictionary) = (true, true)
    let values = try decoder.decode(List.self, from: Data(list.utf8)).container
    var attributes = AttributeContainer()
    for name in values.allKeys {
      guard let key = keys.first(where: { $0.markdownName == name.stringValue }) else {
        RenderSession.current.report(.ignoredProperty, "the Markdown attribute '\(name.stringValue)' is ignored")
        continue
      }
      try Self.set(key, from: values.superDecoder(forKey: name), in: &attributes)
    }
    return attributes
  }

  private static func set<Attribute: MarkdownDecodableAttributedStringKey>(
    _ key: Attribute.Type, from decoder: any Decoder, in attributes: inout AttributeContainer
  ) throws {
    func store<Value: Hashable & Sendable>(_ value: Value) { attributes[Namesake<Attribute, Value>.self] = value }
    // A container takes only `Sendable` values. No app can read any other, but that is not known at run time.
    let value = try key.decodeMarkdown(from: decoder)
    store(unsafeBitCast(value as any Hashable, to: (any Hashable & Sendable).self))
  }
}
