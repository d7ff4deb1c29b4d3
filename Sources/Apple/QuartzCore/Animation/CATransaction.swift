import Foundation

@MainActor @preconcurrency open class CATransaction: NSObject {
  private static var completions: [(() -> Void)?] = []
  private static var actionsAreDisabled: Bool = false
  private static var duration: CFTimeInterval = 0.25

  open class func begin() { completions.append(nil) }

  open class func commit() {
    if let completion = completions.popLast() ?? nil { AnimationCompletion.run(completion) }
  }

  open class func setCompletionBlock(_ block: (() -> Void)?) {
    if completions.isEmpty {
      AnimationCompletion.run { block?() }
    } else {
      completions[completions.count - 1] = block
    }
  }

  open class func flush() {}
  open class func disableActions() -> Bool { actionsAreDisabled }
  open class func setDisableActions(_ flag: Bool) { actionsAreDisabled = flag }
  open class func animationDuration() -> CFTimeInterval { duration }
  open class func setAnimationDuration(_ seconds: CFTimeInterval) { duration = seconds }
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
