import SnapModel
import SnapSession

@MainActor @preconcurrency open class NSLayoutConstraint: NSObject {
  public enum Axis: Int, Sendable { case horizontal, vertical }

  public enum Relation: Int, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  public enum Attribute: Int, Sendable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    case lastBaseline, firstBaseline
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins
  }

  final var first: LayoutEnd = LayoutEnd(.notAnAttribute)
  final var second: LayoutEnd = LayoutEnd(.notAnAttribute)
  /// The view that holds this constraint while it is active.
  @QuickWeak private(set) final var holder: UIView?
  package final var sourceLocation: SourceLocation?

  open private(set) var relation: Relation = .equal
  open private(set) var multiplier: CGFloat = 1
  open var identifier: String?
  open var shouldBeArchived: Bool = false
  open var constant: CGFloat = 0 {
    didSet { if constant != oldValue { holder?.constraintsDidChange() } }
  }
  open var priority: UILayoutPriority = .required {
    didSet { if priority != oldValue { holder?.constraintsDidChange() } }
  }

  public override init() {}

  public convenience init(
    item view1: Any, attribute attribute1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attribute2: Attribute, multiplier: CGFloat, constant: CGFloat
  ) {
    self.init(
      LayoutEnd(item: view1, attribute1), relation, LayoutEnd(item: view2, attribute2), multiplier: multiplier,
      constant: constant)
  }

  package convenience init(
    _ first: LayoutEnd, _ relation: Relation, _ second: LayoutEnd?, multiplier: CGFloat, constant: CGFloat
  ) {
    self.init()
    self.first = first
    if let second, second.item != nil { self.second = second }
    self.relation = relation
    self.multiplier = multiplier
    self.constant = constant
  }

  open var firstItem: AnyObject? { first.item }
  open var secondItem: AnyObject? { second.item }
  open var firstAttribute: Attribute { first.attribute }
  open var secondAttribute: Attribute { second.attribute }
  open var firstAnchor: NSLayoutAnchor<AnyObject> { SharedAnchors.anchor(for: first) }
  open var secondAnchor: NSLayoutAnchor<AnyObject>? { second.item == nil ? nil : SharedAnchors.anchor(for: second) }

  open var isActive: Bool {
    get { holder != nil }
    set {
      guard newValue != (holder != nil) else { return }
      if newValue {
        install()
      } else if let holder, let index = holder.heldConstraints.lastIndex(where: { $0 === self }) {
        holder.heldConstraints.remove(at: index)
        holder.constraintsDidChange()
        self.holder = nil
      }
    }
  }

  open class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  open class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints.reversed() { constraint.isActive = false }
  }

  private func install() {
    let common =
      second.attribute == .notAnAttribute
      ? first.owningView : second.owningView.flatMap { first.owningView?.commonAncestor(with: $0) }
    guard let common, fault == nil else {
      let cause = fault ?? "its items have no common ancestor"
      let message = "cannot activate the constraint \(summary): \(cause)"
      return RenderSession.current.fail(InputError(message, at: sourceLocation ?? first.owningView?.sourceLocation))
    }
    holder = common
    common.heldConstraints.append(self)
    common.constraintsDidChange()
  }

  /// What iOS would raise an exception for. It does accept positions on different axes.
  private var fault: String? {
    guard first.attribute.axis != nil else { return "it has no first attribute" }
    guard second.attribute.axis != nil else {
      return first.attribute.isSize ? nil : "a position has to be relative to another"
    }
    return first.attribute.isSize == second.attribute.isSize ? nil : "a size cannot be tied to a position"
  }

  /// In the form that case files use, such as `title.top == safeArea.top + 8 @750`.
  final var summary: String {
    func number(_ value: Double) -> String {
      value == value.rounded() && abs(value) < 1e15 ? String(Int(value)) : String((value * 1000).rounded() / 1000)
    }
    var text = "\(first.summary) \(["<=", "==", ">="][relation.rawValue + 1]) "
    if second.attribute == .notAnAttribute {
      text += number(constant.native)
    } else {
      text += second.summary + (multiplier == 1 ? "" : " * \(number(multiplier.native))")
      if constant != 0 { text += " \(constant < 0 ? "-" : "+") \(number(abs(constant.native)))" }
    }
    if priority < .required { text += " @\(number(Double(priority.rawValue)))" }
    return identifier.map { "\(text) ('\($0)')" } ?? text
  }
}

extension UIView {
  fileprivate func constraintsDidChange() {
    setNeedsSolve()
    markForLayout()
    if let button = (isSystemPart ? parentView as? UIButton : nil) ?? self as? UIButton {
      button.parts.placement.updateMasks(in: button)
    }
  }

  final func commonAncestor(with other: UIView) -> UIView? {
    if other === self || parentView === other { return other }
    if other.parentView === self { return self }
    if let parent = parentView, parent === other.parentView { return parent }
    return sequence(first: self, next: { $0.parentView }).first(where: other.isDescendant)
  }

  /// Deactivates the ancestors' constraints that mention this view or one inside it.
  final func removeConstraintsThatLeaveSubtree() {
    deactivateInAncestors { $0.owningView?.isDescendant(of: self) ?? false }
  }

  final func deactivateInAncestors(includingSelf: Bool = false, where mentions: (LayoutEnd) -> Bool) {
    for ancestor in sequence(first: self, next: { $0.parentView }).dropFirst(includingSelf ? 0 : 1) {
      NSLayoutConstraint.deactivate(ancestor.heldConstraints.filter { mentions($0.first) || mentions($0.second) })
    }
  }
}
