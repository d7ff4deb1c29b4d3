import SnapModel

/// Which view of an old tree is which view of a new one.
///
/// An id that is a position (`label[3]`) or a repeat (`row#4`) shifts when a row is inserted, so only names that are
/// unique in both trees are trusted. Other views are paired among their siblings, by what they show.
struct TreeMatching {
  /// For each new view, its index in the old tree.
  private(set) var origins: [Int?]
  /// For each old view, its index in the new tree.
  private(set) var successors: [Int?]
  private let old: [Traits]
  private let new: [Traits]

  init(from oldTree: ViewTree, to newTree: ViewTree) {
    origins = Array(repeating: nil, count: newTree.views.count)
    successors = Array(repeating: nil, count: oldTree.views.count)
    (old, new) = (Traits.all(in: oldTree), Traits.all(in: newTree))
    let oldNames = Self.uniqueNames(in: oldTree)
    for (name, index) in Self.uniqueNames(in: newTree) {
      if let origin = oldNames[name], oldTree[origin].type == newTree[index].type { pair(origin, index) }
    }
    align(oldTree.roots, newTree.roots)
    for index in newTree.views.indices {
      if let origin = origins[index] { align(oldTree.children[origin], newTree.children[index]) }
    }
  }

  private static func uniqueNames(in tree: ViewTree) -> [Substring: Int] {
    var places: [Substring: [Int]] = [:]
    for index in tree.views.indices {
      if let name = tree.givenName(of: index) { places[name, default: []].append(index) }
    }
    return places.compactMapValues { $0.count == 1 ? $0[0] : nil }
  }

  private mutating func pair(_ origin: Int, _ index: Int) {
    origins[index] = origin
    successors[origin] = index
  }

  private mutating func align(_ oldSiblings: [Int], _ newSiblings: [Int]) {
    var before = oldSiblings.filter { successors[$0] == nil }[...]
    var after = newSiblings.filter { origins[$0] == nil }[...]
    // Equal runs at either end go first, so that one of several identical rows can change alone.
    while let origin = before.first, let index = after.first, old[origin].content == new[index].content {
      pair(before.removeFirst(), after.removeFirst())
    }
    while let origin = before.last, let index = after.last, old[origin].content == new[index].content {
      pair(before.removeLast(), after.removeLast())
    }
    if before.isEmpty || after.isEmpty { return }
    let (old, new) = (old, new)
    pair(before.map { ($0, old[$0].content) }, after.map { ($0, new[$0].content) })
    pair(before.map { ($0, old[$0].words) }, after.map { ($0, new[$0].words) })

    // What is left was edited in place, if it still follows the same sibling.
    let oldPlaces = Self.places(of: oldSiblings, in: old) { successors[$0] }
    pair(oldPlaces, Self.places(of: newSiblings, in: new) { origins[$0] == nil ? nil : $0 })
  }

  private static func places(of siblings: [Int], in traits: [Traits], anchor: (Int) -> Int?) -> [(Int, [Int])] {
    var previous = -1
    return siblings.map { index in
      previous = anchor(index) ?? previous
      return (index, [traits[index].kind, previous])
    }
  }

  /// Pairs the free views that have equal keys, in order.
  private mutating func pair<Key: Hashable>(_ before: [(Int, Key)], _ after: [(Int, Key)]) {
    var waiting: [Key: [Int]] = [:]
    for (origin, key) in before.reversed() where successors[origin] == nil { waiting[key, default: []].append(origin) }
    for (index, key) in after where origins[index] == nil {
      if let origin = waiting[key]?.popLast() { pair(origin, index) }
    }
  }
}

/// Hashes of a view, from the least to the most telling. They are only compared, so their seed decides nothing.
private struct Traits {
  /// Its type and name.
  var kind: Int = 0
  /// Also the text in and below it.
  var words: Int = 0
  /// Also the look of all of that.
  var content: Int = 0

  static func all(in tree: ViewTree) -> [Traits] {
    var all = Array(repeating: Traits(), count: tree.views.count)
    for index in tree.views.indices.reversed() {
      let view = tree[index]
      var hasher = Hasher()
      hasher.combine(view.type)
      hasher.combine(tree.givenName(of: index))
      all[index].kind = hasher.finalize()
      hasher.combine(view.text?.string)
      for child in tree.children[index] { hasher.combine(all[child].words) }
      all[index].words = hasher.finalize()
      hasher.combine(view.style)
      hasher.combine(view.isHidden)
      for child in tree.children[index] { hasher.combine(all[child].content) }
      all[index].content = hasher.finalize()
    }
    return all
  }
}
