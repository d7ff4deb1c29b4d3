import SnapModel
import UIKit

/// One `NSLayoutConstraint` to be made, between views of a case or their guides.
@MainActor struct ConstraintPlan {
  enum Guide: String, CaseIterable {
    case safeArea, margins, readable, keyboard, content, frame

    var needsScrollView: Bool { self == .content || self == .frame }

    @MainActor func guide(of view: UIView) -> UILayoutGuide? {
      switch self {
      case .safeArea: view.safeAreaLayoutGuide
      case .margins: view.layoutMarginsGuide
      case .readable: view.readableContentGuide
      case .keyboard: view.keyboardLayoutGuide
      case .content: (view as? UIScrollView)?.contentLayoutGuide
      case .frame: (view as? UIScrollView)?.frameLayoutGuide
      }
    }
  }

  @MainActor struct Item {
    let view: ViewPlan
    var guide: Guide?
    /// Means the view that holds the subviews, such as a cell's content view.
    var isContainer: Bool = false

    func end(_ attribute: NSLayoutConstraint.Attribute, among views: [UIView?]) -> LayoutEnd? {
      guard let found = views[view.index] else { return nil }
      let target = isContainer ? view.type.content(found) : found
      return guide.map { LayoutEnd(guide: $0.guide(of: target), attribute) } ?? LayoutEnd(view: target, attribute)
    }
  }

  let first: Item
  let firstAttribute: NSLayoutConstraint.Attribute
  let relation: NSLayoutConstraint.Relation
  let second: Item?
  let secondAttribute: NSLayoutConstraint.Attribute
  let multiplier: CGFloat
  let constant: CGFloat
  let priority: UILayoutPriority
  let location: SourceLocation

  func make(among views: [UIView?]) -> NSLayoutConstraint? {
    guard let firstEnd = first.end(firstAttribute, among: views) else { return nil }
    let constraint = NSLayoutConstraint(
      firstEnd, relation, second?.end(secondAttribute, among: views), multiplier: multiplier, constant: constant)
    constraint.priority = priority
    constraint.sourceLocation = location
    return constraint
  }
}
