import Foundation

/// Writes the JSON Schema of case files, from the same tables that read them.
@MainActor package struct JSONSchema {
  private typealias Object = [String: Any]

  private var definitions: Object = [
    "template": ["type": "string", "pattern": "\\{\\{.*\\}\\}"],
    "quotedNumber": ["type": "string", "pattern": "^[-+]?[0-9.]+$"],
  ]

  package static func document() throws -> String {
    var writer = JSONSchema()
    var root = writer.object(Schema.caseFile)
    writer.defineViews()
    root["$schema"] = "https://json-schema.org/draft/2019-09/schema"
    root["title"] = "tempura-snap case file"
    root["required"] = ["view"]
    root["$defs"] = writer.definitions
    // One definition a line keeps the file short and its changes readable.
    func line(_ key: String, _ value: Any) throws -> String {
      let data = try JSONSerialization.data(
        withJSONObject: value, options: [.sortedKeys, .withoutEscapingSlashes, .fragmentsAllowed])
      return "\"\(key)\": \(String(decoding: data, as: UTF8.self))"
    }
    let definitions = try writer.definitions.sorted { $0.key < $1.key }.map { try "    " + line($0.key, $0.value) }
    let members = try root.filter { $0.key != "$defs" }.sorted { $0.key < $1.key }.map {
      try "  " + line($0.key, $0.value)
    }
    return "{\n\(members.joined(separator: ",\n")),\n  \"$defs\": {\n\(definitions.joined(separator: ",\n"))\n  }\n}\n"
  }

  /// A view is checked against the keys of its `type`. Without one it may be an include or a row, of any type.
  private mutating func defineViews() {
    for type in ViewType.all {
      var keys: Object = ["properties": properties(type.ownKeys)]
      keys["$ref"] = type.parent.map { "#/$defs/\($0.name)Keys" }
      definitions["\(type.name)Keys"] = keys
    }
    let byType: [Object] = ViewType.all.map { type in
      let condition: Object = ["required": ["type"], "properties": ["type": ["const": type.name]]]
      return ["if": condition, "then": reference("\(type.name)Keys")]
    }
    let named: Object = ["required": ["type"], "properties": ["type": ["enum": ViewType.all.map(\.name)]]]
    let untyped: Object = [
      "if": named,
      "else": ["anyOf": ViewType.all.map { reference("\($0.name)Keys") }],
    ]
    let view: Object = [
      "type": "object", "properties": properties(ViewType.structuralKeys + Self.directives),
      "allOf": byType + [untyped], "unevaluatedProperties": false,
    ]
    definitions["view"] = templated(view)
  }

  private static let directives: [Schema.Key] = [Schema.Key("if", .anything), Schema.Key("each", .anything)]

  private mutating func json(_ schema: Schema) -> Object {
    switch schema {
    case .anything: return [:]
    case .view: return reference("view")
    case .text: return ["type": ["string", "number", "boolean"]]
    case .number:
      return define("number", ["anyOf": [["type": "number"], reference("quotedNumber"), reference("template")]])
    case .integer:
      return define("integer", ["anyOf": [["type": "integer"], reference("quotedNumber"), reference("template")]])
    case .boolean:
      return define("boolean", templated(["enum": [true, false, "true", "false", "yes", "no", "on", "off"] as [Any]]))
    case .choice(let names): return templated(["enum": names])
    case .object(let keys): return templated(object(keys + Self.directives))
    case .settings(let keys): return object(keys)
    case .dictionary(let value): return ["type": ["object", "null"], "additionalProperties": json(value)]
    case .anyOf(let options): return ["anyOf": options.map { json($0) }]
    case .definition(let name, let inner): return definitions[name] == nil ? define(name, json(inner)) : reference(name)
    case .list(let item, let count):
      var list: Object = ["type": "array", "items": json(item)]
      (list["minItems"], list["maxItems"]) = (count, count)
      return templated(list)
    }
  }

  private mutating func object(_ keys: [Schema.Key]) -> Object {
    ["type": ["object", "null"], "properties": properties(keys), "additionalProperties": false]
  }

  private mutating func properties(_ keys: [Schema.Key]) -> Object {
    Dictionary(keys.map { ($0.name, json($0.schema) as Any) }) { _, last in last }
  }

  private mutating func define(_ name: String, _ definition: Object) -> Object {
    definitions[name] = definition
    return reference(name)
  }

  private func reference(_ name: String) -> Object { ["$ref": "#/$defs/\(name)"] }

  private func templated(_ schema: Object) -> Object { ["anyOf": [schema, reference("template")]] }
}
