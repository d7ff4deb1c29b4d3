import SnapModel

/// Assembles a reader's events into nodes, resolving anchors and merge keys within the limits.
///
/// An alias shares its anchor's storage but is counted at its full size, so a bomb is refused before it is expanded.
struct TreeBuilder {
  private struct Subtree {
    var node: YAMLNode
    var count: Int
    var height: Int
  }

  private struct OpenCollection {
    var isMapping: Bool
    var location: SourceLocation
    var anchor: String?
    var countBefore: Int
    var level: Int
    var deepestLevel: Int
    var items: [YAMLNode] = []
    var mergeKeyPositions: [Int] = []
  }

  /// If so, the first entry for a key counts.
  var allowsRepeatedKeys: Bool = false
  private(set) var root: YAMLNode?
  private var open: [OpenCollection] = []
  private var anchors: [String: Subtree] = [:]
  private var count: Int = 0

  private var expectsKey: Bool { open.last.map { $0.isMapping && $0.items.count.isMultiple(of: 2) } ?? false }

  mutating func addScalar(_ text: String, isPlain: Bool, anchor: String? = nil, at location: SourceLocation)
    throws(InputError)
  {
    let isKey = expectsKey
    if isKey, isPlain, text == "<<" {
      open[open.count - 1].mergeKeyPositions.append(open[open.count - 1].items.count)
    }
    let isNull = isPlain && !isKey && (text.isEmpty || text == "~" || text == "null")
    var node = YAMLNode(isNull ? .null : .scalar(text), at: location)
    node.isPlain = isPlain
    if let anchor { anchors[anchor] = Subtree(node: node, count: 1, height: 0) }
    if !isKey { try addToCount(1, at: location) }
    append(node)
  }

  mutating func addAlias(_ name: String, at location: SourceLocation) throws(InputError) {
    if open.contains(where: { $0.anchor == name }) {
      throw InputError("the alias '*\(name)' is inside its own anchor", at: location)
    }
    guard let subtree = anchors[name] else { throw .unknown("anchor", name, among: anchors.keys, at: location) }
    try addToCount(subtree.count, at: location)
    try reach(level: (open.last?.level ?? 0) + subtree.height, at: location)
    append(subtree.node)
  }

  mutating func begin(isMapping: Bool, anchor: String? = nil, at location: SourceLocation) throws(InputError) {
    if expectsKey {
      throw InputError("a key must be text; if this is a template, put it in quotes: \"{{ name }}\"", at: location)
    }
    // A key's list is on the key's level, as it may be indented, so that each nested view takes one level.
    let level = (open.last?.level ?? 0) + (!isMapping && open.last?.isMapping == true ? 0 : 1)
    try reach(level: level, at: location)
    open.append(
      OpenCollection(
        isMapping: isMapping, location: location, anchor: anchor, countBefore: count, level: level, deepestLevel: level)
    )
    try addToCount(1, at: location)
  }

  mutating func end() throws(InputError) {
    guard let closed = open.popLast() else { return }
    let node = YAMLNode(
      closed.isMapping ? .mapping(try mapping(of: closed)) : .sequence(closed.items), at: closed.location)
    if let anchor = closed.anchor {
      anchors[anchor] = Subtree(
        node: node, count: count - closed.countBefore, height: closed.deepestLevel - closed.level + 1)
    }
    try reach(level: closed.deepestLevel, at: closed.location)
    append(node)
  }

  private mutating func append(_ node: YAMLNode) {
    if open.isEmpty { root = node } else { open[open.count - 1].items.append(node) }
  }

  private mutating func addToCount(_ added: Int, at location: SourceLocation) throws(InputError) {
    count += added
    try Limit.nodes.check(count, at: location)
  }

  private mutating func reach(level: Int, at location: SourceLocation) throws(InputError) {
    try Limit.nesting.check(level, at: location)
    if let last = open.indices.last, level > open[last].deepestLevel { open[last].deepestLevel = level }
  }

  private func mapping(of collection: OpenCollection) throws(InputError) -> YAMLMapping {
    var own: [YAMLMapping.Entry] = []
    var merged: [YAMLMapping.Entry] = []
    var seen: [String: SourceLocation] = [:]
    var mergeKeyPositions = collection.mergeKeyPositions[...]
    for position in stride(from: 0, to: collection.items.count - 1, by: 2) {
      let (keyNode, value) = (collection.items[position], collection.items[position + 1])
      if mergeKeyPositions.first == position {
        mergeKeyPositions.removeFirst()
        for source in value.asSequence ?? [value] { merged += try source.mapping().entries }
        continue
      }
      let key = try keyNode.string()
      if let first = seen.updateValue(keyNode.location, forKey: key) {
        if allowsRepeatedKeys { continue }
        throw keyNode.error("duplicate key '\(key)'; the first is at \(first)")
      }
      own.append(YAMLMapping.Entry(key: key, keyLocation: keyNode.location, value: value))
    }
    let inherited = merged.filter { seen.updateValue($0.keyLocation, forKey: $0.key) == nil }
    return YAMLMapping(inherited.isEmpty ? own : inherited + own, at: collection.location)
  }
}
