import SnapModel
import SnapSolver

// Turns the attributes that constraints name into expressions, in the coordinates of the view that holds the constraint.
extension LayoutSystem {
  private typealias Span = (start: LinearExpression, size: LinearExpression)

  func add(_ constraint: NSLayoutConstraint, heldBy holder: Int) {
    let (first, second) = (constraint.first, constraint.second)
    let view = members[holder].view
    let isRightToLeft = view.isRightToLeft
    guard var difference = value(of: first, in: holder, facing: second, isRightToLeft: isRightToLeft) else { return }
    let multiplier = constraint.multiplier.native
    // Leading and trailing run from the right in a right-to-left view, so the whole equation is mirrored.
    let isMirrored = isRightToLeft && (first.attribute.isDirectional || second.attribute.isDirectional)
    if second.attribute != .notAnAttribute {
      guard let other = value(of: second, in: holder, facing: first, isRightToLeft: isRightToLeft) else { return }
      difference.add(other, times: -multiplier)
      if isMirrored { difference.add(frameSize(ofMember: holder, .horizontal), times: multiplier - 1) }
    }
    if isMirrored { difference = LinearExpression().minus(difference) }
    require(
      difference.plus(-constraint.constant.native), constraint.relation, priority: constraint.priority,
      .user(constraint))
  }

  /// A baseline of a view, in the coordinates of one of its ancestors.
  func baseline(_ attribute: NSLayoutConstraint.Attribute, of view: UIView, in holder: Int) -> LinearExpression {
    let end = LayoutEnd(view: view, attribute)
    return value(of: end, in: holder, facing: end, isRightToLeft: false) ?? LinearExpression()
  }

  /// The insets of one of a view's guides, noting that the island has to be solved again if they change.
  func insets(_ kind: UILayoutGuide.Kind, of view: UIView) -> Insets {
    let insets = view.insets(of: kind)
    if !isFitting {
      view.insetState.areConstrained = true
      view.insetState.knownMargins = view.insetState.knownMargins ?? view.effectiveMargins
      if kind == .readable { view.insetState.solvedReadable = insets }
      if kind == .keyboard { view.insetState.solvedKeyboardHeight = view.keyboardGuideHeight }
    }
    return Insets(insets)
  }

  private func value(of end: LayoutEnd, in holder: Int, facing other: LayoutEnd, isRightToLeft: Bool)
    -> LinearExpression?
  {
    guard var view = end.owningView, let axis = end.attribute.axis else { return nil }
    let attribute = end.attribute
    var baselineShift = 0.0
    if attribute == .firstBaseline || attribute == .lastBaseline, end.guide == nil {
      view = view.baselineView(attribute)
      baselineShift = view.baselineOffset(attribute).native * (attribute == .firstBaseline ? 1 : -1)
    }
    let index = view === members[holder].view ? holder : member(for: view)
    members[index].isConstrained = true
    let fraction = attribute.fraction(isRightToLeft: isRightToLeft)
    // To the views inside a scroll view, its edges are those of its content.
    let isSeenFromInside = index == holder && !attribute.isSize && fraction != 0.5 && other.view !== view

    var span: Span
    if let guide = end.guide {
      span = self.span(of: guide, in: index, axis)
    } else {
      let insets = attribute.isMargin ? self.insets(.margins, of: view) : members[index].alignmentInsets
      if isSeenFromInside, let scrollView = view as? UIScrollView {
        span = self.span(of: scrollView.contentLayoutGuide, in: index, axis)
      } else {
        span = (
          LinearExpression(constant: index == holder ? 0 : scrollOffset(of: index, axis)),
          frameSize(ofMember: index, axis)
        )
      }
      span.start.constant += insets.start(on: axis)
      span.size.constant -= insets.total(on: axis)
    }
    if attribute.isSize { return span.size }

    var position = span.start.plus(span.size, times: fraction).plus(baselineShift)
    // In Xcode's saved frames a control's baseline follows its centred text, and a label's keeps to its edge.
    if baselineShift != 0, view is UIControl, case (let natural, let share) = view.baselineDrift {
      position.add(span.size.plus(-natural), times: share - fraction)
    }
    var current = index
    while current != holder, let parent = members[current].parent {
      position.add(members[current].box.start(axis))
      position.constant -= members[current].alignmentInsets.start(on: axis)
      // A scroll view's own edges do not move with its content, so its offset cancels for them.
      position.constant -= scrollOffset(of: current, axis, isFollowed: current != index || end.guide != nil)
      current = parent
    }
    return position
  }

  /// In the coordinates of the guide's own view.
  private func span(of guide: UILayoutGuide, in index: Int, _ axis: NSLayoutConstraint.Axis) -> Span {
    let view = members[index].view
    switch guide.kind {
    case .custom:
      let box = box(of: guide)
      return (LinearExpression(box.start(axis)), LinearExpression(box.size(axis)))
    case .scrollContent:
      return (LinearExpression(), LinearExpression(box(of: guide).size(axis)))
    default:
      let insets = insets(guide.kind, of: view)
      let whole = frameSize(ofMember: index, axis)
      let offset = scrollOffset(of: index, axis, isFollowed: true)
      if guide.kind == .keyboard, axis == .vertical {
        let height = view.keyboardGuideHeight.native
        return (whole.plus(offset - height), LinearExpression(constant: height))
      }
      return (LinearExpression(constant: offset + insets.start(on: axis)), whole.plus(-insets.total(on: axis)))
    }
  }

  private func scrollOffset(of index: Int, _ axis: NSLayoutConstraint.Axis, isFollowed: Bool = false) -> Double {
    guard let scrollView = members[index].view as? UIScrollView else { return 0 }
    if isFollowed { scrollView.constraintsFollowOffset = true }
    return (axis == .horizontal ? scrollView.contentOffset.x : scrollView.contentOffset.y).native
  }
}

extension UIView {
  /// The view inside this one whose text gives the baseline.
  fileprivate func baselineView(_ attribute: NSLayoutConstraint.Attribute) -> UIView {
    let view = attribute == .firstBaseline ? forFirstBaselineLayout : forLastBaselineLayout
    return view !== self && view.isDescendant(of: self) ? view.baselineView(attribute) : self
  }
}
