import SnapModel
import SnapStore

enum ChangeKind: String {
  case added, removed, text, style, constraint, pixels, resized, moved

  /// Whether it is an edit in itself, where the others tend to follow from one.
  var isCause: Bool { self != .resized && self != .moved }
}

/// What changed between two captured trees.
package struct TreeDifference {
  /// What is known of the two pictures besides their trees.
  package struct Context {
    /// Where pixels differ, in points; nil if that may be anywhere.
    package var regions: [Rect]?
    package var isPictureResized: Bool = false
    /// The font files that both draw with, and whose contents differ.
    package var changedFonts: Set<String> = []
    package var hasOtherRenderer: Bool = false

    package init() {}
  }

  let old: ViewTree
  let new: ViewTree
  let context: Context
  let resources: ResourceChanges
  /// Whether both trees have settings, constraints and paint.
  let hasDetails: Bool
  let constraints: ConstraintDifference?
  /// The controls and cells whose state or value differs.
  private(set) var changedStates: Set<Int> = []
  private(set) var hasTextEdits: Bool = false
  private let matching: TreeMatching
  /// The views that show in both trees, each as its old index and its new one.
  private let kept: [(Int, Int)]
  private var constraintEdits: [Observation] = []

  /// Less is the solver's noise.
  private static let leastDistance: Double = 0.005
  /// In points: how far glyphs may reach past their view.
  private static let overhang: Double = 2

  /// `old` is empty for a reference that holds no tree.
  package init(from oldViews: [CapturedView], to newViews: [CapturedView], context: Context = Context()) {
    let (old, new) = (ViewTree(oldViews), ViewTree(newViews))
    let matching = TreeMatching(from: old, to: new)
    (self.old, self.new, self.matching, self.context) = (old, new, matching, context)
    let (oldResources, newResources) = (oldViews.first?.resources ?? [], newViews.first?.resources ?? [])
    resources = ResourceChanges(from: oldResources, to: newResources)
    hasDetails = !oldResources.isEmpty && !newResources.isEmpty
    constraints = hasDetails ? ConstraintDifference(from: old, to: new, matching: matching) : nil
    kept = new.views.indices.compactMap { index in
      guard let origin = matching.origins[index], !old[origin].isHidden, !new[index].isHidden else { return nil }
      return (origin, index)
    }
    for (origin, index) in kept {
      let (before, after) = (old[origin], new[index])
      if before.text?.string != after.text?.string { hasTextEdits = true }
      if before.style.value != after.style.value || before.flags.contains(.disabled) != after.flags.contains(.disabled)
      {
        changedStates.insert(new.owner(of: index))
      }
    }
    constraintEdits = constraints?.observations { $0.contains(where: isDisplaced) } ?? []
  }

  var hasConstraintEdits: Bool { !constraintEdits.isEmpty }

  /// The changes that are not only of a frame.
  var edits: [Observation] {
    if old.views.isEmpty || new.views.isEmpty { return [] }
    var all = arrivals(in: new, from: old, counterparts: matching.origins, kind: .added)
    all += arrivals(in: old, from: new, counterparts: matching.successors, kind: .removed)
    return all + kept.compactMap(textChange) + kept.compactMap(lookChange) + constraintEdits
  }

  /// Resized views, then moved ones. A view that only goes along with its parent is left out.
  var shifts: [Observation] {
    let placed = kept.filter { origin, index in
      (old[origin].visibleFrame != nil || new[index].visibleFrame != nil) && new.owner(of: index) == index
    }
    // Widths are handed down from containers, and heights add up from their contents.
    let widened = placed.filter { Self.differ(old[$0].frame.width, new[$1].frame.width) }
    let others = placed.filter { !Self.differ(old[$0].frame.width, new[$1].frame.width) }
    return (widened + others.reversed()).compactMap(resizing) + placed.compactMap(movement)
  }

  /// Whether the view has another size, or one inside it has another frame or has come or gone.
  func isRearranged(within index: Int) -> Bool {
    guard let origin = matching.origins[index], old.subtree(origin).count == new.subtree(index).count else {
      return true
    }
    return Self.isResized(old[origin].frame, new[index].frame)
      || new.subtree(index).dropFirst().contains(where: isDisplaced)
  }

  func touchesChangedPixels(_ areas: [Rect]) -> Bool {
    context.regions?.contains { region in areas.contains { Self.overlap($0, region) } } ?? true
  }

  static func overlap(_ area: Rect, _ region: Rect) -> Bool {
    area.inset(by: -overhang).intersection(region) != nil
  }

  /// Where the view was and is. A part may shift the other parts of its control, so that stands for it.
  func areas(_ origin: Int, _ index: Int) -> [Rect] {
    old.reach(of: old.owner(of: origin)) + new.reach(of: new.owner(of: index))
  }

  private func isDisplaced(_ index: Int) -> Bool {
    guard let origin = matching.origins[index], old[origin].isHidden == new[index].isHidden else { return true }
    let (before, after) = (old[origin].frame, new[index].frame)
    return Self.isResized(before, after) || Self.differ(before.x, after.x) || Self.differ(before.y, after.y)
  }

  /// The outermost views that show in `tree` and not in `other`.
  private func arrivals(in tree: ViewTree, from other: ViewTree, counterparts: [Int?], kind: ChangeKind)
    -> [Observation]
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
      let inside = tree.subtree(index).dropFirst().count { isNew($0) && !tree[$0].flags.contains(.systemPart) }
      let contents = inside > 0 ? ", with \(Wording.count(inside, "view")) inside" : ""
      let change =
        owner == index
        ? change(kind, of: index, in: tree, verb + contents)
        : change(.style, of: owner, in: tree, "its \(tree[index].type) is \(verb)")
      // A title that is only a position is some other view's in each file.
      let isRecognizable = tree.givenName(of: owner) != nil || tree.firstText(in: owner) != nil
      var cause = Cause(
        kind == .added ? .added : .removed, change.message, general: isRecognizable ? change.message : nil,
        place: tree[index].id)
      cause.frames = change.frame.map { [$0] } ?? []
      return Observation(change: change, causes: [cause], areas: tree.reach(of: owner), movesViews: true)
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

  private func textChange(_ origin: Int, _ index: Int) -> Observation? {
    let (before, after) = (old[origin].text?.string ?? "", new[index].text?.string ?? "")
    guard !before.utf8.elementsEqual(after.utf8) else { return nil }
    var cause = resources.cause(from: before, to: after)
    if cause.name == nil { cause.place = "text" }
    var edit = Edit("text changed " + Wording.change(from: before, to: after), cause: cause)
    edit.movesViews =
      Self.isResized(old[origin].frame, new[index].frame) || isRearranged(within: new.owner(of: index))
      || old[origin].text?.lines != new[index].text?.lines
    return observation(.text, edit.phrase + reflow(origin, index), edits: [edit], origin, index)
  }

  /// A control answers for the parts that the system made for it.
  func observation(_ kind: ChangeKind, _ message: String, edits: [Edit], _ origin: Int, _ index: Int) -> Observation {
    let owner = new.owner(of: index)
    // A sentence about a text quotes it already.
    let title = new.title(of: owner, quotesText: kind != .text)
    var change = change(kind, of: owner, in: new, message)
    change.message = "\(title): \(message)"
    let causes = edits.compactMap(\.cause).map { cause in
      var cause = cause
      cause.frames = change.frame.map { [$0] } ?? []
      guard cause.name == nil else { return cause }
      cause.text = "\(title): \(cause.text)"
      cause.place = "\(change.id) \(cause.place ?? "")"
      return cause
    }
    if Set(causes.map(\.namedID)).count == 1 { change.cause = causes[0].namedID }
    let movesViews = edits.contains { $0.movesViews && $0.cause != nil }
    return Observation(change: change, causes: causes, areas: areas(origin, index), movesViews: movesViews)
  }

  private func resizing(_ origin: Int, _ index: Int) -> Observation? {
    let (before, after) = (old[origin].frame, new[index].frame)
    guard Self.isResized(before, after) else { return nil }
    let message = "resized from \(Wording.size(before)) to \(Wording.size(after)) pt" + reflow(origin, index)
    let growth = Rect(x: 0, y: 0, width: after.width - before.width, height: after.height - before.height)
    let general = "were resized by \(Wording.size(growth)) pt"
    return shift(change(.resized, of: index, in: new, message), general: general, origin, index)
  }

  /// Its cause counts only if nothing else moves views.
  private func shift(_ change: ViewChange, general: String, _ origin: Int, _ index: Int) -> Observation {
    var cause = Cause(.layout, change.message, general: "views of the type \(new[index].type) \(general)")
    cause.frames = change.frame.map { [$0] } ?? []
    return Observation(change: change, causes: [cause], areas: areas(origin, index))
  }

  private func movement(_ origin: Int, _ index: Int) -> Observation? {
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
    return shift(moved, general: "moved " + Wording.movement(offset), origin, index)
  }

  func reflow(_ origin: Int, _ index: Int) -> String {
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

  static func isResized(_ before: Rect, _ after: Rect) -> Bool {
    differ(before.width, after.width) || differ(before.height, after.height)
  }

  private static func differ(_ first: Double, _ second: Double) -> Bool { abs(first - second) >= leastDistance }
}
