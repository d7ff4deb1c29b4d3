import SnapModel
import SnapYAML
import UIKit

/// A key of a mapping in a case file, and what it sets.
@MainActor struct Property<Target> {
  typealias Setter = @MainActor (inout Target, ViewBuilder) throws -> Void

  let name: String
  let schema: Schema
  /// Nil for a key that an initializer reads.
  let read: (@MainActor (Input) throws -> Setter)?

  static func key<Value>(
    _ name: String, _ type: ValueType<Value>, set: @escaping @MainActor (inout Target, Value) throws -> Void
  ) -> Property {
    Property(name: name, schema: type.schema) { input in
      let recipe = try type.read(input)
      return { target, builder in try set(&target, recipe(builder)) }
    }
  }

  /// Set once the whole tree exists.
  static func late<Value>(
    _ name: String, _ type: ValueType<Value>, set: @escaping @MainActor (Target, Value) throws -> Void
  ) -> Property {
    Property(name: name, schema: type.schema) { input in
      let recipe = try type.read(input)
      return { target, builder in
        let value = try recipe(builder)
        builder.finishingSteps.append { [target] in try set(target, value) }
      }
    }
  }

  /// A mapping whose keys set the properties of an object that the target already has.
  static func nested<Part: AnyObject>(
    _ name: String, _ table: PropertyTable<Part>, part: @escaping @MainActor (Target) -> Part?
  ) -> Property {
    Property(name: name, schema: .object(table.keys)) { input in
      let setters = try table.setters(for: input.fields())
      return { target, builder in
        guard var part = part(target) else { return }
        for set in setters { try set(&part, builder) }
      }
    }
  }

  static func argument<Value>(_ argument: Argument<Value>) -> Property {
    Property(name: argument.name, schema: argument.type.schema, read: nil)
  }
}

/// A key that is needed to make a value, such as a table's style.
@MainActor struct Argument<Value> {
  let name: String
  let type: ValueType<Value>

  init(_ name: String, _ type: ValueType<Value>) {
    self.name = name
    self.type = type
  }

  func read(_ fields: Fields) throws -> Recipe<Value>? {
    try fields.input(name).map { try type.read($0) }
  }

  func read(_ fields: Fields, default fallback: Value) throws -> Recipe<Value> {
    try read(fields) ?? { _ in fallback }
  }

  func require(_ fields: Fields) throws -> Recipe<Value> {
    guard let recipe = try read(fields) else { throw InputError("missing key '\(name)'", at: fields.location) }
    return recipe
  }
}

/// The keys of one kind of mapping. They are set in the table's order, so their order in a file changes nothing.
@MainActor struct PropertyTable<Target> {
  let properties: [Property<Target>]
  private let kind: String
  private let positions: [String: Int]
  /// Keys that are read elsewhere, but may be what a misspelling meant.
  private let otherKeys: [String]

  init(kind: String, _ properties: [Property<Target>], otherKeys: [String] = []) {
    self.kind = kind
    self.properties = properties
    self.otherKeys = otherKeys
    positions = Dictionary(zip(properties.map(\.name), 0...)) { _, last in last }
  }

  var keys: [Schema.Key] { properties.map { Schema.Key($0.name, $0.schema) } }

  func read(_ fields: Fields, make: @MainActor (Fields) throws -> Recipe<Target>) throws -> Recipe<Target> {
    let setters = try setters(for: fields)
    let recipe = try make(fields)
    return { builder in
      var target = try recipe(builder)
      for set in setters { try set(&target, builder) }
      return target
    }
  }

  func setters(for fields: Fields) throws -> [Property<Target>.Setter] {
    var chosen: [Int: Fields.Entry] = [:]
    for entry in fields.entries { chosen[try position(of: entry.source)] = entry }
    return try chosen.sorted { $0.key < $1.key }.compactMap { position, entry in
      guard let read = properties[position].read else { return nil }
      return try entry.input().map(read)
    }
  }

  private func position(of entry: YAMLMapping.Entry) throws -> Int {
    if let position = positions[entry.key] { return position }
    if entry.key == "each" { throw InputError("'each' belongs on an item of a list", at: entry.keyLocation) }
    // Interface Builder and Objective-C say `hidden` for `isHidden`, which is too far off for the nearest name.
    let swiftName = "is" + entry.key.prefix(1).uppercased() + entry.key.dropFirst()
    let candidates = positions[swiftName] == nil ? Array(positions.keys) + otherKeys : [swiftName]
    throw InputError.unknown("\(kind) key", entry.key, among: candidates, at: entry.keyLocation)
  }
}
