import Foundation

/// Holds the optional form of each trait, which cannot be declared beside its default.
@MainActor @preconcurrency public protocol _OptionalTextInputTraits: NSObjectProtocol {}

/// Set by a default, which is how a trait that the class left out is told from one that it has.
@MainActor private var wasLeftOut: Bool = false

@MainActor private func leftOut<Value>(_ value: Value) -> Value {
  wasLeftOut = true
  return value
}

extension _OptionalTextInputTraits {
  public var keyboardType: UIKeyboardType? { given(UIKeyboardType.self) { $0.keyboardType } }
  public var keyboardAppearance: UIKeyboardAppearance? { given(UIKeyboardAppearance.self) { $0.keyboardAppearance } }
  public var returnKeyType: UIReturnKeyType? { given(UIReturnKeyType.self) { $0.returnKeyType } }
  public var autocapitalizationType: UITextAutocapitalizationType? {
    given(UITextAutocapitalizationType.self) { $0.autocapitalizationType }
  }
  public var autocorrectionType: UITextAutocorrectionType? {
    given(UITextAutocorrectionType.self) { $0.autocorrectionType }
  }
  public var spellCheckingType: UITextSpellCheckingType? {
    given(UITextSpellCheckingType.self) { $0.spellCheckingType }
  }
  public var smartQuotesType: UITextSmartQuotesType? { given(UITextSmartQuotesType.self) { $0.smartQuotesType } }
  public var smartDashesType: UITextSmartDashesType? { given(UITextSmartDashesType.self) { $0.smartDashesType } }
  public var smartInsertDeleteType: UITextSmartInsertDeleteType? {
    given(UITextSmartInsertDeleteType.self) { $0.smartInsertDeleteType }
  }
  public var inlinePredictionType: UITextInlinePredictionType? {
    given(UITextInlinePredictionType.self) { $0.inlinePredictionType }
  }
  public var enablesReturnKeyAutomatically: Bool? { given(Bool.self) { $0.enablesReturnKeyAutomatically } }
  public var isSecureTextEntry: Bool? { given(Bool.self) { $0.isSecureTextEntry } }

  private func given<Value>(_ type: Value.Type, _ read: (any UITextInputTraits) -> Value) -> Value? {
    wasLeftOut = false
    guard let traits = self as? any UITextInputTraits else { return nil }
    let value = read(traits)
    return wasLeftOut ? nil : value
  }
}

extension UITextInputTraits {
  @_disfavoredOverload public var keyboardType: UIKeyboardType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var keyboardAppearance: UIKeyboardAppearance {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var returnKeyType: UIReturnKeyType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var autocapitalizationType: UITextAutocapitalizationType {
    get { leftOut(.sentences) }
    set {}
  }
  @_disfavoredOverload public var autocorrectionType: UITextAutocorrectionType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var spellCheckingType: UITextSpellCheckingType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var smartQuotesType: UITextSmartQuotesType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var smartDashesType: UITextSmartDashesType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var smartInsertDeleteType: UITextSmartInsertDeleteType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var inlinePredictionType: UITextInlinePredictionType {
    get { leftOut(.default) }
    set {}
  }
  @_disfavoredOverload public var enablesReturnKeyAutomatically: Bool {
    get { leftOut(false) }
    set {}
  }
  public var textContentType: UITextContentType! {
    get { nil }
    set {}
  }
  public var passwordRules: UITextInputPasswordRules? {
    get { nil }
    set {}
  }
  @_disfavoredOverload public var isSecureTextEntry: Bool {
    get { leftOut(false) }
    set {}
  }
}
