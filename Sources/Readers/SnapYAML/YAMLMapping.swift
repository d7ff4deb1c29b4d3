import SnapModel

/// Keys and their values, in the file's order. No key occurs twice.
package struct YAMLMapping: Sendable {
  package struct Entry: Sendable {
    package var key: String
    package var keyLocation: SourceLocation
    package var value: YAMLNode

    package init(key: String, keyLocation: SourceLocation, value: YAMLNode) {
      self.key = key
      self.keyLocation = keyLocation
      self.value = value
    }
  }

  package let entries: [Entry]
  package let location: SourceLocation
  /// Only for long mappings, where a search for each key would be quadratic.
  private let positions: [String: Int]?

  package init(_ entries: [Entry], at location: SourceLocation) {
    self.entries = entries
    self.location = location
    let longestSearched = 24
    positions =
      entries.count > longestSearched ? Dictionary(zip(entries.map(\.key), 0...)) { first, _ in first } : nil
  }

  package func entry(_ key: String) -> Entry? {
    (positions.map { $0[key] } ?? entries.firstIndex { $0.key == key }).map { entries[$0] }
  }

  /// Nil when the key is absent or its value is null.
  package subscript(key: String) -> YAMLNode? {
    guard let value = entry(key)?.value, !value.isNull else { return nil }
    return value
  }

  package func required(_ key: String) throws(InputError) -> YAMLNode {
    guard let value = self[key] else { throw InputError("missing key '\(key)'", at: location) }
    return value
  }

  /// Each value that is not null, as `read` gives it.
  package func dictionary<Value>(_ read: (YAMLNode) throws(InputError) -> Value) throws(InputError) -> [String: Value] {
    var values: [String: Value] = [:]
    for entry in entries where !entry.value.isNull { values[entry.key] = try read(entry.value) }
    return values
  }

  /// Throws at the first key that is not one of `keys`, naming the nearest that is.
  package func allowOnly(_ keys: [String]) throws(InputError) {
    if let stranger = entries.first(where: { !keys.contains($0.key) }) {
      throw .unknown("key", stranger.key, among: keys, at: stranger.keyLocation)
    }
  }
}
