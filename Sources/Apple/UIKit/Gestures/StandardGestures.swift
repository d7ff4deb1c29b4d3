import Foundation

open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired: Int = 1
  open var numberOfTouchesRequired: Int = 1
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
  open var allowableMovement: CGFloat = 10
  open var numberOfTapsRequired: Int = 0
  open var numberOfTouchesRequired: Int = 1
}

public struct UIScrollTypeMask: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  public static let discrete: UIScrollTypeMask = UIScrollTypeMask(rawValue: 1)
  public static let continuous: UIScrollTypeMask = UIScrollTypeMask(rawValue: 2)
  public static let all: UIScrollTypeMask = UIScrollTypeMask(rawValue: 3)
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var minimumNumberOfTouches: Int = 1
  open var maximumNumberOfTouches: Int = .max
  open var allowedScrollTypesMask: UIScrollTypeMask = []
  private var distance: CGPoint = .zero

  open func translation(in view: UIView?) -> CGPoint { distance }
  open func setTranslation(_ translation: CGPoint, in view: UIView?) { distance = translation }
  open func velocity(in view: UIView?) -> CGPoint { .zero }
}

open class UIScreenEdgePanGestureRecognizer: UIPanGestureRecognizer {
  open var edges: UIRectEdge = []
}

open class UISwipeGestureRecognizer: UIGestureRecognizer {
  public struct Direction: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let right: Direction = Direction(rawValue: 1)
    public static let left: Direction = Direction(rawValue: 2)
    public static let up: Direction = Direction(rawValue: 4)
    public static let down: Direction = Direction(rawValue: 8)
  }

  open var direction: Direction = .right
  open var numberOfTouchesRequired: Int = 1
}

open class UIPinchGestureRecognizer: UIGestureRecognizer {
  open var scale: CGFloat = 1
  open var velocity: CGFloat { 0 }
}

open class UIRotationGestureRecognizer: UIGestureRecognizer {
  open var rotation: CGFloat = 0
  open var velocity: CGFloat { 0 }
}

open class UIHoverGestureRecognizer: UIGestureRecognizer {}
