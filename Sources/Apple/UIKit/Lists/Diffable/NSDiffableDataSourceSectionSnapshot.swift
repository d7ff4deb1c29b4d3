/// One section's items, as an outline.
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
  private struct Row {
    let item: ItemIdentifierType
    var level: Int
    var isExpanded: Bool = false
  }

  /// Each parent is followed by its descendants.
  private var rows: [Row] = []

  public init() {}
  public init(_ snapshotToCopy: Self) { self = snapshotToCopy }

  public var items: [ItemIdentifierType] { rows.map(\.item) }
  public var rootItems: [ItemIdentifierType] { rows.filter { $0.level == 0 }.map(\.item) }

  public var visibleItems: [ItemIdentifierType] {
    var deepestShown = 0
    return rows.compactMap { row in
      guard row.level <= deepestShown else { return nil }
      deepestShown = row.level + (row.isExpanded ? 1 : 0)
      return row.item
    }
  }

  public func contains(_ item: ItemIdentifierType) -> Bool { index(of: item) != nil }
  public func index(of item: ItemIdentifierType) -> Int? { rows.firstIndex { $0.item == item } }
  public func level(of item: ItemIdentifierType) -> Int { position(of: item).map { rows[$0].level } ?? 0 }
  public func isExpanded(_ item: ItemIdentifierType) -> Bool { position(of: item).map { rows[$0].isExpanded } ?? false }
  public func isVisible(_ item: ItemIdentifierType) -> Bool { visibleItems.contains(item) }

  public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? {
    position(of: child).flatMap { index in rows[..<index].last { $0.level < rows[index].level }?.item }
  }

  public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
    guard let index = position(of: parent) else { return Self() }
    var part = Self()
    part.rows = Self.shifted(
      rows[(includingParent ? index : index + 1)..<end(of: index)], by: -rows[index].level - (includingParent ? 0 : 1))
    return part
  }

  public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
    guard let parent else { return insert(items, at: rows.count, level: 0) }
    if let index = position(of: parent) { insert(items, at: end(of: index), level: rows[index].level + 1) }
  }

  public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
    if let index = position(of: item) { insert(items, at: index, level: rows[index].level) }
  }

  public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
    if let index = position(of: item) { insert(items, at: end(of: index), level: rows[index].level) }
  }

  public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
    guard let index = position(of: parent) else { return }
    rows.replaceSubrange(index + 1..<end(of: index), with: Self.shifted(snapshot.rows[...], by: rows[index].level + 1))
  }

  public mutating func delete(_ items: [ItemIdentifierType]) {
    for item in items {
      if let index = index(of: item) { rows.removeSubrange(index..<end(of: index)) }
    }
  }

  public mutating func deleteAll() { rows = [] }
  public mutating func expand(_ items: [ItemIdentifierType]) { setExpanded(true, items) }
  public mutating func collapse(_ items: [ItemIdentifierType]) { setExpanded(false, items) }

  private mutating func setExpanded(_ isExpanded: Bool, _ items: [ItemIdentifierType]) {
    for index in items.compactMap(position) { rows[index].isExpanded = isExpanded }
  }

  private mutating func insert(_ new: [ItemIdentifierType], at index: Int, level: Int) {
    if (items + new).areUniqueInSnapshot(as: "item") {
      rows.insert(contentsOf: new.map { Row(item: $0, level: level) }, at: index)
    }
  }

  /// The index after an item's last descendant.
  private func end(of index: Int) -> Int {
    rows[(index + 1)...].firstIndex { $0.level <= rows[index].level } ?? rows.count
  }

  private func position(of item: ItemIdentifierType) -> Int? {
    let index = index(of: item)
    if index == nil { failSnapshot("has no item '\(item)'") }
    return index
  }

  private static func shifted(_ rows: ArraySlice<Row>, by levels: Int) -> [Row] {
    rows.map { Row(item: $0.item, level: $0.level + levels, isExpanded: $0.isExpanded) }
  }
}
