import SnapModel
import SnapSolver

extension LayoutSystem {
  /// As on iOS, text is first measured on one line, and again at the width that this gives it.
  func solve() {
    // Equalities go first because each one eliminates a variable, which leaves less for the simplex to do.
    for rule in rules where rule.constraint.isRequiredEquality { insert(rule.constraint, rule.origin) }
    for rule in rules where !rule.constraint.isRequiredEquality { insert(rule.constraint, rule.origin) }
    var wrapping: [Int] = []
    for index in members.indices where members[index].isPlaced {
      if members[index].view.wrapsToWidth { wrapping.append(index) }
      measure(index, atWidth: nil)
    }
    solveWithoutNegativeSizes()
    var didWrap = false
    let widths = wrapping.map { solver[members[$0].box.width] + members[$0].alignmentInsets.total(on: .horizontal) }
    for (index, width) in zip(wrapping, widths) where width > 0 {
      didWrap = measure(index, atWidth: width.roundedToPixel(root.pixelScale.native)) || didWrap
    }
    if didWrap { solveWithoutNegativeSizes() }
  }

  /// Gives the solver a member's intrinsic size. False if it had that size already.
  @discardableResult
  private func measure(_ index: Int, atWidth width: Double?) -> Bool {
    let view = members[index].view
    view.wrappingWidth = width.map { CGFloat($0) }
    let size = Size(view.layoutIntrinsicSize)
    view.wrappingWidth = nil
    guard size != members[index].intrinsicSize else { return false }
    members[index].intrinsicSize = size
    for rule in members[index].intrinsicRules { solver.remove(rule) }
    members[index].intrinsicRules = []
    // Among views of equal priority, the first one gives way.
    let tieBreak = Double(index + 1)
    for axis in NSLayoutConstraint.Axis.both where size[axis] >= 0 {
      members[index].isConstrained = true
      let constraint = Constraint(
        LinearExpression(members[index].box.size(axis), plus: -size[axis]),
        above: penalty(min(view.contentHuggingPriority(for: axis), .contentLimit), tieBreak: tieBreak),
        below: penalty(min(view.contentCompressionResistancePriority(for: axis), .contentLimit), tieBreak: tieBreak))
      if let id = insert(constraint, .view(view, "intrinsic size")) { members[index].intrinsicRules.append(id) }
    }
    return true
  }

  /// No size may be negative, but nearly none would be, so the solver hears of it only where it matters.
  private func solveWithoutNegativeSizes() {
    var bounded: Set<Variable> = []
    while true {
      solver.solve()
      let count = bounded.count
      func bound(_ box: Box, of view: UIView) {
        for axis in NSLayoutConstraint.Axis.both
        where solver[box.size(axis)] < -1e-4 && bounded.insert(box.size(axis)).inserted {
          let floor = Constraint(LinearExpression(box.size(axis)), above: .free, below: .cost(priority: 1000))
          insert(floor, .view(view, "size, which cannot be negative"))
        }
      }
      for member in members where member.isPlaced { bound(member.box, of: member.view) }
      for (guide, box) in guides { bound(box, of: guide.owningView ?? root) }
      if bounded.count == count { return }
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
      if constraint.isRequired { origins.append((id, origin)) }
      return id
    } catch {
      let involved = Set(error.constraints)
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
    }
  }

  /// Kept until the layout settles, since a view that has no size yet conflicts with much that will fit later.
  private func report(_ code: Diagnostic.Code, _ origin: Origin, _ message: String) {
    let (view, location): (UIView, SourceLocation?) =
      switch origin {
      case .user(let constraint): (constraint.first.owningView ?? root, constraint.sourceLocation)
      case .view(let view, _): (view, nil)
      }
    problems.append(
      Diagnostic(
        code, message, at: location ?? view.sourceLocation, id: view.snapshotID ?? view.accessibilityIdentifier))
  }

  func ambiguousViews() -> [UIView] {
    let undecided = solver.undecidedVariables()
    return members.dropFirst().filter { member in
      member.isPlaced
        && [member.box.x, member.box.y, member.box.width, member.box.height].contains(where: undecided.contains)
    }.map(\.view)
  }
}

extension UILayoutPriority {
  /// Required hugging or resistance still yields to a required constraint, and iOS reports no conflict for that.
  fileprivate static let contentLimit: UILayoutPriority = UILayoutPriority(999.95)
}
