import Foundation
import SnapSession

@MainActor @preconcurrency open class CATransaction: NSObject {
  /// One for each transaction that is open.
  private static let completions: SessionValue<[(() -> Void)?]> = SessionValue(madeForEachSession: { _ in [] })
  private static let actionsAreDisabled: SessionValue<Bool> = SessionValue(false)
  private static let duration: SessionValue<CFTimeInterval> = SessionValue(0.25)

  open class func begin() { completions.value.append(nil) }

  open class func commit() {
    if let completion = completions.value.popLast() ?? nil { AnimationCompletion.run(completion) }
  }

  open class func setCompletionBlock(_ block: (() -> Void)?) {
    guard let innermost = completions.value.indices.last else { return AnimationCompletion.run { block?() } }
    completions.value[innermost] = block
  }

  open class func flush() {}
  open class func disableActions() -> Bool { actionsAreDisabled.value }
  open class func setDisableActions(_ flag: Bool) { actionsAreDisabled.value = flag }
  open class func animationDuration() -> CFTimeInterval { duration.value }
  open class func setAnimationDuration(_ seconds: CFTimeInterval) { duration.value = seconds }
  open class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {}
  open class func setValue(_ value: Any?, forKey key: String) {}
}

public let kCATransactionDisableActions: String = "disableActions"
public let kCATransition: String = "transition"

/// Calls an animation's completion at once.
@MainActor package enum AnimationCompletion {
  private static var depth: Int = 0
  /// Apps loop an animation by starting it again from its completion, which has to stop somewhere.
  private static let longestChain: Int = 8

  package static func run(_ completion: () -> Void) {
    guard depth < longestChain else { return }
    depth += 1
    completion()
    depth -= 1
  }
}
