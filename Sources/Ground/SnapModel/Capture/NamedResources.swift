/// What the names that were looked up for a snapshot stood for.
package struct NamedResources: Hashable, Sendable {
  /// An asset may be resolved for more than one set of traits.
  package var colors: [String: Set<Color>] = [:]
  /// Each text with its specifiers unfilled, by `key`, or by `table/key` outside the default table.
  package var strings: [String: String] = [:]

  package init() {}

  /// The first to have a name gives its string.
  package init(joining parts: [NamedResources]) {
    for part in parts {
      colors.merge(part.colors) { $0.union($1) }
      strings.merge(part.strings) { first, _ in first }
    }
  }
}
