import SnapModel

/// Reads `"key" = "value";` files. Foundation can too, but it does not say where most faults are.
struct StringsFile {
  private let bytes: [UInt8]
  private let file: ResourceFile
  private var position: Int = 0

  /// Nil for a file that is XML.
  static func entries(_ text: String, in file: ResourceFile) throws(InputError) -> [String: String]? {
    var reader = StringsFile(bytes: Array(text.utf8), file: file)
    // It would pass into keys, which no look-up would then find.
    if let null = reader.bytes.firstIndex(of: 0) {
      throw reader.error("a null character; save the file as UTF-8, or as UTF-16 with a byte order mark", at: null)
    }
    try reader.skipBlanks()
    if reader.take("<") { return nil }
    return try reader.entries()
  }

  private var next: UInt8? { position < bytes.count ? bytes[position] : nil }

  /// As on iOS, the last of two entries for a key wins, and a key alone stands for itself.
  private mutating func entries() throws(InputError) -> [String: String] {
    var entries: [String: String] = [:]
    let isBraced = take("{")
    while true {
      try skipBlanks()
      if isBraced ? take("}") : next == nil { return entries }
      if take(";") { continue }
      let key = try string(expecting: "a key in quotes")
      var (value, end) = (key, position)
      try skipBlanks()
      let hasValue = take("=")
      if hasValue {
        try skipBlanks()
        value = try string(expecting: "a value in quotes")
        end = position
        try skipBlanks()
      }
      guard take(";") else {
        throw error(hasValue ? "expected ';' after the value" : "expected '=' after the key", at: end)
      }
      entries[key] = value
    }
  }

  private mutating func take(_ text: String) -> Bool {
    guard bytes[position...].starts(with: text.utf8) else { return false }
    position += text.utf8.count
    return true
  }

  private mutating func skipBlanks() throws(InputError) {
    while let byte = next {
      let start = position
      if byte <= UInt8(ascii: " ") {
        position += 1
      } else if byte == UInt8(ascii: "\"") {
        return
      } else if take("//") {
        while let byte = next, byte != UInt8(ascii: "\n"), byte != UInt8(ascii: "\r") { position += 1 }
      } else if take("/*") {
        while next != UInt8(ascii: "*") || !take("*/") {
          guard next != nil else { throw error("this comment is never closed", at: start) }
          position += 1
        }
      } else if !(take("\u{FEFF}") || take("\u{2028}") || take("\u{2029}")) {
        return
      }
    }
  }

  private mutating func string(expecting expected: String) throws(InputError) -> String {
    let start = position
    guard let quote = next, take("\"") || take("'") else {
      while let byte = next, Self.isBare(byte) { position += 1 }
      guard position > start else { throw error("expected \(expected)", at: start) }
      return String(decoding: bytes[start..<position], as: UTF8.self)
    }
    var text: [UInt8] = []
    while let byte = next {
      position += 1
      if byte == quote { return String(decoding: text, as: UTF8.self) }
      if byte == UInt8(ascii: "\\") {
        text += escape().utf8
      } else if byte != UInt8(ascii: "\r") || next != UInt8(ascii: "\n") {
        text.append(byte)
      }
    }
    throw error("this string is never closed", at: start)
  }

  private static let controlEscapes: [(String, String)] = [
    ("n", "\n"), ("t", "\t"), ("r", "\r"), ("a", "\u{7}"), ("b", "\u{8}"), ("f", "\u{C}"), ("v", "\u{B}"),
    ("\\", "\\"), ("\"", "\""), ("'", "'"),
  ]

  /// What follows a backslash. An unknown escape is the character itself, which is left to be read next.
  private mutating func escape() -> String {
    for (letter, meaning) in Self.controlEscapes where take(letter) { return meaning }
    // Only a capital U starts a code unit; iOS shows `\u00e9` as `u00e9`.
    guard take("U") else {
      return number(radix: 8, digits: 3).map { String(decoding: [$0], as: UTF16.self) } ?? ""
    }
    var units = [number(radix: 16, digits: 4) ?? 0]
    if UTF16.isLeadSurrogate(units[0]), take("\\U") { units.append(number(radix: 16, digits: 4) ?? 0) }
    return String(decoding: units, as: UTF16.self)
  }

  private mutating func number(radix: Int, digits: Int) -> UInt16? {
    let text = bytes[position...].prefix(digits).prefix {
      (Character(Unicode.Scalar($0)).hexDigitValue ?? radix) < radix
    }
    position += text.count
    return UInt16(String(decoding: text, as: UTF8.self), radix: radix)
  }

  private static func isBare(_ byte: UInt8) -> Bool {
    let character = Character(Unicode.Scalar(byte))
    return character.isASCII && (character.isLetter || character.isNumber || "_$/:.-".contains(character))
  }

  private func error(_ message: String, at position: Int) -> InputError {
    InputError(message, at: file.location(line: 1 + bytes[..<position].count { $0 == UInt8(ascii: "\n") }))
  }
}
