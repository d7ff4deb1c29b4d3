import SnapModel
import SnapYAML

/// Text with `{{ path }}` placeholders.
struct Template {
  private enum Part {
    case text(Substring)
    case placeholder(String)
  }

  private var parts: [Part] = []
  private let location: SourceLocation

  /// Nil when the node has no placeholder.
  init?(_ node: YAMLNode) throws {
    guard let text = node.asScalar, text.utf8.contains(UInt8(ascii: "{")) else { return nil }
    location = node.location
    var rest = text[...]
    while let (before, inside) = rest.split(aroundDoubled: "{") {
      guard let (path, after) = inside.split(aroundDoubled: "}") else { throw node.error("'{{' has no closing '}}'") }
      if !before.isEmpty { parts.append(.text(before)) }
      parts.append(.placeholder(path.trimmed))
      rest = after
    }
    if parts.isEmpty { return nil }
    if !rest.isEmpty { parts.append(.text(rest)) }
  }

  /// The path, if the text is one placeholder and nothing else.
  var lonePath: String? {
    if parts.count == 1, case .placeholder(let path) = parts[0] { path } else { nil }
  }

  /// A lone placeholder gives the model's value, whatever its type; anything else gives text.
  @MainActor func expanded(in scope: Scope) throws -> YAMLNode {
    if let lonePath { return try scope.value(at: lonePath, location: location) }
    var result = ""
    for part in parts {
      switch part {
      case .text(let text): result += text
      case .placeholder(let path):
        let value = try scope.value(at: path, location: location)
        guard let text = value.isNull ? "" : value.asScalar else {
          throw InputError("'\(path)' is a list or a mapping, so it cannot be part of a text", at: location)
        }
        try scope.planner.count(text, at: location)
        result += text
      }
    }
    return YAMLNode(.scalar(result), at: location)
  }
}

extension Substring {
  var trimmed: String {
    let start = drop(while: \.isWhitespace)
    return start.lastIndex { !$0.isWhitespace }.map { String(start[...$0]) } ?? ""
  }

  /// Searches bytes, since a combining mark after a brace would hide it from a search for characters.
  fileprivate func split(aroundDoubled mark: Unicode.Scalar) -> (before: Substring, after: Substring)? {
    var rest = utf8[...]
    while let first = rest.firstIndex(of: UInt8(ascii: mark)) {
      rest = rest[first...].dropFirst()
      if rest.first == UInt8(ascii: mark) { return (Substring(utf8[..<first]), Substring(rest.dropFirst())) }
    }
    return nil
  }
}
