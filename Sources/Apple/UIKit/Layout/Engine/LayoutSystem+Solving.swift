import SnapModel
import SnapSolver

extension LayoutSystem {
  /// As on iOS, text is first measured on one line, and again at the width that this gives it.
  func solve() {
    origins.reserveCapacity(rules.count)
    // Equalities go first because each one eliminates a variable, which leaves less for the simplex to do.
    for rule in rules where rule.constraint.isRequiredEquality { insert(rule.constraint, rule.origin) }
    for rule in rules where !rule.constraint.isRequiredEquality { insert(rule.constraint, rule.origin) }
    var wrapping: [Int] = []
    for index in members.indices where members[index].isPlaced {
      if members[index].view.wrapsToWidth { wrapping.append(index) }
      measure(index, atWidth: nil)
    }
    solveWithoutNegativeSizes()
    wrap(wrapping)
    // Once wrapped, text resists less, so something that hugs may squeeze it into more lines than were measured.
    // Only heights change then, or the next label would be squeezed in turn.
    wrap(wrapping.filter { solver[members[$0].box.width] < members[$0].intrinsicSize.width - 1 }, keepingWidths: true)
  }

  private func wrap(_ indexes: [Int], keepingWidths: Bool = false) {
    var didWrap = false
    let widths = indexes.map { solver[members[$0].box.width] + members[$0].alignmentInsets.total(on: .horizontal) }
    for (index, width) in zip(indexes, widths) where width > 0 {
      let rounded = width.roundedToPixel(root.pixelScale.native)
      didWrap = measure(index, atWidth: rounded, keepingWidth: keepingWidths) || didWrap
    }
    if didWrap { solveWithoutNegativeSizes() }
  }

  /// Gives the solver a member's intrinsic size. False if it had that size already.
  @discardableResult
  private func measure(_ index: Int, atWidth width: Double?, keepingWidth: Bool = false) -> Bool {
    let view = members[index].view
    view.wrappingWidth = width.map { CGFloat($0) }
    var size = Size(view.layoutIntrinsicSize)
    if keepingWidth { size.width = members[index].intrinsicSize.width }
    view.wrappingWidth = nil
    guard size != members[index].intrinsicSize else { return false }
    members[index].intrinsicSize = size
    for rule in members[index].intrinsicRules { solver.remove(rule) }
    members[index].intrinsicRules = []
    // Among views of equal priority, the first one gives way.
    let tieBreak = Double(index + 1)
    for axis in NSLayoutConstraint.Axis.both where size[axis] >= 0 {
      members[index].isConstrained = true
      let limit = members[index].highestContentPriority[axis]
      let constraint = Constraint(
        LinearExpression(members[index].box.size(axis), plus: -size[axis]),
        above: penalty(min(view.contentHuggingPriority(for: axis), limit), tieBreak: tieBreak),
        below: penalty(min(view.contentCompressionResistancePriority(for: axis), limit), tieBreak: tieBreak))
      if let id = insert(constraint, .view(view, "intrinsic size")) { members[index].intrinsicRules.append(id) }
    }
    return true
  }

  /// No size may be negative, but nearly none would be, so the solver hears of it only where it matters.
  private func solveWithoutNegativeSizes() {
    solver.solve()
    var sizes: [Variable] = []
    for box in members.compactMap({ $0.isPlaced ? $0.box : nil }) + guides.map(\.box) {
      sizes += [box.width, box.height]
    }
    for round in 0... {
      var wanted = sizes.filter { solver[$0] < -1e-4 && !boundedSizes.contains($0) }
      if wanted.isEmpty { return }
      // A squeezed stack passes its shortfall from one view to the next, which would take a round for each.
      if round == 2 { wanted = sizes.filter { !boundedSizes.contains($0) } }
      for size in wanted {
        boundedSizes.insert(size)
        insert(Constraint(LinearExpression(size), above: .free, below: .cost(priority: 1000)), .view(root, "size"))
      }
      solver.solve()
    }
  }

  @discardableResult
  private func insert(_ constraint: Constraint, _ origin: Origin) -> Constraint.ID? {
    guard constraint.expression.isFinite,
      abs(constraint.expression.constant) < 1e9 || constraint.above == .free || constraint.below == .free
    else {
      report(.invalidConstraint, origin, "ignored \(describe(origin)): its numbers are not finite, or far too large")
      return nil
    }
    // A bound such as `<= .greatestFiniteMagnitude` never binds, and would swamp every other number.
    guard abs(constraint.expression.constant) < 1e9 else { return nil }
    do {
      let id = try solver.add(constraint)
      if constraint.isRequired { origins.append(Requirement(id: id, constraint: constraint, origin: origin)) }
      return id
    } catch {
      let involved = Set(error.constraints)
      if let index = origins.firstIndex(where: { involved.contains($0.id) && $0.origin.givesWay(to: origin) }) {
        // Added again after this one, it is the one that breaks.
        let weaker = origins.remove(at: index)
        solver.remove(weaker.id)
        defer { insert(weaker.constraint, weaker.origin) }
        return insert(constraint, origin)
      }
      var others: [String] = []
      for text in origins.filter({ involved.contains($0.id) }).prefix(12).map({ describe($0.origin) })
      where !others.contains(text) {
        others.append(text)
      }
      let list = others.isEmpty ? "itself" : others.joined(separator: "; ")
      report(.conflictingConstraints, origin, "broke \(describe(origin)), which conflicts with: \(list)")
      // It still holds as nearly as the others allow.
      var relaxed = constraint
      if relaxed.above == .forbidden { relaxed.above = .cost(priority: 999.99) }
      if relaxed.below == .forbidden { relaxed.below = .cost(priority: 999.99) }
      return try? solver.add(relaxed)
    }
  }

  private func describe(_ origin: Origin) -> String {
    switch origin {
    case .user(let constraint): constraint.summary
    case .view(let view, let what): "\(view.nameInMessages)'s \(what)"
    case .fill(_, let stack): "\(stack.nameInMessages)'s arrangement"
    }
  }

  /// Kept until the layout settles, since a view that has no size yet conflicts with much that will fit later.
  private func report(_ code: Diagnostic.Code, _ origin: Origin, _ message: String) {
    let (view, location): (UIView, SourceLocation?) =
      switch origin {
      case .user(let constraint): (constraint.first.owningView ?? root, constraint.sourceLocation)
      case .view(let view, _), .fill(_, let view): (view, nil)
      }
    problems.append(
      Diagnostic(
        code, message, at: location ?? view.sourceLocation, id: view.snapshotID ?? view.accessibilityIdentifier))
  }

  func ambiguousViews() -> [UIView] {
    // Rounding a fitted size up to pixels leaves a fraction of a point that no constraint decides.
    let undecided = solver.undecidedVariables(beyond: 1)
    return members.dropFirst().filter { member in
      member.isPlaced
        && [member.box.x, member.box.y, member.box.width, member.box.height].contains(where: undecided.contains)
    }.map(\.view)
  }
}

extension LayoutSystem.Origin {
  /// On iOS a stack stops filling a view whose size is written in terms of another's.
  @MainActor fileprivate func givesWay(to other: Self) -> Bool {
    guard case .fill(let view, _) = self, case .user(let written) = other, written.secondItem != nil else {
      return false
    }
    return written.firstItem === view && written.secondItem !== view
      && [.width, .height].contains(written.firstAttribute)
  }
}
