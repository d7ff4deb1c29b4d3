import SnapModel

extension YAMLNode {
  package func string() throws(InputError) -> String {
    guard let text = asScalar else { throw mismatch(expected: "text") }
    return text
  }

  /// A finite decimal number, with or without quotes.
  package func double() throws(InputError) -> Double {
    guard let number = asScalar.flatMap({ Double(decimal: $0) }) else { throw mismatch(expected: "a finite number") }
    return number
  }

  package func double(in range: ClosedRange<Double>) throws(InputError) -> Double {
    let number = try double()
    guard range.contains(number) else {
      let bounds = [range.lowerBound, range.upperBound].map { Int(exactly: $0).map(String.init) ?? String($0) }
      throw mismatch(expected: "a number from \(bounds[0]) to \(bounds[1])")
    }
    return number
  }

  package func int() throws(InputError) -> Int {
    guard let number = asScalar.flatMap({ Double(decimal: $0) }).flatMap({ Int(exactly: $0) }) else {
      throw mismatch(expected: "a whole number")
    }
    return number
  }

  package func int(in range: ClosedRange<Int>) throws(InputError) -> Int {
    let number = try int()
    guard range.contains(number) else {
      throw mismatch(expected: "a whole number from \(range.lowerBound) to \(range.upperBound)")
    }
    return number
  }

  package var asBool: Bool? {
    switch asScalar?.lowercased() {
    case "true", "yes", "on": true
    case "false", "no", "off": false
    default: nil
    }
  }

  package func bool() throws(InputError) -> Bool {
    guard let value = asBool else { throw mismatch(expected: "true or false") }
    return value
  }

  package func sequence() throws(InputError) -> [YAMLNode] {
    guard let items = asSequence else { throw mismatch(expected: "a list") }
    return items
  }

  /// Reads each item of a list. A lone value counts as a list of one, and null as an empty list.
  package func list<Item>(_ read: (YAMLNode) throws(InputError) -> Item) throws(InputError) -> [Item] {
    try (isNull ? [] : asSequence ?? [self]).map(read)
  }

  package func strings() throws(InputError) -> [String] {
    try list { node throws(InputError) in try node.string() }
  }

  /// Null counts as an empty mapping.
  package func mapping() throws(InputError) -> YAMLMapping {
    if isNull { return YAMLMapping([], at: location) }
    guard let mapping = asMapping else { throw mismatch(expected: "a mapping") }
    return mapping
  }

  package func mapping(keys: [String]) throws(InputError) -> YAMLMapping {
    let mapping = try mapping()
    try mapping.allowOnly(keys)
    return mapping
  }

  /// The value that this scalar names, in any letter case. `kind` is what an error calls it, such as `orientation`.
  package func choice<Value>(_ kind: String, among options: [(name: String, value: Value)]) throws(InputError) -> Value
  {
    let name = try string()
    if let exact = options.first(where: { $0.name == name }) { return exact.value }
    let folded = name.lowercased()
    if let loose = options.first(where: { $0.name.lowercased() == folded }) { return loose.value }
    throw .unknown(kind, name, among: options.map(\.name), at: location)
  }

  package func choice<Value: CaseIterable & RawRepresentable<String>>(_ kind: String) throws(InputError) -> Value {
    try choice(kind, among: Value.allCases.map { ($0.rawValue, $0) })
  }

  /// A list with one length in points for each of `parts`, such as `["width", "height"]`.
  package func lengths(_ parts: [String], in range: ClosedRange<Double> = lengthRange) throws(InputError) -> [Double] {
    guard let items = asSequence, items.count == parts.count else {
      throw mismatch(expected: "[\(parts.joined(separator: ", "))]")
    }
    return try items.map { item throws(InputError) in try item.double(in: range) }
  }

  /// `[top, left, bottom, right]`, or one number for all four.
  package func insets(in range: ClosedRange<Double> = lengthRange) throws(InputError) -> Insets {
    let sides =
      asScalar == nil
      ? try lengths(["top", "left", "bottom", "right"], in: range) : Array(repeating: try double(in: range), count: 4)
    return Insets(top: sides[0], left: sides[1], bottom: sides[2], right: sides[3])
  }

  /// Far beyond any screen, and small enough that sums of lengths stay exact to a pixel.
  package static let lengthRange: ClosedRange<Double> = -1_000_000...1_000_000
}

extension Double {
  /// Refuses what `Double.init` also takes: `nan`, `inf`, hexadecimal, and exponents that overflow.
  package init?(decimal text: some StringProtocol) {
    let isDecimal = text.utf8.allSatisfy { "0123456789.-+eE".utf8.contains($0) }
    guard isDecimal, let number = Double(text), number.isFinite else { return nil }
    self = number
  }
}
