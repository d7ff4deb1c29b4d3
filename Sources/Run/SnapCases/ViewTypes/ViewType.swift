import SnapModel
import SnapRunner
import SnapYAML
import UIKit

/// A value of `type`: how to make the view, and the keys that it takes.
@MainActor final class ViewType {
  let name: String
  let parent: ViewType?
  /// The view that holds the subviews, such as a cell's content view.
  private(set) var content: @MainActor (UIView) -> UIView = { $0 }
  /// The size of a snapshot of this view alone; nil for the screen. Only cells have one.
  private(set) var defaultSize: SubjectSize?
  /// Whether the view is of this type's class.
  let matches: @MainActor (UIView) -> Bool
  private let make: @MainActor (Fields) throws -> Recipe<UIView>
  private let ownProperties: @MainActor () -> [Property<UIView>]

  private var madeTable: PropertyTable<UIView>?

  /// Built on first use, as most runs need few of the types.
  /// Not a `lazy var`: Swift 6.3's optimiser crashes where one is read twice in an array literal.
  var table: PropertyTable<UIView> {
    let table =
      madeTable
      ?? PropertyTable(
        kind: name, (parent?.table.properties.filter { $0.read != nil } ?? []) + ownProperties(),
        otherKeys: Self.structuralKeys.map(\.name) + ["if", "each"])
    madeTable = table
    return table
  }

  /// The keys that the planner reads, whatever the type.
  static var structuralKeys: [Schema.Key] {
    let (subviews, constraints) = (Schema.list(.view), Schema.list(.text))
    return [
      Schema.Key("type", .choice(all.map(\.name))), Schema.Key("id", .text), Schema.Key("subviews", subviews),
      Schema.Key("constraints", constraints), Schema.Key("include", .text), Schema.Key("with", .anything),
      Schema.Key("file", .text), Schema.Key("object", .text), Schema.Key("set", .dictionary(.anything)),
    ]
  }

  var ownKeys: [Schema.Key] { ownProperties().map { Schema.Key($0.name, $0.schema) } }
  var isCell: Bool { defaultSize != nil }

  init<View: UIView>(
    _ name: String, _: View.Type, parent: ViewType?, arguments: @escaping @MainActor (Fields) throws -> Recipe<View>,
    properties: @escaping @MainActor () -> [Property<View>]
  ) {
    self.name = name
    self.parent = parent
    matches = { $0 is View }
    make = { fields in try arguments(fields) }
    ownProperties = { properties().map { $0.forAnyView() } }
  }

  convenience init<View: UIView>(
    _ name: String, parent: ViewType?, make: @autoclosure @escaping @MainActor () -> View,
    properties: @escaping @MainActor () -> [Property<View>]
  ) {
    self.init(name, View.self, parent: parent, arguments: { _ in { _ in make() } }, properties: properties)
  }

  func holdingSubviews<View: UIView>(
    defaultSize: SubjectSize? = nil, in content: @escaping @MainActor (View) -> UIView
  ) -> ViewType {
    self.content = { ($0 as? View).map(content) ?? $0 }
    self.defaultSize = defaultSize
    return self
  }

  static func named(_ node: YAMLNode) throws -> ViewType {
    try node.choice("view type", among: options)
  }

  private static let options: [(name: String, value: ViewType)] = all.map { ($0.name, $0) }

  /// The most specific type that a view from elsewhere has.
  static func of(_ view: UIView) -> ViewType {
    all.reduce(.view) { best, type in type.matches(view) && type.isKind(of: best) ? type : best }
  }

  func isKind(of other: ViewType) -> Bool {
    self === other || parent?.isKind(of: other) == true
  }

  func read(_ fields: Fields) throws -> Recipe<UIView> {
    try table.read(fields, make: make)
  }
}

extension Property where Target: UIView {
  fileprivate func forAnyView() -> Property<UIView> {
    guard let read else { return Property<UIView>(name: name, schema: schema, read: nil) }
    return Property<UIView>(name: name, schema: schema) { input in
      let set = try read(input)
      return { view, builder in
        if var typed = view as? Target { try set(&typed, builder) }
      }
    }
  }
}

extension ValueType where Value == UIView {
  static let view: Self = view(defaultType: .view)

  static func view(defaultType: @autoclosure @escaping @MainActor () -> ViewType) -> Self {
    Self(schema: .view) { input in
      let plan = try input.scope.planner.planView(input, defaultType: defaultType())
      return { try $0.build(plan) }
    }
  }
}
