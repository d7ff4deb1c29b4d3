extension [UInt16] {
  /// The character that starts at a UTF-16 offset; nil past the end.
  func scalar(at offset: Int) -> Unicode.Scalar? {
    guard offset < count else { return nil }
    if let scalar = Unicode.Scalar(self[offset]) { return scalar }
    guard UTF16.isLeadSurrogate(self[offset]), offset + 1 < count else { return "\u{FFFD}" }
    return Unicode.Scalar(0x10000 + (UInt32(self[offset] & 0x3FF) << 10 | UInt32(self[offset + 1] & 0x3FF)))
  }
}

extension Unicode.Scalar {
  var utf16Length: Int { value > 0xFFFF ? 2 : 1 }

  var isControl: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }

  /// Joiners, direction marks, variation selectors and the like, which need no glyph.
  var isIgnorable: Bool { value >= 0xAD && properties.isDefaultIgnorableCodePoint }

  var isMark: Bool {
    guard value >= 0x300 else { return false }
    let category = properties.generalCategory
    return category == .nonspacingMark || category == .spacingMark || category == .enclosingMark
  }

  var isHangulSyllable: Bool { (0xAC00...0xD7A3).contains(value) }

  /// Such as `U+1F600`.
  var notation: String {
    let digits = String(value, radix: 16, uppercase: true)
    return "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
