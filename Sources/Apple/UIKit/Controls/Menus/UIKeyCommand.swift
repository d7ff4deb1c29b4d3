import Foundation

public struct UIKeyModifierFlags: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  public static let alphaShift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 16)
  public static let shift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 17)
  public static let control: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 18)
  public static let alternate: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 19)
  public static let command: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 20)
  public static let numericPad: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 21)
}

open class UICommand: UIMenuElement {
  public let action: Selector?
  public let propertyList: Any?
  open var discoverabilityTitle: String?
  open var attributes: Attributes
  open var state: State

  public init(
    title: String = "", image: UIImage? = nil, action: Selector, propertyList: Any? = nil,
    discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off
  ) {
    self.action = action
    self.propertyList = propertyList
    self.discoverabilityTitle = discoverabilityTitle
    self.attributes = attributes
    self.state = state
    super.init(title: title, subtitle: nil, image: image)
  }
}

open class UIKeyCommand: UICommand {
  public nonisolated static let inputUpArrow: String = "UIKeyInputUpArrow"
  public nonisolated static let inputDownArrow: String = "UIKeyInputDownArrow"
  public nonisolated static let inputLeftArrow: String = "UIKeyInputLeftArrow"
  public nonisolated static let inputRightArrow: String = "UIKeyInputRightArrow"
  public nonisolated static let inputEscape: String = "UIKeyInputEscape"
  public nonisolated static let inputPageUp: String = "UIKeyInputPageUp"
  public nonisolated static let inputPageDown: String = "UIKeyInputPageDown"
  public nonisolated static let inputDelete: String = "\u{8}"

  public let input: String?
  public let modifierFlags: UIKeyModifierFlags
  open var wantsPriorityOverSystemBehavior: Bool = false
  open var allowsAutomaticLocalization: Bool = true
  open var allowsAutomaticMirroring: Bool = true

  public init(
    title: String = "", image: UIImage? = nil, action: Selector, input: String, modifierFlags: UIKeyModifierFlags = [],
    propertyList: Any? = nil, discoverabilityTitle: String? = nil, attributes: Attributes = [], state: State = .off
  ) {
    self.input = input
    self.modifierFlags = modifierFlags
    super.init(
      title: title, image: image, action: action, propertyList: propertyList,
      discoverabilityTitle: discoverabilityTitle, attributes: attributes, state: state)
  }

  public convenience init(
    input: String, modifierFlags: UIKeyModifierFlags, action: Selector, discoverabilityTitle: String? = nil
  ) {
    self.init(action: action, input: input, modifierFlags: modifierFlags, discoverabilityTitle: discoverabilityTitle)
  }
}
