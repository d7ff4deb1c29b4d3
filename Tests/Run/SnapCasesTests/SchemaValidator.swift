import Foundation
import SnapYAML

/// Checks a document against the JSON Schema keywords that ours uses.
struct SchemaValidator {
  let root: YAMLNode

  func accepts(_ value: YAMLNode) -> Bool { check(value, against: root) != nil }

  /// The keys of `value` that the schema describes, or nil if the value does not satisfy it.
  private func check(_ value: YAMLNode, against node: YAMLNode) -> Set<String>? {
    guard let schema = node.asMapping else { return node.asBool == true ? [] : nil }
    guard meetsAssertions(value, of: schema) else { return nil }
    var described: Set<String> = []
    var conjuncts = schema["allOf"]?.asSequence ?? []
    if let name = schema["$ref"]?.asScalar?.split(separator: "/").last {
      guard let definition = root.asMapping?["$defs"]?.asMapping?[String(name)] else { return nil }
      conjuncts.append(definition)
    }
    if let condition = schema["if"], let branch = schema[check(value, against: condition) == nil ? "else" : "then"] {
      conjuncts.append(branch)
    }
    for conjunct in conjuncts {
      guard let keys = check(value, against: conjunct) else { return nil }
      described.formUnion(keys)
    }
    if let options = schema["anyOf"]?.asSequence {
      let satisfied = options.compactMap { check(value, against: $0) }
      if satisfied.isEmpty { return nil }
      described.formUnion(satisfied.joined())
    }
    for entry in value.asMapping?.entries ?? [] {
      let fallback =
        schema["additionalProperties"] ?? (described.contains(entry.key) ? nil : schema["unevaluatedProperties"])
      guard let rule = schema["properties"]?.asMapping?[entry.key] ?? fallback else { continue }
      guard check(entry.value, against: rule) != nil else { return nil }
      described.insert(entry.key)
    }
    if let rule = schema["items"], value.asSequence?.contains(where: { check($0, against: rule) == nil }) == true {
      return nil
    }
    return described
  }

  private func meetsAssertions(_ value: YAMLNode, of schema: YAMLMapping) -> Bool {
    schema.entries.allSatisfy { rule in
      let names = { (try? rule.value.strings()) ?? [] }
      switch rule.key {
      case "type": return names().contains(where: types(of: value).contains)
      case "enum", "const": return value.asScalar.map(names().contains) ?? false
      case "required": return value.asMapping.map { mapping in names().allSatisfy { mapping.entry($0) != nil } } ?? true
      case "pattern": return value.asScalar.map { $0.range(of: names()[0], options: .regularExpression) != nil } ?? true
      case "minItems": return value.asSequence.map { $0.count >= Int(names()[0]) ?? 0 } ?? true
      case "maxItems": return value.asSequence.map { $0.count <= Int(names()[0]) ?? 0 } ?? true
      default: return true
      }
    }
  }

  private func types(of value: YAMLNode) -> [String] {
    switch value.content {
    case .null: ["null"]
    case .sequence: ["array"]
    case .mapping: ["object"]
    case .scalar(let text): Int(text) != nil ? ["integer", "number"] : Double(text) != nil ? ["number"] : ["string"]
    }
  }
}
