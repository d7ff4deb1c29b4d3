import UIKit

extension Property {
  /// The keys of a type's table, in its order.
  /// - Parameter own: Keys with a form or a meaning that only case files have. One that is named in the table takes
  ///   that place, and the others come last.
  static func keys(of catalog: PropertyCatalog<Target>, own: [Property] = []) -> [Property] {
    let entries = catalog.entries.filter { $0.ways.contains(.caseFile) }
    let listed = entries.compactMap { entry in own.first { $0.name == entry.name } ?? key(entry.name, entry.setter) }
    return listed + own.filter { key in !entries.contains { $0.name == key.name } }
  }

  /// The same key, for a subclass.
  func inherited<Subclass>(as upcast: @escaping @MainActor (Subclass) -> Target) -> Property<Subclass> {
    guard let read else { return Property<Subclass>(name: name, schema: schema, read: nil) }
    return Property<Subclass>(name: name, schema: schema) { input in
      let set = try read(input)
      return { object, builder in
        var target = upcast(object)
        try set(&target, builder)
      }
    }
  }

  private static func key(_ name: String, _ setter: PropertySetter<Target>) -> Property? {
    switch setter {
    case .number(let range, let set): key(name, .number(range)) { set(&$0, $1) }
    case .integer(let range, let set): key(name, .integer(in: range)) { set(&$0, $1) }
    case .bool(let set): key(name, ValueType<Bool>.bool) { set(&$0, $1) }
    case .priority(let set): key(name, ValueType<UILayoutPriority>.priority) { set(&$0, $1) }
    case .string(let set): key(name, ValueType<String>.string) { set(&$0, $1) }
    case .text(let set): key(name, ValueType<String>.text) { set(&$0, $1) }
    case .attributedText(let set): key(name, ValueType<NSAttributedString>.attributedText) { set(&$0, $1) }
    case .textAttributes(let set): key(name, ValueType<[NSAttributedString.Key: Any]>.textAttributes) { set(&$0, $1) }
    case .font(let set): key(name, ValueType<UIFont>.font) { set(&$0, $1) }
    case .color(let set): key(name, ValueType<UIColor>.color) { set(&$0, $1) }
    case .image(let set): key(name, ValueType<UIImage>.image) { set(&$0, $1) }
    case .point(let set): key(name, ValueType<CGPoint>.point) { set(&$0, $1) }
    case .size(let set): key(name, ValueType<CGSize>.size) { set(&$0, $1) }
    case .insets(let set): key(name, ValueType<UIEdgeInsets>.insets) { set(&$0, $1) }
    case .directionalInsets(let set): key(name, ValueType<NSDirectionalEdgeInsets>.directionalInsets) { set(&$0, $1) }
    case .date(let set): key(name, ValueType<Date>.date) { set(&$0, $1) }
    case .view(let set): key(name, ValueType<UIView>.view) { set(&$0, $1) }
    case .count(let set): key(name, ValueType<Int>.count) { set(&$0, $1) }
    case .choice(let choices): key(name, .choice(choices)) { target, change in change(&target) }
    case .particular: nil
    }
  }
}

extension Property where Target == UIView {
  /// A case file sets a layer's properties as if they were its view's.
  static var layerKeys: [Property] {
    LayerProperty.all.filter { $0.ways.contains(.caseFile) }.compactMap { key($0.name, ofLayer: $0.setter) }
  }

  private static func key(_ name: String, ofLayer setter: LayerProperty.Setter) -> Property? {
    switch setter {
    case .bool(let set): key(name, ValueType<Bool>.bool) { set($0.layer, $1) }
    case .number(let range, let set): key(name, .number(range)) { set($0.layer, $1) }
    case .offset(let set): key(name, ValueType<CGSize>.offset) { set($0.layer, $1) }
    case .curve(let set): key(name, .choice(LayerProperty.curves)) { set($0.layer, $1) }
    case .corners(let set): key(name, .options(corners)) { set($0.layer, $1) }
    case .color(let set): late(name, ValueType<UIColor>.color) { set($0.layer, $0.layerColor($1)) }
    case .point, .rect, .transform, .colors, .path: nil
    }
  }

  private static var corners: Choices<CACornerMask> {
    Choices(
      "corner",
      [
        "topLeft": .layerMinXMinYCorner, "topRight": .layerMaxXMinYCorner, "bottomLeft": .layerMinXMaxYCorner,
        "bottomRight": .layerMaxXMaxYCorner,
      ])
  }
}

extension Array {
  /// Keys are set in order, so a shorthand comes before a key that refines it.
  @MainActor func inserting<Target>(_ keys: [Element], before name: String) -> [Element]
  where Element == Property<Target> {
    var all = self
    all.insert(contentsOf: keys, at: firstIndex { $0.name == name } ?? endIndex)
    return all
  }
}
