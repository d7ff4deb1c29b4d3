import SnapModel
import SnapSolver

/// The variables and constraints of one island, built for one solve.
@MainActor final class LayoutSystem {
  /// The alignment rect of a view or a guide, in the coordinates of the view that holds it.
  struct Box {
    let x: Variable
    let y: Variable
    let width: Variable
    let height: Variable

    func start(_ axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? x : y }
    func size(_ axis: NSLayoutConstraint.Axis) -> Variable { axis == .horizontal ? width : height }
  }

  struct Member {
    let view: UIView
    let box: Box
    let parent: Int?
    let alignmentInsets: Insets
    /// False when its frame comes from its autoresizing mask, or is the island's own.
    let isPlaced: Bool
    /// Whether its constraints and subviews belong to this island.
    var isOpened: Bool = false
    var isConstrained: Bool = false
    var intrinsicSize: Size = Size(width: -1, height: -1)
    /// A limit on its hugging and resistance. Even required ones yield to a required constraint, with no conflict.
    var highestContentPriority: AxisPriorities = AxisPriorities(UILayoutPriority(999.95))
    var intrinsicRules: [Constraint.ID] = []
  }

  /// Why a constraint is there, for the message about a conflict.
  enum Origin {
    case user(NSLayoutConstraint)
    case view(UIView, String)
    /// What makes an arranged view as wide as its column, or as tall as its row.
    case fill(UIView, stack: UIView)

    /// A written constraint beats the content size of any view at the same priority.
    var tieBreak: Double {
      if case .user = self { Double(2 * Limit.views.maximum) } else { 0 }
    }
  }

  struct Rule {
    let constraint: Constraint
    let origin: Origin
  }

  /// A required rule that is in the solver.
  struct Requirement {
    let id: Constraint.ID
    let constraint: Constraint
    let origin: Origin
  }

  let root: UIView
  /// Set when the root's size is being asked for, so that no view is changed.
  let isFitting: Bool
  var solver: Solver = Solver()
  /// Each parent before its children.
  var members: [Member] = []
  var guides: [(guide: UILayoutGuide, box: Box)] = []
  var rules: [Rule] = []
  var origins: [Requirement] = []
  var boundedSizes: Set<Variable> = []
  var problems: [Diagnostic] = []
  private var memberIndexes: [ObjectIdentifier: Int] = [:]
  private var guideIndexes: [ObjectIdentifier: Int] = [:]
  private var unread: [Int] = []

  init(root: UIView, fitting target: Size? = nil, priorities: AxisPriorities = AxisPriorities(.required)) {
    self.root = root
    isFitting = target != nil
    let isFree = isFitting || (root.parentView == nil && !root.translatesAutoresizingMaskIntoConstraints)
    let index = enrol(root, parent: nil, isPlaced: isFree)
    let size = target ?? Size(root.backingLayer.bounds.size)
    for axis in NSLayoutConstraint.Axis.both {
      let priority = isFitting ? priorities[axis] : isFree ? UILayoutPriority(1) : .required
      require(frameSize(ofMember: index, axis).plus(-size[axis]), .equal, priority: priority, .view(root, "size"))
    }
    open(index, sizeIsSolved: isFree)
    // Reading one view's constraints can open others.
    var next = 0
    while next < unread.count {
      let view = members[unread[next]].view
      if view.hasOwnConstraints { view.addOwnConstraints(to: self) }
      for constraint in view.heldConstraints { add(constraint, heldBy: unread[next]) }
      next += 1
    }
  }

  func makeBox() -> Box {
    Box(
      x: solver.makeVariable(isPreferredSubject: true), y: solver.makeVariable(isPreferredSubject: true),
      width: solver.makeVariable(), height: solver.makeVariable())
  }

  func box(of guide: UILayoutGuide) -> Box {
    if let index = guideIndexes[ObjectIdentifier(guide)] { return guides[index].box }
    guideIndexes[ObjectIdentifier(guide)] = guides.count
    guides.append((guide, makeBox()))
    return guides[guides.count - 1].box
  }

  /// The member for a view that a constraint mentions, which joins the island if it has not yet.
  func member(for view: UIView) -> Int {
    var index = memberIndexes[ObjectIdentifier(view)]
    if index == nil, let parentView = view.parentView {
      let parent = member(for: parentView)
      open(parent, sizeIsSolved: false)
      index = memberIndexes[ObjectIdentifier(view)] ?? enrolByAutoresizing(view, parent: parent)
    }
    members[index ?? 0].isConstrained = true
    return index ?? 0
  }

  func frameSize(ofMember index: Int, _ axis: NSLayoutConstraint.Axis) -> LinearExpression {
    LinearExpression(members[index].box.size(axis), plus: members[index].alignmentInsets.total(on: axis))
  }

  /// Queues `expression relation 0`.
  func require(
    _ expression: LinearExpression, _ relation: NSLayoutConstraint.Relation, priority: UILayoutPriority = .required,
    tieBreak: Double? = nil, _ origin: Origin
  ) {
    let miss = penalty(priority, tieBreak: tieBreak ?? origin.tieBreak)
    let constraint = Constraint(
      expression, above: relation == .greaterThanOrEqual ? .free : miss,
      below: relation == .lessThanOrEqual ? .free : miss)
    rules.append(Rule(constraint: constraint, origin: origin))
  }

  func penalty(_ priority: UILayoutPriority, tieBreak: Double) -> Constraint.Penalty {
    priority >= .required
      ? .forbidden : priority.rawValue > 0 ? .cost(priority: priority.rawValue, tieBreak: tieBreak) : .free
  }

  private func enrol(_ view: UIView, parent: Int?, isPlaced: Bool) -> Int {
    memberIndexes[ObjectIdentifier(view)] = members.count
    members.append(
      Member(
        view: view, box: makeBox(), parent: parent, alignmentInsets: Insets(view.alignmentRectInsets),
        isPlaced: isPlaced))
    return members.count - 1
  }

  private func open(_ index: Int, sizeIsSolved: Bool) {
    guard !members[index].isOpened else { return }
    members[index].isOpened = true
    unread.append(index)
    let view = members[index].view
    if !isFitting {
      view.insetState.areConstrained = false
      (view.insetState.solvedReadable, view.insetState.solvedKeyboardHeight) = (nil, nil)
    }
    for child in view.childViews {
      if !child.translatesAutoresizingMaskIntoConstraints {
        open(enrol(child, parent: index, isPlaced: true), sizeIsSolved: true)
      } else if sizeIsSolved, child.hasFlexibleSize, view.autoresizesSubviews {
        // What is inside it can push on the superview through the mask, as in a view that is filled from a nib.
        open(enrolByAutoresizing(child, parent: index), sizeIsSolved: true)
      }
    }
  }

  private func enrolByAutoresizing(_ view: UIView, parent: Int) -> Int {
    let index = enrol(view, parent: parent, isPlaced: false)
    let (box, insets) = (members[index].box, members[index].alignmentInsets)
    let parentView = members[parent].view
    let parentSize = Size(parentView.backingLayer.bounds.size)
    let mask = parentView.autoresizesSubviews ? view.autoresizingMask : []
    for axis in NSLayoutConstraint.Axis.both {
      let rule = Autoresizing(frame: view.backingLayer.untransformedFrame, in: parentSize, mask: mask, axis: axis)
      let growth = frameSize(ofMember: parent, axis).plus(-parentSize[axis])
      let start = LinearExpression(box.start(axis), plus: -insets.start(on: axis) - rule.start)
      let origin = Origin.view(view, "frame and autoresizing mask")
      require(start.plus(growth, times: -rule.startRate), .equal, origin)
      require(frameSize(ofMember: index, axis).plus(-rule.size).plus(growth, times: -rule.sizeRate), .equal, origin)
    }
    return index
  }

  /// Records which views with autoresizing masks now belong to this island.
  func recordMembership() {
    for member in members where member.isOpened {
      member.view.layoutState.needsSolve = false
      for child in member.view.childViews where child.translatesAutoresizingMaskIntoConstraints {
        let index = memberIndexes[ObjectIdentifier(child)]
        if let index, members[index].isOpened { child.layoutState.isEnclosed = true } else { child.leaveIsland() }
        child.layoutState.isReferenced = index != nil
      }
    }
  }
}
