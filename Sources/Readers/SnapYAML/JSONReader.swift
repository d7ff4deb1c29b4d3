import SnapModel

/// Reads JSON, with comments and trailing commas.
///
/// libyaml refuses some valid JSON (surrogate pairs, long keys, DEL), and Foundation's reader gives no positions.
struct JSONReader {
  private let bytes: [UInt8]
  private let file: String
  private var builder: TreeBuilder = TreeBuilder()
  private var position: Int = 0
  private var line: Int = 1
  private var column: Int = 1

  static func read(_ text: String, file: String, allowsRepeatedKeys: Bool = false) throws(InputError) -> YAMLNode {
    var reader = JSONReader(bytes: Array(text.utf8), file: file)
    reader.builder.allowsRepeatedKeys = allowsRepeatedKeys
    try reader.readValue()
    try reader.skipBlanks()
    guard reader.next == nil, let root = reader.builder.root else { throw reader.expected("the end of the file") }
    return root
  }

  private init(bytes: [UInt8], file: String) {
    self.bytes = bytes
    self.file = file
  }

  /// The next byte; one of a longer character never equals an ASCII scalar.
  private var next: Unicode.Scalar? { position < bytes.count ? Unicode.Scalar(bytes[position]) : nil }
  private var location: SourceLocation { SourceLocation(file: file, line: line, column: column) }

  private func expected(_ what: String) -> InputError {
    InputError("not valid JSON: expected \(what)", at: location)
  }

  private mutating func advance() {
    let byte = bytes[position]
    position += 1
    if byte == UInt8(ascii: "\n") {
      (line, column) = (line + 1, 1)
    } else if !UTF8.isContinuation(byte) {
      column += 1
    }
  }

  private mutating func take(_ mark: Unicode.Scalar) -> Bool {
    guard next == mark else { return false }
    advance()
    return true
  }

  private mutating func skipBlanks() throws(InputError) {
    while true {
      switch next {
      case " ", "\t", "\n", "\r": advance()
      case "/", "#": try skipComment()
      default: return
      }
    }
  }

  private mutating func skipComment() throws(InputError) {
    if take("/"), next != "/" {
      guard take("*") else { throw expected("a comment after '/'") }
      while next != nil {
        if !take("*") { advance() } else if take("/") { return }
      }
      throw expected("the comment's closing '*/'")
    }
    while next != nil, next != "\n" { advance() }
  }

  private mutating func readValue() throws(InputError) {
    try skipBlanks()
    switch next {
    case "{": try readCollection(isMapping: true, closer: "}")
    case "[": try readCollection(isMapping: false, closer: "]")
    case "\"": try readString()
    default: try readLiteral()
    }
  }

  private mutating func readCollection(isMapping: Bool, closer: Unicode.Scalar) throws(InputError) {
    try builder.begin(isMapping: isMapping, at: location)
    advance()
    try skipBlanks()
    while !take(closer) {
      if isMapping {
        guard next == "\"" else { throw expected("a key in double quotes") }
        try readString()
        try skipBlanks()
        guard take(":") else { throw expected("':'") }
      }
      try readValue()
      try skipBlanks()
      guard take(",") || next == closer else { throw expected("',' or '\(closer)'") }
      try skipBlanks()
    }
    try builder.end()
  }

  private mutating func readLiteral() throws(InputError) {
    let (start, place, failure) = (position, location, expected("a value"))
    while let next, !" \t\r\n,]}/#".unicodeScalars.contains(next) { advance() }
    let word = String(decoding: bytes[start..<position], as: UTF8.self)
    guard word == "true" || word == "false" || word == "null" || Double(word) != nil else { throw failure }
    try builder.addScalar(word, isPlain: true, at: place)
  }

  private mutating func readString() throws(InputError) {
    let place = location
    var text: [UInt8] = []
    advance()
    while !take("\"") {
      guard next != nil, next != "\n" else { throw expected("a closing quote") }
      if take("\\") {
        text += String(try readEscape()).utf8
      } else {
        text.append(bytes[position])
        advance()
      }
    }
    try builder.addScalar(String(decoding: text, as: UTF8.self), isPlain: false, at: place)
  }

  private static let escapes: [(letter: Unicode.Scalar, meaning: Unicode.Scalar)] = [
    ("\"", "\""), ("\\", "\\"), ("/", "/"), ("b", "\u{8}"), ("f", "\u{C}"), ("n", "\n"), ("r", "\r"), ("t", "\t"),
  ]

  private mutating func readEscape() throws(InputError) -> Unicode.Scalar {
    for escape in Self.escapes where take(escape.letter) { return escape.meaning }
    let first = try readCodeUnit()
    if let scalar = Unicode.Scalar(first) { return scalar }
    if UTF16.isLeadSurrogate(first), take("\\") {
      let second = try readCodeUnit()
      if let scalar = String(validating: [first, second], as: UTF16.self)?.unicodeScalars.first { return scalar }
    }
    throw expected("both halves of a surrogate pair")
  }

  private mutating func readCodeUnit() throws(InputError) -> UInt16 {
    guard take("u") else { throw expected("an escape such as \\n or \\u00E9") }
    var unit: UInt16 = 0
    for _ in 0..<4 {
      guard let digit = next.flatMap({ Character($0).hexDigitValue }) else { throw expected("a hexadecimal digit") }
      unit = unit << 4 | UInt16(digit)
      advance()
    }
    return unit
  }
}
