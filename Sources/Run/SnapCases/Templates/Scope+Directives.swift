import SnapModel
import SnapYAML

extension Scope {
  /// One scope for each item of the list that an `each` names or holds.
  func itemScopes(each: YAMLNode) throws -> [Scope] {
    let list = each.asSequence == nil ? try value(at: try path(in: each), location: each.location) : each
    let items = list.isNull ? [] : try list.sequence()
    try planner.countNodes(items.count, at: each.location)
    return items.enumerated().map { index, item in
      let facts: [(String, YAMLNode.Content)] = [
        ("item", item.content), ("index", .scalar(String(index))), ("isFirst", .scalar(String(index == 0))),
        ("isLast", .scalar(String(index == items.count - 1))),
      ]
      let entries = facts.map {
        YAMLMapping.Entry(key: $0, keyLocation: item.location, value: YAMLNode($1, at: item.location))
      }
      return child(models: [YAMLMapping(entries, at: item.location)] + (item.asMapping.map { [$0] } ?? []))
    }
  }

  /// Evaluates an `if`: `path`, `not path`, `path == text` or `path != text`.
  func holds(_ condition: YAMLNode) throws -> Bool {
    let text = try path(in: condition)
    if text == "true" || text == "false" { return text == "true" }
    func read(_ path: Substring) throws -> YAMLNode? {
      try optionalValue(at: path.trimmed, location: condition.location)
    }
    if let equals = text.firstIndex(of: "=") {
      let (left, right) = (text[..<equals], text[equals...].drop { $0 == "=" }.trimmed)
      let isQuoted = right.count > 1 && right.first == right.last && "'\"".contains(right.prefix(1))
      let isNegated = left.last == "!"
      let isEqual =
        try read(left.dropLast(isNegated ? 1 : 0))?.asScalar
        == (isQuoted ? String(right.dropFirst().dropLast()) : right)
      return isEqual != isNegated
    }
    let negation = ["not ", "!"].first(where: text.hasPrefix)
    return try (read(text.dropFirst(negation?.count ?? 0))?.isTrue ?? false) == (negation == nil)
  }

  private func path(in directive: YAMLNode) throws -> String {
    guard let text = directive.asScalar, !text.isEmpty else {
      throw directive.error("expected the name of a model value; to negate one, write 'not name'")
    }
    return try Template(directive)?.lonePath ?? text
  }
}

extension YAMLNode {
  fileprivate var isTrue: Bool {
    switch content {
    case .null: false
    case .scalar(let text): asBool ?? !(text.isEmpty || Double(decimal: text) == 0)
    case .sequence(let items): !items.isEmpty
    case .mapping(let mapping): !mapping.entries.isEmpty
    }
  }
}
