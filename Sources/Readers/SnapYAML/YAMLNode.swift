import Foundation
import SnapFiles
import SnapModel

/// A value in a YAML or JSON file. Scalars stay as they were typed; whoever reads one says what type it has.
package struct YAMLNode: Sendable {
  package enum Content: Sendable {
    /// Nothing, `~` or `null`, without quotes.
    case null
    case scalar(String)
    case sequence([YAMLNode])
    case mapping(YAMLMapping)
  }

  package var content: Content
  package var location: SourceLocation
  /// Whether a scalar was written without quotes, for the few formats in which `1` and `"1"` differ.
  package internal(set) var isPlain: Bool = false

  package init(_ content: Content, at location: SourceLocation) {
    self.content = content
    self.location = location
  }

  /// Reads a file, as JSON if its name ends in `.json`. Errors call the file `name`.
  package static func read(at url: URL, name: String) throws(InputError) -> YAMLNode {
    try parse(TextFile.read(at: url, name: name), name: name)
  }

  package static func parse(_ text: String, name: String) throws(InputError) -> YAMLNode {
    do {
      let isJSON = name.suffix(5).lowercased() == ".json"
      return isJSON ? try JSONReader.read(text, file: name) : try YAMLReader.read(text, file: name)
    } catch {
      throw error.namingConflictMarkers(in: text.utf8)
    }
  }

  /// For JSON that Xcode wrote. As there, a key that a merge has left twice is no error, and the first counts.
  package static func parse(xcodeJSON text: String, name: String) throws(InputError) -> YAMLNode {
    do {
      return try JSONReader.read(text, file: name, allowsRepeatedKeys: true)
    } catch {
      throw error.namingConflictMarkers(in: text.utf8)
    }
  }

  package var isNull: Bool {
    if case .null = content { true } else { false }
  }

  package var asScalar: String? {
    if case .scalar(let text) = content { text } else { nil }
  }

  package var asSequence: [YAMLNode]? {
    if case .sequence(let items) = content { items } else { nil }
  }

  package var asMapping: YAMLMapping? {
    if case .mapping(let mapping) = content { mapping } else { nil }
  }

  package func error(_ message: String) -> InputError {
    InputError(message, at: location)
  }

  /// For example: `expected a number, found 'wide'`.
  package func mismatch(expected: String) -> InputError {
    let longestQuoted = 60
    let found =
      switch content {
      case .null: "nothing"
      case .scalar(let text): "'\(text.prefix(longestQuoted))\(text.dropFirst(longestQuoted).isEmpty ? "" : "…")'"
      case .sequence(let items): "a list of \(items.count)"
      case .mapping: "a mapping"
      }
    return error("expected \(expected), found \(found)")
  }
}
