import SnapModel
import SnapStore

enum ChangeKind: String {
  case added, removed, text, style, resized, moved

  /// Whether it is an edit in itself, where the others tend to follow from one.
  var isCause: Bool { self != .resized && self != .moved }
}

/// What changed between two captured trees.
package struct TreeDifference {
  private let old: ViewTree
  private let new: ViewTree
  private let matching: TreeMatching

  /// Less is the solver's noise.
  private static let leastDistance: Double = 0.005

  package init(from old: [CapturedView], to new: [CapturedView]) {
    (self.old, self.new) = (ViewTree(old), ViewTree(new))
    matching = TreeMatching(from: self.old, to: self.new)
  }

  /// Causes first. A view that only goes along with its parent is left out.
  package var changes: [ViewChange] {
    let kept = new.views.indices.compactMap { index -> (Int, Int)? in
      guard let origin = matching.origins[index], !old[origin].isHidden, !new[index].isHidden else { return nil }
      return (origin, index)
    }
    let placed = kept.filter { origin, index in
      (old[origin].visibleFrame != nil || new[index].visibleFrame != nil) && new.owner(of: index) == index
    }
    // Widths are handed down from containers, and heights add up from their contents.
    let widened = placed.filter { Self.differ(old[$0].frame.width, new[$1].frame.width) }
    let others = placed.filter { !Self.differ(old[$0].frame.width, new[$1].frame.width) }
    var all = arrivals(in: new, from: old, counterparts: matching.origins, kind: .added)
    all += arrivals(in: old, from: new, counterparts: matching.successors, kind: .removed)
    all += kept.compactMap(textChange) + kept.compactMap(styleChange)
    all += (widened + others.reversed()).compactMap(resizing) + placed.compactMap(movement)
    return all.grouped { [$0.id, $0.kind, $0.message] }.map { $0[0] }
  }

  /// The outermost views that show in `tree` and not in `other`.
  private func arrivals(in tree: ViewTree, from other: ViewTree, counterparts: [Int?], kind: ChangeKind) -> [ViewChange]
  {
    func isNew(_ index: Int) -> Bool { !tree[index].isHidden && counterparts[index].map { other[$0].isHidden } ?? true }
    return tree.views.indices.filter { isNew($0) && tree[$0].parent.map(isNew) != true }.compactMap { index in
      // A list makes and drops rows out of sight as its content shifts.
      guard
        tree.subtree(index).contains(where: { tree[$0].visibleFrame != nil }) || tree[index].screenFrame.isEmpty
          || tree.givenName(of: index) != nil
      else { return nil }
      if counterparts[index] == nil, Self.isPushedOut(index, of: tree, in: other, counterparts: counterparts) {
        return nil
      }
      let verb = counterparts[index] == nil ? kind.rawValue : kind == .added ? "now shown" : "now hidden"
      let owner = tree.owner(of: index)
      if owner != index { return change(.style, of: owner, in: tree, "its \(tree[index].type) is \(verb)") }
      let inside = tree.subtree(index).dropFirst().count { isNew($0) && !tree[$0].flags.contains(.systemPart) }
      return change(
        kind, of: index, in: tree, verb + (inside > 0 ? ", with \(Wording.count(inside, "view")) inside" : ""))
    }
  }

  /// Whether a list's row is absent from `other` only because the rows above it end further down there.
  private static func isPushedOut(_ index: Int, of tree: ViewTree, in other: ViewTree, counterparts: [Int?]) -> Bool {
    guard let list = tree[index].parent, tree[list].role == .list,
      let otherList = counterparts[list], other[otherList].scrolls
    else { return false }
    let top = tree[index].screenFrame.y
    let above = tree.children[list].filter { counterparts[$0] != nil && tree[$0].screenFrame.y < top }
    guard let nearest = above.max(by: { tree[$0].screenFrame.y < tree[$1].screenFrame.y }),
      let moved = counterparts[nearest]
    else { return false }
    let push = other[moved].screenFrame.maxY - tree[nearest].screenFrame.maxY
    return push > 0 && top + push >= other[otherList].screenFrame.maxY
  }

  private func textChange(_ origin: Int, _ index: Int) -> ViewChange? {
    let (before, after) = (old[origin].text?.string ?? "", new[index].text?.string ?? "")
    guard !before.utf8.elementsEqual(after.utf8) else { return nil }
    // Long texts are quoted from shortly before they part.
    let shared = zip(before, after).prefix { $0 == $1 }.count
    let quotes = [before, after].map { Wording.quoted(shared > 30 ? "…" + $0.dropFirst(shared - 15) : $0) }
    let message = "text changed from \(quotes[0]) to \(quotes[1])" + reflow(origin, index)
    return change(.text, of: new.owner(of: index), in: new, message)
  }

  private func styleChange(_ origin: Int, _ index: Int) -> ViewChange? {
    let (before, after) = (old[origin], new[index])
    var parts = StyleProperty.differences(from: before, to: after)
    let hasSameText = before.text?.string == after.text?.string
    let hasSameSize = !Self.isResized(before.frame, after.frame)
    if parts.isEmpty, hasSameText, hasSameSize, after.hasText, before.text != after.text {
      parts = ["its text is laid out differently"]
    }
    if parts.isEmpty { return nil }
    let message = parts.joined(separator: ", ") + (hasSameText ? reflow(origin, index) : "")
    return change(.style, of: new.owner(of: index), in: new, message)
  }

  private func resizing(_ origin: Int, _ index: Int) -> ViewChange? {
    let (before, after) = (old[origin].frame, new[index].frame)
    guard Self.isResized(before, after) else { return nil }
    let message = "resized from \(Wording.size(before)) to \(Wording.size(after)) pt" + reflow(origin, index)
    return change(.resized, of: index, in: new, message)
  }

  private func movement(_ origin: Int, _ index: Int) -> ViewChange? {
    let offset = Self.shift(from: old[origin].screenFrame, to: new[index].screenFrame)
    if offset == .zero { return nil }
    if let oldParent = old[origin].parent, let parent = new[index].parent, matching.origins[parent] == oldParent {
      let (from, to) = (old[oldParent].screenFrame, new[parent].screenFrame)
      let carried = Self.shift(from: from, to: to)
      let expected = old[origin].screenFrame.offset(x: to.x - from.x, y: to.y - from.y)
      if carried == offset || carried != .zero && Self.shift(from: expected, to: new[index].screenFrame) == .zero {
        return nil
      }
    }
    var moved = change(.moved, of: index, in: new, "moved " + Wording.movement(offset))
    moved.offset = offset
    return moved
  }

  private func reflow(_ origin: Int, _ index: Int) -> String {
    guard let before = old[origin].text, let after = new[index].text else { return "" }
    if after.isTruncated != before.isTruncated {
      return after.isTruncated ? ", and is now truncated" : ", and is no longer truncated"
    }
    guard after.lines != before.lines, after.lines > 0, before.lines > 0 || after.lines > 1 else { return "" }
    return ", and now \(after.lines > before.lines ? "wraps to" : "fits on") \(Wording.count(after.lines, "line"))"
  }

  private func change(_ kind: ChangeKind, of index: Int, in tree: ViewTree, _ message: String) -> ViewChange {
    ViewChange(
      id: tree[index].id, kind: kind.rawValue, message: "\(tree.title(of: index)): \(message)",
      frame: tree[index].visibleFrame ?? tree[index].screenFrame)
  }

  /// A view that grew from one of its edges, or from its middle, has not moved.
  private static func shift(from before: Rect, to after: Rect) -> Point {
    func least(_ start: Double, _ end: Double) -> Double {
      let distances = [start, (start + end) / 2, end]
      return distances.allSatisfy { abs($0) >= leastDistance } ? (start * 100).rounded() / 100 : 0
    }
    return Point(
      x: least(after.x - before.x, after.maxX - before.maxX), y: least(after.y - before.y, after.maxY - before.maxY))
  }

  private static func isResized(_ before: Rect, _ after: Rect) -> Bool {
    differ(before.width, after.width) || differ(before.height, after.height)
  }

  private static func differ(_ first: Double, _ second: Double) -> Bool { abs(first - second) >= leastDistance }
}
