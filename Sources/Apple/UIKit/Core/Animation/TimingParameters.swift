// Accepted and never read, since every animation jumps to its end.

@MainActor @preconcurrency public protocol UITimingCurveProvider: NSObjectProtocol {}

@MainActor @preconcurrency open class UICubicTimingParameters: NSObject, UITimingCurveProvider {
  public override init() {}
  public init(animationCurve curve: UIView.AnimationCurve) {}
  public init(controlPoint1: CGPoint, controlPoint2: CGPoint) {}
}

@MainActor @preconcurrency open class UISpringTimingParameters: NSObject, UITimingCurveProvider {
  public override init() {}
  public init(dampingRatio ratio: CGFloat, initialVelocity velocity: CGVector) {}
  public init(mass: CGFloat, stiffness: CGFloat, damping: CGFloat, initialVelocity velocity: CGVector) {}
  public convenience init(dampingRatio ratio: CGFloat) { self.init() }
  public convenience init(duration: TimeInterval, bounce: CGFloat, initialVelocity: CGVector = .zero) { self.init() }
}

/// The device is held still, so a motion effect moves nothing.
@MainActor @preconcurrency open class UIMotionEffect: NSObject {}

@MainActor @preconcurrency open class UIMotionEffectGroup: UIMotionEffect {
  open var motionEffects: [UIMotionEffect]?
}

@MainActor @preconcurrency open class UIInterpolatingMotionEffect: UIMotionEffect {
  public enum EffectType: Int, Sendable { case tiltAlongHorizontalAxis, tiltAlongVerticalAxis }

  open var minimumRelativeValue: Any?
  open var maximumRelativeValue: Any?

  public init(keyPath: String, type: EffectType) {}
}

extension UIView {
  public var motionEffects: [UIMotionEffect] { attachments.compactMap { $0 as? UIMotionEffect } }

  public func addMotionEffect(_ effect: UIMotionEffect) { attachments.append(effect) }
  public func removeMotionEffect(_ effect: UIMotionEffect) { attachments.removeAll { $0 === effect } }
}
