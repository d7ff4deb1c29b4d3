import SnapModel
import Synchronization

/// A translation that is ready for its arguments.
package struct LocalizedText: Sendable {
  /// Texts with plurals, by the variable name that `format` gave out for them.
  private static let handedOut: Mutex<[String: LocalizedText]> = Mutex([:])

  let message: Message
  let locale: String
  /// The language whose plural rules apply, if not the locale's.
  let language: String?
  private let origin: (file: String, key: String)

  /// Text that no table has, such as a storyboard's own. A pseudo-locale still changes it.
  package init(_ text: String, locale: String) {
    self.init(.text(text), locale: locale, language: nil, origin: ("", ""))
  }

  init(_ message: Message, locale: String, language: String?, origin: (file: String, key: String)) {
    self.message = message
    self.locale = locale
    self.language = language
    self.origin = origin
  }

  /// What `NSLocalizedString` returns: the text with its specifiers unfilled. A plain `String` cannot carry plural
  /// forms as Apple's does, so they stay here, behind one variable that `filling(_:with:locale:)` knows.
  package var format: String {
    if case .text(let text, let variables) = message, variables.isEmpty {
      return PseudoLocale(locale)?.transform(text) ?? text
    }
    let name = "\(origin.key) (\(origin.file), \(locale))".replacing("@", with: "\u{FF20}")
    Self.handedOut.withLock { $0[name] = self }
    return "%#@\(name)@"
  }

  /// The text to show. With no arguments, percent signs in plain text stay as they are.
  package func string(with arguments: [FormatArgument] = []) -> String {
    if arguments.isEmpty, case .text(_, let variables) = message, variables.isEmpty { return format }
    return Self.fill(pieces(for: arguments), with: arguments, locale: locale)
  }

  /// Fills in any format, as `String(format:locale:arguments:)` does. With no locale, numbers have no separators.
  package static func filling(_ format: String, with arguments: [FormatArgument], locale: String?) -> String {
    var expansion = MessageExpansion(arguments: arguments, language: locale ?? "en")
    let pieces = expansion.pieces(of: .text(format)).flatMap { piece -> [FormatPiece] in
      guard case .specifier(let specifier) = piece, let name = specifier.variable else { return [piece] }
      return handedOut.withLock { $0[name] }?.pieces(for: arguments, from: specifier.argument ?? 0) ?? [piece]
    }
    return fill(pieces, with: arguments, locale: locale)
  }

  private func pieces(for arguments: [FormatArgument], from first: Int = 0) -> [FormatPiece] {
    let pseudo = PseudoLocale(locale)
    var expansion = MessageExpansion(arguments: arguments, language: language ?? (pseudo == nil ? locale : "en"))
    let pieces = expansion.pieces(of: message, from: first)
    return pseudo?.transform(pieces) ?? pieces
  }

  private static func fill(_ pieces: [FormatPiece], with arguments: [FormatArgument], locale: String?) -> String {
    let style = locale.map { NumberStyle.of(locale: PseudoLocale($0) == nil ? $0 : "en") } ?? .plain
    var text = ""
    for piece in pieces {
      switch piece {
      case .literal(let literal): text += literal
      case .specifier(let specifier) where specifier.variable != nil: text += specifier.source
      case .specifier(let specifier): text += style.text(of: arguments.at(specifier.argument), as: specifier)
      }
    }
    return text
  }
}
