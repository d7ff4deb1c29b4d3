import SnapModel
import SnapYAML

/// A value of a case with its template expanded. What it contains is expanded as it is read.
@MainActor struct Input {
  let node: YAMLNode
  let scope: Scope
  /// It came from the model, so neither it nor anything inside it is expanded again.
  let isData: Bool

  var location: SourceLocation { node.location }

  init(_ node: YAMLNode, in scope: Scope, isData: Bool = false) throws {
    let template = isData ? nil : try Template(node)
    self.node = try template?.expanded(in: scope) ?? node
    try scope.planner.count(self.node.asScalar ?? "", at: node.location)
    self.scope = scope
    self.isData = isData || template != nil
  }

  /// Nil when the value is null or its `if` does not hold.
  func present() throws -> Input? {
    guard !isData, let condition = node.asMapping?.entry("if")?.value else { return node.isNull ? nil : self }
    if try scope.holds(condition) { return self }
    try scope.dropIDs(in: node)
    return nil
  }

  /// The items of a list after `each` and `if`. A lone value counts as a list of one.
  func items() throws -> [Input] {
    var items: [Input] = []
    for item in node.asSequence ?? [node] {
      guard !isData, let mapping = item.asMapping, let each = mapping.entry("each")?.value else {
        if let input = try Input(item, in: scope, isData: isData).present() { items.append(input) }
        continue
      }
      let body = YAMLNode(
        .mapping(YAMLMapping(mapping.entries.filter { $0.key != "each" }, at: item.location)), at: item.location)
      let scopes = try scope.itemScopes(each: each)
      if scopes.isEmpty { try scope.dropIDs(in: body) }
      for itemScope in scopes {
        if let input = try Input(body, in: itemScope).present() { items.append(input) }
      }
    }
    return items
  }

  /// The value with every template inside it expanded too.
  func expandedThroughout() throws -> YAMLNode {
    func expanded(_ inner: YAMLNode) throws -> YAMLNode { try Input(inner, in: scope).expandedThroughout() }
    if isData { return node }
    if let items = node.asSequence { return YAMLNode(.sequence(try items.map(expanded)), at: location) }
    guard let mapping = node.asMapping else { return node }
    let entries = try mapping.entries.map {
      YAMLMapping.Entry(key: $0.key, keyLocation: $0.keyLocation, value: try expanded($0.value))
    }
    return YAMLNode(.mapping(YAMLMapping(entries, at: location)), at: location)
  }

  func fields() throws -> Fields {
    let entries = try node.mapping().entries.filter { isData || $0.key != "if" }
    return Fields(entries: entries.map { Fields.Entry(source: $0, scope: scope, isData: isData) }, location: location)
  }
}

/// A mapping's keys, each with the scope in which its value is read; a view and what it includes have different ones.
@MainActor struct Fields {
  @MainActor struct Entry {
    let source: YAMLMapping.Entry
    let scope: Scope
    let isData: Bool

    var key: String { source.key }

    func input() throws -> Input? {
      try Input(source.value, in: scope, isData: isData).present()
    }
  }

  var entries: [Entry]
  let location: SourceLocation

  func input(_ key: String) throws -> Input? {
    try entries.last { $0.key == key }?.input()
  }

  /// Removes the entries with this key and gives their values.
  mutating func take(_ key: String) throws -> [Input] {
    guard entries.contains(where: { $0.key == key }) else { return [] }
    defer { entries.removeAll { $0.key == key } }
    return try entries.filter { $0.key == key }.compactMap { try $0.input() }
  }
}
