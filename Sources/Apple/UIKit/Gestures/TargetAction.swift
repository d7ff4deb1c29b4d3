import Foundation

/// A method to call on an object that is not kept alive.
@MainActor
struct TargetAction {
  private(set) weak var target: AnyObject?
  let action: Selector
  /// With no target, the action goes to the first responder in the chain that has it.
  let followsResponderChain: Bool

  init(target: Any?, action: Selector) {
    self.target = target.map { $0 as AnyObject }
    self.action = action
    followsResponderChain = target == nil
  }

  /// Nil matches any target or action.
  func matches(target other: Any?, action otherAction: Selector?) -> Bool {
    (other.map { $0 as AnyObject === target } ?? true) && (otherAction.map { $0 == action } ?? true)
  }

  func send(_ arguments: [Any?], from first: UIResponder?) {
    guard followsResponderChain else {
      if let target { _ = action.send(to: target, arguments) }
      return
    }
    var responder = first
    while let candidate = responder, !action.send(to: candidate, arguments) { responder = candidate.next }
  }
}
