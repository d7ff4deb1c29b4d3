import Foundation

/// Settings of the keyboard, which a snapshot draws as a plain box.
///
/// On iOS each is an optional requirement: a class may leave it out, and it is then nil through the protocol.
@MainActor @preconcurrency
public protocol UITextInputTraits: _OptionalTextInputTraits {
  @_disfavoredOverload var keyboardType: UIKeyboardType { get set }
  @_disfavoredOverload var keyboardAppearance: UIKeyboardAppearance { get set }
  @_disfavoredOverload var returnKeyType: UIReturnKeyType { get set }
  @_disfavoredOverload var autocapitalizationType: UITextAutocapitalizationType { get set }
  @_disfavoredOverload var autocorrectionType: UITextAutocorrectionType { get set }
  @_disfavoredOverload var spellCheckingType: UITextSpellCheckingType { get set }
  @_disfavoredOverload var smartQuotesType: UITextSmartQuotesType { get set }
  @_disfavoredOverload var smartDashesType: UITextSmartDashesType { get set }
  @_disfavoredOverload var smartInsertDeleteType: UITextSmartInsertDeleteType { get set }
  @_disfavoredOverload var inlinePredictionType: UITextInlinePredictionType { get set }
  @_disfavoredOverload var enablesReturnKeyAutomatically: Bool { get set }
  var textContentType: UITextContentType! { get set }
  var passwordRules: UITextInputPasswordRules? { get set }
  @_disfavoredOverload var isSecureTextEntry: Bool { get set }
}

public enum UIKeyboardType: Int, Sendable {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
  case decimalPad, twitter, webSearch, asciiCapableNumberPad

  public static var alphabet: UIKeyboardType { .asciiCapable }
}

public enum UIReturnKeyType: Int, Sendable {
  case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

public enum UIKeyboardAppearance: Int, Sendable {
  case `default`, dark, light

  public static var alert: UIKeyboardAppearance { .dark }
}

public enum UITextAutocapitalizationType: Int, Sendable { case none, words, sentences, allCharacters }
public enum UITextAutocorrectionType: Int, Sendable { case `default`, no, yes }
public enum UITextSpellCheckingType: Int, Sendable { case `default`, no, yes }
public enum UITextSmartQuotesType: Int, Sendable { case `default`, no, yes }
public enum UITextSmartDashesType: Int, Sendable { case `default`, no, yes }
public enum UITextSmartInsertDeleteType: Int, Sendable { case `default`, no, yes }
public enum UITextInlinePredictionType: Int, Sendable { case `default`, no, yes }

// swift-format-ignore: AlwaysUseLowerCamelCase
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let name: Self = Self(rawValue: "name")
  public static let namePrefix: Self = Self(rawValue: "namePrefix")
  public static let givenName: Self = Self(rawValue: "givenName")
  public static let middleName: Self = Self(rawValue: "middleName")
  public static let familyName: Self = Self(rawValue: "familyName")
  public static let nameSuffix: Self = Self(rawValue: "nameSuffix")
  public static let nickname: Self = Self(rawValue: "nickname")
  public static let jobTitle: Self = Self(rawValue: "jobTitle")
  public static let organizationName: Self = Self(rawValue: "organizationName")
  public static let location: Self = Self(rawValue: "location")
  public static let fullStreetAddress: Self = Self(rawValue: "fullStreetAddress")
  public static let streetAddressLine1: Self = Self(rawValue: "streetAddressLine1")
  public static let streetAddressLine2: Self = Self(rawValue: "streetAddressLine2")
  public static let addressCity: Self = Self(rawValue: "addressCity")
  public static let addressState: Self = Self(rawValue: "addressState")
  public static let addressCityAndState: Self = Self(rawValue: "addressCityAndState")
  public static let sublocality: Self = Self(rawValue: "sublocality")
  public static let countryName: Self = Self(rawValue: "countryName")
  public static let postalCode: Self = Self(rawValue: "postalCode")
  public static let telephoneNumber: Self = Self(rawValue: "telephoneNumber")
  public static let emailAddress: Self = Self(rawValue: "emailAddress")
  public static let URL: Self = Self(rawValue: "URL")
  public static let creditCardNumber: Self = Self(rawValue: "creditCardNumber")
  public static let creditCardName: Self = Self(rawValue: "creditCardName")
  public static let creditCardSecurityCode: Self = Self(rawValue: "creditCardSecurityCode")
  public static let creditCardExpiration: Self = Self(rawValue: "creditCardExpiration")
  public static let username: Self = Self(rawValue: "username")
  public static let password: Self = Self(rawValue: "password")
  public static let newPassword: Self = Self(rawValue: "newPassword")
  public static let oneTimeCode: Self = Self(rawValue: "oneTimeCode")
  public static let shipmentTrackingNumber: Self = Self(rawValue: "shipmentTrackingNumber")
  public static let flightNumber: Self = Self(rawValue: "flightNumber")
  public static let dateTime: Self = Self(rawValue: "dateTime")
  public static let birthdate: Self = Self(rawValue: "birthdate")
}

public struct UIDataDetectorTypes: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let phoneNumber: Self = Self(rawValue: 1 << 0)
  public static let link: Self = Self(rawValue: 1 << 1)
  public static let address: Self = Self(rawValue: 1 << 2)
  public static let calendarEvent: Self = Self(rawValue: 1 << 3)
  public static let shipmentTrackingNumber: Self = Self(rawValue: 1 << 4)
  public static let flightNumber: Self = Self(rawValue: 1 << 5)
  public static let lookupSuggestion: Self = Self(rawValue: 1 << 6)
  public static let money: Self = Self(rawValue: 1 << 7)
  public static let physicalValue: Self = Self(rawValue: 1 << 8)
  public static let all: Self = Self(rawValue: .max)
}

open class UITextInputPasswordRules: NSObject {
  public let passwordRulesDescriptor: String

  public init(descriptor: String) {
    passwordRulesDescriptor = descriptor
  }
}
