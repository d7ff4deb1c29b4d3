import Foundation

/// A translation, which a view may show with its specifiers filled, in another letter case, or among other words.
struct StringFormat {
  /// What lies between the specifiers.
  private let literals: [String]

  init(_ format: String) {
    let pieces = format.lowercased().split(separator: "%", omittingEmptySubsequences: false)
    let later = pieces.dropFirst().map { $0.drop { "0123456789$.+-lhqz".contains($0) }.dropFirst() }
    literals = (pieces.prefix(1) + later).filter { !$0.allSatisfy(\.isWhitespace) }.map(String.init)
  }

  func appears(in text: String) -> Bool { appears(inLowercased: text.lowercased()) }

  /// An app may have looked up thousands of strings, and `strstr` is many times quicker than `contains`.
  func appears(inLowercased text: String) -> Bool {
    !literals.isEmpty && literals.allSatisfy { strstr(text, $0) != nil }
  }
}
