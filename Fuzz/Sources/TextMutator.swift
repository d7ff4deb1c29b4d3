/// Changes that keep most files well formed, so that the input gets past the parser and on to layout and drawing.
struct TextMutator {
  private static let awkwardNumbers: [String] = [
    "0", "-1", "0.0001", "1e-300", "0.5", "-0.5", "1000", "1001", "20000", "999999", "-999999", "2147483648", "1e10",
    "9223372036854775807", "-9223372036854775808", "1e19", "1e39", "1e308", "-1e308", "nan", "inf",
  ]

  private var state: UInt64

  init(seed: UInt32) {
    state = UInt64(seed)
  }

  /// Nil leaves the change to libFuzzer.
  mutating func mutate(_ bytes: [UInt8]) -> [UInt8]? {
    let change: (target: Range<Int>?, source: [UInt8]?)
    switch next(below: 8) {
    case 0, 1, 2:
      let numbers = Self.runs(in: bytes, of: Self.isPartOfWord).filter { Self.isNumber(bytes[$0]) }
      change = (pick(numbers), pick(Self.awkwardNumbers).map { Array($0.utf8) })
    case 3, 4:
      let words = Self.runs(in: bytes, of: Self.isPartOfWord)
      change = (pick(words), pick(words).map { Array(bytes[$0]) })
    case 5:
      let lines = Self.runs(in: bytes) { $0 != UInt8(ascii: "\n") }
      let copy = pick(lines).map { bytes[$0] + [UInt8(ascii: "\n")] }.map(Array.init)
      change = next(below: 2) == 0 ? (pick(lines), []) : (pick(lines).map { $0.prefix(0) }, copy)
    default:
      return nil
    }
    guard let target = change.target, let source = change.source else { return nil }
    return bytes[..<target.lowerBound] + source + bytes[target.upperBound...]
  }

  private static func isPartOfWord(_ byte: UInt8) -> Bool {
    (0x30...0x39).contains(byte) || (0x61...0x7A).contains(byte | 0x20) || byte == 0x2D || byte == 0x2E
  }

  private static func isNumber(_ word: ArraySlice<UInt8>) -> Bool {
    Double(String(decoding: word, as: UTF8.self)) != nil
  }

  private static func runs(in bytes: [UInt8], of belongs: (UInt8) -> Bool) -> [Range<Int>] {
    bytes.split { !belongs($0) }.map(\.indices)
  }

  private mutating func pick<Value>(_ values: [Value]) -> Value? {
    values.isEmpty ? nil : values[next(below: values.count)]
  }

  /// Knuth's linear congruential generator.
  private mutating func next(below bound: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % bound
  }
}
