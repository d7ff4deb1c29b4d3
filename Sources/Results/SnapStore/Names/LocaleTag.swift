/// BCP 47 language tags, as they appear in file names.
package enum LocaleTag {
  /// The tag with hyphens and in its usual letter case (`zh-Hant-TW`); nil if it is not shaped like one.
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
