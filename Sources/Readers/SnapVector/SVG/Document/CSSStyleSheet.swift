/// A property and its value.
struct CSSDeclaration {
  let name: String
  let value: String
  var isImportant: Bool = false

  /// From `fill: red; stroke: blue`.
  static func list(_ text: some StringProtocol) -> [CSSDeclaration] {
    CSSStyleSheet.split(CSSStyleSheet.withoutComments(text)[...], at: ";").compactMap { bytes in
      guard let colon = bytes.firstIndex(of: UInt8(ascii: ":")) else { return nil }
      let value = String(decoding: bytes[(colon + 1)...], as: UTF8.self).trimmed
      let isImportant = value.hasSuffix("!important")
      return CSSDeclaration(
        name: String(decoding: bytes[..<colon], as: UTF8.self).trimmed.lowercased(),
        value: isImportant ? value.dropLast("!important".count).trimmed : value, isImportant: isImportant)
    }
  }
}

/// The rules of a file's `style` elements.
struct CSSStyleSheet {
  private var rules: [(selector: CSSSelector, declarations: [CSSDeclaration])] = []
  private let reading: Reading

  init(_ text: String, _ reading: Reading) throws {
    self.reading = reading
    var rest = Self.withoutComments(text)[...]
    while let open = rest.firstIndex(of: UInt8(ascii: "{")) {
      let block = Self.block(startingAt: open, in: rest)
      let statements = Self.split(rest[..<open], at: ";").map { String(decoding: $0, as: UTF8.self).trimmed }
      rest = rest[block.endIndex...].dropFirst()
      if statements.contains(where: { $0.hasPrefix("@import") }) { reading.omit("what is in other files is left out") }
      try add(selectors: statements.last ?? "", block: String(decoding: block, as: UTF8.self))
    }
    if rest.firstRange(of: "@import".utf8) != nil { reading.omit("what is in other files is left out") }
    rules.sort { $0.selector.specificity < $1.selector.specificity }
  }

  /// All that applies to an element, weakest first.
  func cascade(for element: SVGElement) throws -> [CSSDeclaration] {
    let presented = element.attributes.filter { SVGStyle.attributeNames.contains($0.key) }.sorted { $0.key < $1.key }
    var styled = try declarations { try $0.matches(element, reading) }
    styled += element["style"].map(CSSDeclaration.list) ?? []
    return presented.map { CSSDeclaration(name: $0.key, value: $0.value.trimmed) } + styled.filter { !$0.isImportant }
      + styled.filter(\.isImportant)
  }

  func declarations(where applies: (CSSSelector) throws -> Bool) throws -> [CSSDeclaration] {
    try reading.spend(steps: rules.count)
    var found: [CSSDeclaration] = []
    for rule in rules where try applies(rule.selector) {
      try reading.spend(steps: 20 * rule.declarations.count)
      found += rule.declarations
    }
    return found
  }

  private mutating func add(selectors: String, block: String) throws {
    // Fonts serve only text, and a snapshot shows no animation.
    if selectors.hasPrefix("@font-face") || selectors.hasPrefix("@keyframes") { return }
    let declarations = CSSDeclaration.list(block)
    for text in selectors.hasPrefix("@") ? [selectors[...]] : selectors.split(separator: ",") {
      try reading.spend(nodes: 1)
      if let selector = CSSSelector(text) {
        rules.append((selector, declarations))
      } else {
        reading.omit("the CSS rule \(text.trimmed.quoted) is ignored")
      }
    }
  }

  /// What lies between a brace and its match.
  private static func block(startingAt open: Int, in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    var depth = 1
    return bytes[(open + 1)...].prefix {
      depth += $0 == UInt8(ascii: "{") ? 1 : $0 == UInt8(ascii: "}") ? -1 : 0
      return depth > 0
    }
  }

  /// Splits outside parentheses.
  static func split(_ bytes: ArraySlice<UInt8>, at separator: Unicode.Scalar) -> [ArraySlice<UInt8>] {
    var depth = 0
    return bytes.split {
      depth += $0 == UInt8(ascii: "(") ? 1 : $0 == UInt8(ascii: ")") ? -1 : 0
      return depth <= 0 && $0 == UInt8(ascii: separator)
    }
  }

  static func withoutComments(_ text: some StringProtocol) -> [UInt8] {
    var (result, rest): ([UInt8], ArraySlice<UInt8>) = ([], Array(text.utf8)[...])
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "/"), rest.first == UInt8(ascii: "*") {
        rest = rest[(rest.dropFirst().firstRange(of: "*/".utf8)?.upperBound ?? rest.endIndex)...]
      } else {
        result.append(byte)
      }
    }
    return result
  }
}
