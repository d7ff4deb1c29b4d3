import SnapModel
import SnapStore

/// The constraints that differ between two trees, among views that are in both.
struct ConstraintDifference {
  /// A constraint whose ends are indices in the new tree, less its place in a file.
  private struct Tie: Hashable {
    var terms: CapturedConstraint
    var holder: Int
    var views: [Int] { [terms.first.offset] + (terms.second.map { [$0.offset] } ?? []) }
  }

  private let old: ViewTree
  private let new: ViewTree
  private let matching: TreeMatching
  private var pairs: [(before: Tie?, after: Tie?)] = []

  init(from old: ViewTree, to new: ViewTree, matching: TreeMatching) {
    (self.old, self.new, self.matching) = (old, new, matching)
    var gone = Self.ties(in: old) { matching.successors[$0] }
    var come = Self.ties(in: new) { matching.origins[$0] == nil ? nil : $0 }
    _ = Self.pair(&gone, &come) { $0.terms }
    pairs = Self.pair(&gone, &come) { [$0.terms.first, $0.terms.second] }
    pairs += Self.pair(&gone, &come) { $0.terms.first }
    // A view that comes or goes takes its neighbours' constraints with it.
    pairs += (gone.map { ($0, nil) } + come.map { (nil, $0) }).filter { (before: Tie?, after: Tie?) in
      (before ?? after).map { hasSameViews(within: $0.holder) } ?? false
    }
  }

  /// An edit that changed no pixel is never recorded, so one that has had no effect here may be long past.
  func observations(where hasEffect: (_ views: [Int]) -> Bool) -> [Observation] {
    pairs.compactMap { before, after in
      guard let tie = after ?? before else { return nil }
      let hasOwnGuide = [tie.terms.first, tie.terms.second].contains { $0?.guide == "guide" }
      let views = hasOwnGuide ? Array(new.subtree(tie.holder)) : tie.views + (before?.views ?? [])
      return hasEffect(views) ? observation(of: tie, from: before, to: after) : nil
    }
  }

  private func observation(of tie: Tie, from before: Tie?, to after: Tie?) -> Observation {
    let subject = tie.views.first { $0 != tie.holder } ?? tie.holder
    var phrase = "constraint `\(text(of: tie))` was \(after == nil ? "removed" : "added")"
    var general = phrase
    if let before, let after {
      phrase = "constraint `\(text(of: before))` is now `\(text(of: after))`"
      var adjusted = before.terms
      adjusted.constant = after.terms.constant
      // One figure in code may set many constraints, with either sign.
      let figures = [before, after].map { Wording.number(abs($0.terms.constant)) }
      let isOneFigure = adjusted == after.terms && figures[0] != figures[1]
      general = isOneFigure ? "constraints' constants changed from \(figures[0]) to \(figures[1])" : phrase
    }
    let (view, message) = (new[subject], "\(new.title(of: subject)): \(phrase)")
    let frame = view.visibleFrame ?? view.screenFrame
    var cause = Cause(.constraint, message, general: general, place: "\(view.id) \(tie.terms.first.attribute)")
    cause.frames = [frame]
    cause.location = after.flatMap(location)
    let change = ViewChange(id: view.id, kind: ChangeKind.constraint.rawValue, message: message, frame: frame)
    return Observation(change: change, causes: [cause], areas: new.reach(of: subject), movesViews: true)
  }

  private func location(of tie: Tie) -> SourceLocation? {
    new[tie.holder].constraints.first { Self.terms(of: $0, heldBy: tie.holder) { $0 } == tie.terms }?.location
  }

  /// In the form that case files use, such as `title.top == safeArea.top + 8 @750`.
  private func text(of tie: Tie) -> String {
    func text(_ end: CapturedConstraint.End) -> String {
      let view = new.givenName(of: end.offset).map(String.init) ?? new[end.offset].type
      return [view, end.guide, end.attribute].compactMap { $0 }.joined(separator: ".")
    }
    let terms = tie.terms
    var words = [text(terms.first), terms.relation, terms.second.map(text) ?? Wording.number(terms.constant)]
    if terms.second != nil {
      if terms.multiplier != 1 { words += ["*", String(terms.multiplier)] }
      if terms.constant != 0 { words += [terms.constant < 0 ? "-" : "+", Wording.number(abs(terms.constant))] }
    }
    if terms.priority != 1000 { words.append("@" + Wording.number(terms.priority)) }
    return words.joined(separator: " ")
  }

  private func hasSameViews(within holder: Int) -> Bool {
    guard let origin = matching.origins[holder], old.subtree(origin).count == new.subtree(holder).count else {
      return false
    }
    return new.subtree(holder).allSatisfy { index in
      matching.origins[index].map { old[$0].isHidden == new[index].isHidden } ?? false
    }
  }

  /// `place` gives a view's index in the new tree, if it is in both.
  private static func ties(in tree: ViewTree, place: (Int) -> Int?) -> [Tie] {
    tree.views.indices.flatMap { index -> [Tie] in
      guard let holder = place(index) else { return [] }
      return tree[index].constraints.compactMap { constraint in
        let terms = terms(of: constraint, heldBy: index) { tree.views.indices.contains($0) ? place($0) : nil }
        return terms.map { Tie(terms: $0, holder: holder) }
      }
    }
  }

  private static func terms(of constraint: CapturedConstraint, heldBy holder: Int, place: (Int) -> Int?)
    -> CapturedConstraint?
  {
    var terms = constraint
    terms.location = nil
    guard let first = place(holder + constraint.first.offset) else { return nil }
    terms.first.offset = first
    if let end = constraint.second {
      guard let second = place(holder + end.offset) else { return nil }
      terms.second?.offset = second
    }
    return terms
  }

  /// Takes those with equal keys out of both lists, in order.
  private static func pair<Key: Hashable>(_ gone: inout [Tie], _ come: inout [Tie], by key: (Tie) -> Key)
    -> [(before: Tie?, after: Tie?)]
  {
    var waiting = Dictionary(grouping: gone.indices.reversed()) { key(gone[$0]) }
    var (pairs, taken): ([(before: Tie?, after: Tie?)], Set<Int>) = ([], [])
    come = come.filter { tie in
      guard let position = waiting[key(tie)]?.popLast() else { return true }
      pairs.append((gone[position], tie))
      taken.insert(position)
      return false
    }
    gone = gone.indices.filter { !taken.contains($0) }.map { gone[$0] }
    return pairs
  }
}
