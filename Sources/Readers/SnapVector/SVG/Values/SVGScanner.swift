/// Reads the numbers and words of an attribute, which spaces and commas may separate.
struct SVGScanner {
  private let bytes: [UInt8]
  private var position: Int = 0

  init(_ text: some StringProtocol) {
    bytes = Array(text.utf8)
    skipSeparators()
  }

  var isAtEnd: Bool { position >= bytes.count }
  private var current: UInt8 { byte(at: position) }

  /// All the numbers in a list, up to the first thing that is not one.
  static func numbers(in text: String) -> [Double] {
    var scanner = SVGScanner(text)
    return scanner.numbers()
  }

  mutating func numbers() -> [Double] {
    var numbers: [Double] = []
    while let number = number() { numbers.append(number) }
    return numbers
  }

  mutating func number() -> Double? {
    defer { skipSeparators() }
    return bareNumber()
  }

  /// A number, and the letters or the per cent sign straight after it.
  mutating func quantity() -> (value: Double, unit: String)? {
    guard let value = bareNumber() else { return nil }
    return (value, take("%") ? "%" : word().lowercased())
  }

  /// An arc's flag, which needs no separator after it.
  mutating func flag() -> Bool? { take("0") ? false : take("1") ? true : nil }

  mutating func letter() -> Unicode.Scalar? {
    guard Self.isLetter(current), case let letter = Unicode.Scalar(current), take(letter) else { return nil }
    return letter
  }

  mutating func word() -> String {
    let start = position
    while Self.isLetter(current) { position += 1 }
    defer { skipSeparators() }
    return String(decoding: bytes[start..<position], as: UTF8.self)
  }

  mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard current == UInt8(ascii: character) else { return false }
    position += 1
    skipSeparators()
    return true
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (97...122).contains(byte | 32) }
  private static func isDigit(_ byte: UInt8) -> Bool { (48...57).contains(byte) }
  private static func isSign(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "-") || byte == UInt8(ascii: "+") }

  private func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

  private mutating func skipSeparators() {
    while !isAtEnd, current <= 32 || current == UInt8(ascii: ",") { position += 1 }
  }

  private mutating func bareNumber() -> Double? {
    let start = position
    let sign: Double = current == UInt8(ascii: "-") ? -1 : 1
    if Self.isSign(current) { position += 1 }
    var (digits, divisor, hasDigit, hasPoint) = (0.0, 1.0, false, false)
    while Self.isDigit(current) || current == UInt8(ascii: ".") && !hasPoint {
      if !Self.isDigit(current) {
        hasPoint = true
      } else if divisor < 1e15 {
        digits = min(digits * 10 + Double(current - 48), 1e38)
        (divisor, hasDigit) = (hasPoint ? divisor * 10 : 1, true)
      }
      position += 1
    }
    guard hasDigit else {
      position = start
      return nil
    }
    return sign * min(digits / divisor * exponentFactor(), 1e38)
  }

  /// The `e` of `1em` starts no exponent.
  private mutating func exponentFactor() -> Double {
    let first = position + (Self.isSign(byte(at: position + 1)) ? 2 : 1)
    guard current | 32 == UInt8(ascii: "e"), Self.isDigit(byte(at: first)) else { return 1 }
    let isNegative = byte(at: position + 1) == UInt8(ascii: "-")
    var exponent = 0
    position = first
    while Self.isDigit(current) {
      exponent = min(exponent * 10 + Int(current - 48), 60)
      position += 1
    }
    let power = repeatElement(10.0, count: exponent).reduce(1, *)
    return isNegative ? 1 / power : power
  }
}
