import Foundation

public protocol CAAction {}

extension NSNull: CAAction {}

@MainActor @preconcurrency public protocol CAAnimationDelegate: AnyObject {
  func animationDidStart(_ animation: CAAnimation)
  func animationDidStop(_ animation: CAAnimation, finished: Bool)
}

extension CAAnimationDelegate {
  public func animationDidStart(_ animation: CAAnimation) {}
  public func animationDidStop(_ animation: CAAnimation, finished: Bool) {}
}

/// An animation ends as soon as it is added. One that repeats for ever shows the layer's own values.
@MainActor @preconcurrency open class CAAnimation: NSObject, CAAction {
  open var delegate: (any CAAnimationDelegate)?
  open var duration: CFTimeInterval = 0
  open var beginTime: CFTimeInterval = 0
  open var timeOffset: CFTimeInterval = 0
  open var speed: Float = 1
  open var repeatCount: Float = 0
  open var repeatDuration: CFTimeInterval = 0
  open var autoreverses: Bool = false
  open var fillMode: CAMediaTimingFillMode = .removed
  open var timingFunction: CAMediaTimingFunction?
  open var isRemovedOnCompletion: Bool = true

  public override init() {}

  var neverEnds: Bool { repeatCount > 1_000_000 || repeatDuration > 1_000_000 }

  func finish(on layer: CALayer) {
    delegate?.animationDidStart(self)
    guard !neverEnds else { return }
    if !isRemovedOnCompletion, !autoreverses, fillMode == .forwards || fillMode == .both { holdEndState(on: layer) }
    AnimationCompletion.run { delegate?.animationDidStop(self, finished: true) }
  }

  func holdEndState(on layer: CALayer) {}
}

@MainActor @preconcurrency open class CAPropertyAnimation: CAAnimation {
  open var keyPath: String?
  open var isAdditive: Bool = false
  open var isCumulative: Bool = false

  public convenience init(keyPath: String?) {
    self.init()
    self.keyPath = keyPath
  }

  var endValue: Any? { nil }

  override func holdEndState(on layer: CALayer) {
    guard let keyPath else { return }
    if let endValue, !isAdditive, layer.apply(endValue, toKeyPath: keyPath) { return }
    layer.unappliedKeyPaths.append(keyPath)
  }
}

@MainActor @preconcurrency open class CABasicAnimation: CAPropertyAnimation {
  open var fromValue: Any?
  open var toValue: Any?
  open var byValue: Any?

  override var endValue: Any? { toValue }
}

@MainActor @preconcurrency open class CASpringAnimation: CABasicAnimation {
  open var mass: CGFloat = 1
  open var stiffness: CGFloat = 100
  open var damping: CGFloat = 10
  open var initialVelocity: CGFloat = 0
  open var settlingDuration: CFTimeInterval { duration }
}

@MainActor @preconcurrency open class CAKeyframeAnimation: CAPropertyAnimation {
  open var values: [Any]?
  open var path: CGPath?
  open var keyTimes: [NSNumber]?
  open var timingFunctions: [CAMediaTimingFunction]?
  open var calculationMode: CAAnimationCalculationMode = .linear

  override var endValue: Any? { path?.currentPoint ?? values?.last }
}

@MainActor @preconcurrency open class CAAnimationGroup: CAAnimation {
  open var animations: [CAAnimation]?

  override func holdEndState(on layer: CALayer) {
    for animation in animations ?? [] { animation.holdEndState(on: layer) }
  }
}

@MainActor @preconcurrency open class CATransition: CAAnimation {
  open var type: CATransitionType = .fade
  open var subtype: CATransitionSubtype?
}
