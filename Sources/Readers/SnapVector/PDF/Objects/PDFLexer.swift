import SnapModel

/// Reads values from a content stream, a calculator function, or an object as qpdf prints it.
struct PDFLexer {
  let bytes: [UInt8]
  var position: Int = 0
  /// How many values the last one has inside it.
  private(set) var valueCount: Int = 0

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  static func isSpace(_ byte: UInt8) -> Bool { byte == 32 || byte == 0 || (9...13).contains(byte) }

  private static func isRegular(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "(", ")", "<", ">", "[", "]", "{", "}", "/", "%": false
    default: !isSpace(byte)
    }
  }

  /// Nil at the end.
  mutating func next() throws -> PDFValue? {
    valueCount = 0
    return try value(depth: 0)
  }

  private var current: UInt8? { position < bytes.count ? bytes[position] : nil }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard current == UInt8(ascii: character) else { return false }
    position += 1
    return true
  }

  private mutating func take(while belongs: (UInt8) -> Bool) -> Range<Int> {
    let start = position
    while position < bytes.count, belongs(bytes[position]) { position += 1 }
    return start..<position
  }

  private mutating func value(depth: Int) throws -> PDFValue? {
    _ = take(while: Self.isSpace)
    while take("%") {
      _ = take { $0 != 10 && $0 != 13 }
      _ = take(while: Self.isSpace)
    }
    guard let first = current else { return nil }
    if Self.isRegular(first) {
      let token = take(while: Self.isRegular)
      return number(in: token).map(PDFValue.number) ?? .word(String(decoding: bytes[token], as: UTF8.self))
    }
    position += 1
    switch Unicode.Scalar(first) {
    case "/": return .name(name())
    case "(": return .string(literalString())
    case "[": return .array(try values(until: "]", depth: depth + 1))
    case "<": return take("<") ? Self.dictionary(try values(until: ">>", depth: depth + 1)) : .string(hexString())
    case ">": return .word(take(">") ? ">>" : ">")
    case let other: return .word(String(other))
    }
  }

  private mutating func values(until end: String, depth: Int) throws -> [PDFValue] {
    try Limit.nesting.check(depth)
    var values: [PDFValue] = []
    while let value = try value(depth: depth), value.word != end {
      valueCount += 1
      try Limit.nodes.check(valueCount)
      if value.word == "R", values.count >= 2,
        let number = values[values.count - 2].number.flatMap(Int32.init(exactly:)),
        let generation = values.last?.number.flatMap(Int32.init(exactly:))
      {
        values.removeLast(2)
        values.append(number > 0 ? .reference(PDFValue.Reference(number: number, generation: generation)) : .null)
      } else {
        values.append(value.word == "null" ? .null : value)
      }
    }
    return values
  }

  /// From keys and values in turn.
  static func dictionary(_ values: [PDFValue]) -> PDFValue {
    var entries: [String: PDFValue] = [:]
    var rest = values[...]
    while let key = rest.popFirst() {
      if let name = key.name { entries[name] = rest.popFirst() }
    }
    return .dictionary(entries)
  }

  private func number(in token: Range<Int>) -> Double? {
    var (digits, divisor, sign) = (0.0, 1.0, 1.0)
    var (hasDigit, hasPoint) = (false, false)
    for index in token {
      switch Unicode.Scalar(bytes[index]) {
      case "0"..."9":
        hasDigit = true
        if hasPoint && divisor > 1e15 { continue }
        digits = min(digits * 10 + Double(bytes[index] - 48), 1e38)
        if hasPoint { divisor *= 10 }
      case "." where !hasPoint: hasPoint = true
      case "-" where !hasDigit: sign = -1
      case "+" where !hasDigit: break
      default: return nil
      }
    }
    return hasDigit ? sign * digits / divisor : nil
  }

  private static func hexDigit(_ byte: UInt8) -> UInt8? {
    Character(Unicode.Scalar(byte)).hexDigitValue.map(UInt8.init)
  }

  private mutating func name() -> String {
    let token = take(while: Self.isRegular)
    var rest = bytes[token]
    var name = String.UnicodeScalarView()
    while var byte = rest.popFirst() {
      if byte == UInt8(ascii: "#"), case let digits = rest.prefix(2).compactMap(Self.hexDigit), digits.count == 2 {
        byte = digits[0] << 4 | digits[1]
        rest = rest.dropFirst(2)
      }
      name.append(Unicode.Scalar(byte))
    }
    return String(name)
  }

  private mutating func hexString() -> [UInt8] {
    let token = take { $0 != UInt8(ascii: ">") }
    _ = take(">")
    let digits = bytes[token].compactMap(Self.hexDigit) + [0]
    return stride(from: 1, to: digits.count, by: 2).map { digits[$0 - 1] << 4 | digits[$0] }
  }

  private mutating func literalString() -> [UInt8] {
    var (string, depth): ([UInt8], Int) = ([], 1)
    while let byte = current {
      position += 1
      if byte == UInt8(ascii: "(") { depth += 1 }
      if byte == UInt8(ascii: ")") { depth -= 1 }
      if depth == 0 { break }
      if let byte = byte == UInt8(ascii: "\\") ? escapedByte() : byte { string.append(byte) }
    }
    return string
  }

  private mutating func escapedByte() -> UInt8? {
    let octal = bytes[position...].prefix(3).prefix { (48...55).contains($0) }
    if !octal.isEmpty {
      position += octal.count
      return octal.reduce(0) { $0 &* 8 &+ ($1 - 48) }
    }
    guard let byte = current else { return nil }
    position += 1
    switch Unicode.Scalar(byte) {
    case "n": return 10
    case "r": return 13
    case "t": return 9
    case "b": return 8
    case "f": return 12
    case "\n": return nil
    case "\r":
      _ = take("\n")
      return nil
    default: return byte
    }
  }
}
