import SnapSession

/// One side of a constraint: an attribute of a view or of a guide.
@MainActor package struct LayoutEnd {
  @QuickWeak private(set) var view: UIView?
  @QuickWeak private(set) var guide: UILayoutGuide?
  let attribute: NSLayoutConstraint.Attribute

  package init(view: UIView? = nil, guide: UILayoutGuide? = nil, _ attribute: NSLayoutConstraint.Attribute) {
    _view = QuickWeak(wrappedValue: view)
    _guide = QuickWeak(wrappedValue: guide)
    self.attribute = attribute
  }

  init(item: Any?, _ attribute: NSLayoutConstraint.Attribute) {
    let view = item as? UIView
    self.init(view: view, guide: view == nil ? item as? UILayoutGuide : nil, attribute)
  }

  var item: AnyObject? { view ?? guide }
  var owningView: UIView? { view ?? guide?.owningView }
  var summary: String { "\(view?.nameInMessages ?? guide?.nameInMessages ?? "nothing").\(attribute)" }
}

extension NSLayoutConstraint.Attribute {
  var isSize: Bool { self == .width || self == .height }
  var isDirectional: Bool { withoutMargin == .leading || withoutMargin == .trailing }
  var isMargin: Bool { self != withoutMargin }

  var axis: NSLayoutConstraint.Axis? {
    switch withoutMargin {
    case .notAnAttribute: nil
    case .left, .right, .leading, .trailing, .width, .centerX: .horizontal
    default: .vertical
    }
  }

  var withoutMargin: Self {
    switch self {
    case .leftMargin: .left
    case .rightMargin: .right
    case .topMargin: .top
    case .bottomMargin: .bottom
    case .leadingMargin: .leading
    case .trailingMargin: .trailing
    case .centerXWithinMargins: .centerX
    case .centerYWithinMargins: .centerY
    default: self
    }
  }

  /// How far along its item a position lies: 0 at the left or top, and 1 at the right or bottom.
  func fraction(isRightToLeft: Bool) -> Double {
    switch withoutMargin {
    case .leading: isRightToLeft ? 1 : 0
    case .trailing: isRightToLeft ? 0 : 1
    case .right, .bottom, .lastBaseline: 1
    case .centerX, .centerY: 0.5
    default: 0
    }
  }
}
