extension UIResponder {
  public nonisolated static let keyboardWillShowNotification: Notification.Name = Notification.Name(
    "UIKeyboardWillShowNotification")
  public nonisolated static let keyboardDidShowNotification: Notification.Name = Notification.Name(
    "UIKeyboardDidShowNotification")
  public nonisolated static let keyboardWillHideNotification: Notification.Name = Notification.Name(
    "UIKeyboardWillHideNotification")
  public nonisolated static let keyboardDidHideNotification: Notification.Name = Notification.Name(
    "UIKeyboardDidHideNotification")
  public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = Notification.Name(
    "UIKeyboardWillChangeFrameNotification")
  public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = Notification.Name(
    "UIKeyboardDidChangeFrameNotification")

  public nonisolated static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
  public nonisolated static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
  public nonisolated static let keyboardAnimationDurationUserInfoKey: String = "UIKeyboardAnimationDurationUserInfoKey"
  public nonisolated static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"
  public nonisolated static let keyboardIsLocalUserInfoKey: String = "UIKeyboardIsLocalUserInfoKey"
}

extension UIWindow {
  /// Moves the keyboard guides and posts the keyboard's notifications. A height of zero hides it.
  package func showKeyboard(height: CGFloat) {
    guard height != keyboardHeight else { return }
    func frame(showing shown: CGFloat) -> NSValue {
      NSValue(cgRect: CGRect(x: 0, y: bounds.height - shown, width: bounds.width, height: max(height, keyboardHeight)))
    }
    let details: [AnyHashable: Any] = [
      Self.keyboardFrameBeginUserInfoKey: frame(showing: keyboardHeight),
      Self.keyboardFrameEndUserInfoKey: frame(showing: height),
      Self.keyboardAnimationDurationUserInfoKey: NSNumber(value: 0.25),
      Self.keyboardAnimationCurveUserInfoKey: NSNumber(value: UIView.AnimationCurve.easeInOut.rawValue),
      Self.keyboardIsLocalUserInfoKey: NSNumber(value: true),
    ]
    keyboardHeight = height
    forEachInSubtree { view in
      if view.guides?.keyboard != nil { view.setNeedsSolve() }
      if view is ContentHostView { view.setNeedsLayout() }
      guard let stack = view.controller as? UINavigationController else { return }
      if stack.hidesBarsWhenKeyboardAppears || stack.dockedSearch != nil { view.setNeedsLayout() }
    }
    let names = [
      Self.keyboardWillChangeFrameNotification,
      height > 0 ? Self.keyboardWillShowNotification : Self.keyboardWillHideNotification,
      Self.keyboardDidChangeFrameNotification,
      height > 0 ? Self.keyboardDidShowNotification : Self.keyboardDidHideNotification,
    ]
    for name in names { NotificationCenter.default.post(name: name, object: screen, userInfo: details) }
  }
}

extension NSValue {
  public convenience init(cgRect: CGRect) { self.init(rect: cgRect) }
  public convenience init(cgPoint: CGPoint) { self.init(point: cgPoint) }
  public convenience init(cgSize: CGSize) { self.init(size: cgSize) }

  public var cgRectValue: CGRect { rectValue }
  public var cgPointValue: CGPoint { pointValue }
  public var cgSizeValue: CGSize { sizeValue }
}

// swift-format-ignore: AvoidRetroactiveConformances
// Lets `userInfo[key] as? CGRect` unwrap an NSValue, as it does on iOS.
extension CGRect: @retroactive _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSValue { NSValue(cgRect: self) }
  public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?) { result = source.rectValue }
  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> CGRect { source?.rectValue ?? .zero }

  public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout CGRect?) -> Bool {
    result = !(source is NSNumber) && String(cString: source.objCType).hasPrefix("{CGRect") ? source.rectValue : nil
    return result != nil
  }
}
