/// A made-up language that shows how a screen would take a real translation.
package enum PseudoLocale: String, Sendable {
  /// Accented and 40% longer.
  case accented = "en-XA"
  /// Every word runs from right to left.
  case rightToLeft = "ar-XB"

  private static let accents: [Character: Character] = Dictionary(
    uniqueKeysWithValues: zip("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "åçďéğĥîĵķļñöŕšţûŵýžÅÇĎÉĞĤÎĴĶĻÑÖŔŠŢÛŴÝŽ"))
  private static let filler: [Character] = Array(" one two three four five six seven eight nine ten")

  package init?(_ locale: String) {
    guard locale.utf8.count == 5 else { return nil }
    self.init(rawValue: LanguageTag(locale).description)
  }

  /// Format specifiers are left as they are.
  package func transform(_ text: String) -> String {
    let pieces = transform(FormatPiece.parse(text)).map { piece in
      switch piece {
      case .literal(let text): text
      case .specifier(let specifier): specifier.source
      }
    }
    return pieces.joined()
  }

  func transform(_ pieces: [FormatPiece]) -> [FormatPiece] {
    var length = 0
    let changed: [FormatPiece] = pieces.map { piece in
      guard case .literal(let text) = piece else { return piece }
      length += text.count
      return .literal(self == .accented ? String(text.map { Self.accents[$0] ?? $0 }) : Self.overridingDirection(text))
    }
    guard self == .accented else { return changed }
    var padding = (0..<(length * 2 + 4) / 5).map { Self.filler[$0 % Self.filler.count] }
    // A space at the end would take no room.
    if padding.last == " " { padding[padding.count - 1] = "·" }
    return changed + [.literal(String(padding))]
  }

  /// Puts each word between a right-to-left override and its end, with marks that give the spaces that direction.
  private static func overridingDirection(_ text: String) -> String {
    var result = ""
    var isInWord = false
    for character in text {
      if character.isWhitespace == isInWord { result += isInWord ? "\u{202C}\u{200F}" : "\u{200F}\u{202E}" }
      isInWord = !character.isWhitespace
      result.append(character)
    }
    return isInWord ? result + "\u{202C}\u{200F}" : result
  }
}
