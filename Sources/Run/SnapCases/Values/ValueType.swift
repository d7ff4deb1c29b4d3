import SnapModel
import SnapYAML
import UIKit

/// Makes a value for one variant. Fonts, translations and assets depend on the variant, and views cannot be shared.
typealias Recipe<Value> = @MainActor (ViewBuilder) throws -> Value

/// How one kind of value is written in a case file: the source both of its reader and of its JSON Schema.
@MainActor struct ValueType<Value> {
  let schema: Schema
  let read: @MainActor (Input) throws -> Recipe<Value>

  /// A value that is the same in every variant.
  static func constant(_ schema: Schema, _ decode: @escaping @MainActor (YAMLNode) throws -> Value) -> ValueType {
    ValueType(schema: schema) { input in
      let value = try decode(input.expandedThroughout())
      return { _ in value }
    }
  }

  static func choice(_ kind: String, _ options: KeyValuePairs<String, Value>) -> ValueType {
    choice(Choices(kind, options))
  }

  static func choice(_ choices: Choices<Value>) -> ValueType {
    constant(.choice(choices.cases.map(\.name))) { try $0.choice(choices.kind, among: choices.cases) }
  }

  static func list<Item>(of item: ValueType<Item>) -> ValueType where Value == [Item] {
    ValueType(schema: .anyOf([.list(item.schema), item.schema])) { input in
      let recipes = try input.items().map { try item.read($0) }
      return { builder in try recipes.map { try $0(builder) } }
    }
  }

  /// A mapping whose keys set the properties of a new value.
  static func object(_ kind: String, _ properties: [Property<Value>], make: @escaping @MainActor () -> Value)
    -> ValueType
  {
    object(kind, properties, arguments: { _ in { _ in make() } })
  }

  /// The same, for a value whose initializer takes some of the keys.
  static func object(
    _ kind: String, _ properties: [Property<Value>], arguments: @escaping @MainActor (Fields) throws -> Recipe<Value>
  ) -> ValueType {
    let table = PropertyTable(kind: kind, properties)
    return ValueType(schema: .object(table.keys)) { try table.read($0.fields(), make: arguments) }
  }

  func map<Other>(_ transform: @escaping @MainActor (Value) throws -> Other) -> ValueType<Other> {
    ValueType<Other>(schema: schema) { input in
      let recipe = try read(input)
      return { try transform(recipe($0)) }
    }
  }

  /// Reads an input with `other` if it passes `test`. By default that is when it is a mapping.
  func or(_ other: ValueType, when test: @escaping @MainActor (YAMLNode) -> Bool = { $0.asMapping != nil }) -> ValueType
  {
    ValueType(schema: .anyOf([schema, other.schema])) { try test($0.node) ? other.read($0) : read($0) }
  }

  /// Gives the type one definition in the JSON Schema, in place of a copy at each use.
  func named(_ name: String) -> ValueType {
    ValueType(schema: .definition(name, schema), read: read)
  }
}

extension YAMLNode {
  func hasKey(_ key: String) -> Bool { asMapping?.entry(key) != nil }
}
