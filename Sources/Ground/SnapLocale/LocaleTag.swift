internal import CUnicode

/// The parts of a BCP 47 tag, with hyphens or underscores and in any letter case.
package struct LocaleTag: Hashable, Sendable, CustomStringConvertible {
  /// In lower case, and otherwise as it was given.
  package var language: String
  package let script: String?
  package let region: String?

  package init(_ text: String) {
    language = text.prefix { $0 != "-" && $0 != "_" }.lowercased()
    script = Self.subtag { snap_locale_script(text, $0) }
    region = Self.subtag { snap_locale_region(text, $0) }
  }

  /// Without the variants and extensions that the text had.
  package var description: String {
    [language, script, region].compactMap { $0 }.joined(separator: "-")
  }

  /// By the script if there is one, else by the language. The region has no say, so `sd-IN` reads as `sd` does.
  package var isRightToLeft: Bool {
    // Nastaliq, which Apple's tags for Urdu and Punjabi name. ICU gives it no direction.
    if script == "Aran" { return true }
    return snap_locale_is_right_to_left(script.map { "\(language)-\($0)" } ?? language)
  }

  private static func subtag(_ write: (UnsafeMutablePointer<CChar>) -> Void) -> String? {
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: Int(SNAP_SUBTAG_CAPACITY)) { buffer in
      guard let start = buffer.baseAddress else { return nil }
      write(start)
      return start.pointee == 0 ? nil : String(cString: start)
    }
  }

  /// The tag with hyphens and in its usual letter case (`zh-Hant-TW`); nil if it is not shaped like one.
  ///
  /// It names references, so it is not ICU's canonical form, which respells tags and changes between releases.
  package static func canonical(_ text: String) -> String? {
    let subtags = text.lowercased().split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
    guard text.utf8.count <= 35, let language = subtags.first, (2...3).contains(language.count),
      language.allSatisfy(\.isLetter), subtags.allSatisfy(isSubtag)
    else { return nil }
    var isInExtension = false
    let rest = subtags.dropFirst().map { subtag -> String in
      isInExtension = isInExtension || subtag.count == 1
      if isInExtension { return String(subtag) }
      if subtag.count == 4 { return subtag.prefix(1).uppercased() + subtag.dropFirst() }
      return subtag.count == 2 ? subtag.uppercased() : String(subtag)
    }
    return ([String(language)] + rest).joined(separator: "-")
  }

  private static func isSubtag(_ text: Substring) -> Bool {
    (1...8).contains(text.count) && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
  }
}
