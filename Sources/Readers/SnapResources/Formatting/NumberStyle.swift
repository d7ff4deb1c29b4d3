internal import CUnicode
import Foundation

/// How a locale writes numbers and counts things, from CLDR.
struct NumberStyle: Sendable {
  /// With no separators, as `String(format:)` writes.
  static let plain: NumberStyle = NumberStyle()

  private static let styles: Memo<String, NumberStyle> = Memo()
  private static let categories: [String] = ["zero", "one", "two", "few", "many", "other"]

  private var zero: UInt32 = 0x30
  private var decimalSeparator: String = "."
  private var groupingSeparator: String = ""
  private var lastGroup: Int = 3
  private var otherGroups: Int = 3
  private var minimumGrouping: Int = 1

  static func of(locale: String) -> NumberStyle {
    styles.value(for: locale) {
      var symbols = snap_number_symbols()
      guard snap_get_number_symbols(identifier(locale), &symbols) else { return NumberStyle(groupingSeparator: ",") }
      return NumberStyle(
        zero: UInt32(symbols.zero_digit),
        decimalSeparator: String(decoding: [symbols.decimal_separator], as: UTF16.self),
        groupingSeparator: String(decoding: [symbols.grouping_separator], as: UTF16.self),
        lastGroup: Int(symbols.last_group), otherGroups: Int(symbols.other_groups),
        minimumGrouping: Int(symbols.minimum_grouping))
    }
  }

  static func pluralCategory(of number: Double, locale: String) -> String {
    categories[Int(snap_plural_category(identifier(locale), number))]
  }

  private static func identifier(_ locale: String) -> String {
    LanguageTag(locale).description.replacing("-", with: "_")
  }

  /// A missing argument is `(null)`, as on iOS, and one of the wrong kind is written as it is.
  func text(of argument: FormatArgument?, as specifier: FormatSpecifier) -> String {
    let text = argument.map { unpadded($0, as: specifier) } ?? "(null)"
    let missing = max(specifier.width - text.count, 0)
    let padding = String(repeating: " ", count: missing)
    return specifier.flags.contains("-") ? text + padding : padding + text
  }

  private func unpadded(_ argument: FormatArgument, as specifier: FormatSpecifier) -> String {
    let integer: Int? =
      switch argument {
      case .integer(let integer): integer
      case .text(let text): Int(text) ?? Double(text).flatMap { Int(exactly: $0.rounded(.towardZero)) }
      case .real(let real): Int(exactly: real.rounded(.towardZero))
      }
    switch (specifier.conversion, integer, argument.number) {
    case ("d", let value?, _), ("i", let value?, _), ("u", let value?, _), ("D", let value?, _), ("U", let value?, _):
      return localized(String(value.magnitude), isNegative: value < 0, digits: specifier.precision ?? 0, as: specifier)
    case ("x", let value?, _), ("X", let value?, _), ("o", let value?, _), ("O", let value?, _):
      let isOctal = specifier.conversion == "o" || specifier.conversion == "O"
      let digits = String(UInt(bitPattern: value), radix: isOctal ? 8 : 16, uppercase: specifier.conversion == "X")
      let width = specifier.flags.contains("0") ? specifier.width : specifier.precision ?? 0
      return String(repeating: "0", count: max(width - digits.count, 0)) + digits
    case ("c", let value?, _), ("C", let value?, _):
      return String(decoding: [UInt16(truncatingIfNeeded: value)], as: UTF16.self)
    case (_, _, let value?) where specifier.isNumeric && value.isFinite:
      let conversion = "fFeEgG".unicodeScalars.contains(specifier.conversion) ? specifier.conversion : "f"
      let digits = String(format: "%.\(min(specifier.precision ?? 6, 100))\(conversion)", abs(value))
      return localized(digits, isNegative: value < 0, digits: 0, as: specifier)
    default:
      switch argument {
      case .text(let text): return text
      case .integer(let value):
        return localized(String(value.magnitude), isNegative: value < 0, digits: 0, as: specifier)
      case .real(let value): return localized(String(abs(value)), isNegative: value < 0, digits: 0, as: specifier)
      }
    }
  }

  private func localized(_ number: String, isNegative: Bool, digits: Int, as specifier: FormatSpecifier) -> String {
    let sign = isNegative ? "-" : specifier.flags.first { $0 == "+" || $0 == " " }.map(String.init) ?? ""
    let isZeroFilled = specifier.flags.contains("0") && !specifier.flags.contains("-")
    let width = max(digits, isZeroFilled ? specifier.width - sign.count : 0)
    let padded = String(repeating: "0", count: max(width - number.count, 0)) + number
    let wholeDigits = padded.prefix(while: \.isNumber).count
    var text = sign
    for (index, character) in padded.enumerated() {
      let beyondLastGroup = wholeDigits - index - lastGroup
      if index > 0, beyondLastGroup >= 0, beyondLastGroup % otherGroups == 0, wholeDigits >= lastGroup + minimumGrouping
      {
        text += groupingSeparator
      }
      if let digit = character.wholeNumberValue, let scalar = Unicode.Scalar(zero + UInt32(digit)) {
        text.unicodeScalars.append(scalar)
      } else {
        text += character == "." ? decimalSeparator : String(character)
      }
    }
    return text
  }
}
