import SnapModel
import SnapYAML
import UIKit

/// A parsed constraint such as `title.width <= self.width * 0.8 - 4 @750`.
struct ConstraintSyntax {
  /// `card.margins.top` has the path `card`, `margins` and the attribute `top`.
  struct Term {
    var path: [String]
    var attribute: String
  }

  static let reservedNames: [String] = ["self", "superview", "safeArea", "margins", "readable", "keyboard"]

  private(set) var first: Term = Term(path: [], attribute: "")
  private(set) var relation: NSLayoutConstraint.Relation = .equal
  private(set) var second: Term?
  private(set) var multiplier: Double = 1
  private(set) var constant: Double = 0
  /// How far inside the second item's edges the first one's lie.
  private(set) var inset: Double?
  private(set) var priority: Float = 1000

  private let node: YAMLNode
  private var rest: ArraySlice<UInt8>

  init(_ node: YAMLNode) throws {
    guard let text = node.asScalar else {
      throw node.mismatch(expected: "a constraint such as 'a.top == b.bottom + 8'")
    }
    self.node = node
    rest = Array(text.utf8)[...]
    first = try readTerm()
    relation = try readRelation()
    try readRightSide()
    if take("inset") { inset = try readNumber() }
    if take("@") { priority = try readPriority() }
    skipSpaces()
    guard rest.isEmpty else { throw expected("'+', '-', '*', '@' or the end") }
    guard YAMLNode.lengthRange.contains(constant), YAMLNode.lengthRange.contains(multiplier) else {
      throw node.error("the constraint's constant or multiplier is too large")
    }
  }

  private mutating func readRelation() throws -> NSLayoutConstraint.Relation {
    if take("==") || take("=") { return .equal }
    if take("<=") { return .lessThanOrEqual }
    if take(">=") { return .greaterThanOrEqual }
    throw expected("'==', '<=' or '>='")
  }

  private mutating func readRightSide() throws {
    if let number = number() {
      if take("*") {
        multiplier = number
        second = try readTerm()
      } else {
        constant = number
      }
    } else {
      second = try readTerm()
    }
    while second != nil {
      if take("*") {
        multiplier *= try readNumber()
      } else if take("/") {
        multiplier /= try readNumber()
      } else {
        break
      }
    }
    while let sign: Double = take("+") ? 1 : take("-") ? -1 : nil { constant += try sign * readNumber() }
  }

  private mutating func readPriority() throws -> Float {
    for (name, value) in LayoutPriorities.named where take(name) { return value }
    let priority = try readNumber()
    guard LayoutPriorities.range.contains(priority) else { throw node.error("a priority runs from 1 to 1000") }
    return Float(priority)
  }

  /// An id may hold hyphens, so the term ends with the letters after its last dot.
  private mutating func readTerm() throws -> Term {
    skipSpaces()
    let word = rest.prefix { !" \t\n=<>*/+@".utf8.contains($0) }
    guard let dot = word.indices.dropLast().last(where: { word[$0] == UInt8(ascii: ".") && word[$0 + 1].isLetter }),
      dot > word.startIndex
    else { throw expected("an id and an attribute, such as 'title.top',") }
    let attribute = word[(dot + 1)...].prefix(while: \.isLetter)
    rest = rest[attribute.endIndex...]
    let path = word[..<dot].split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    return Term(
      path: path.map { String(decoding: $0, as: UTF8.self) }, attribute: String(decoding: attribute, as: UTF8.self))
  }

  private mutating func readNumber() throws -> Double {
    guard let number = number(), YAMLNode.lengthRange.contains(number) else {
      throw expected("a number of at most a million")
    }
    return number
  }

  /// Nil, and nothing is consumed, if the digits only start an id.
  private mutating func number() -> Double? {
    skipSpaces()
    let signLength = rest.first == UInt8(ascii: "-") ? 1 : 0
    let digits = rest.dropFirst(signLength).prefix { "0123456789.".utf8.contains($0) }
    let after = rest[digits.endIndex...].prefix { !" \t\n*/+@".utf8.contains($0) }
    guard !after.contains(where: \.isLetter),
      let number = Double(decimal: String(decoding: rest[..<digits.endIndex], as: UTF8.self))
    else { return nil }
    rest = rest[digits.endIndex...]
    return number
  }

  private mutating func take(_ word: String) -> Bool {
    skipSpaces()
    guard rest.starts(with: word.utf8) else { return false }
    rest = rest.dropFirst(word.utf8.count)
    return true
  }

  private mutating func skipSpaces() {
    rest = rest.drop { $0 <= UInt8(ascii: " ") }
  }

  private func expected(_ what: String) -> InputError {
    let place = rest.isEmpty ? "at its end" : "at '\(String(decoding: rest.prefix(40), as: UTF8.self))'"
    return node.error("the constraint needs \(what) \(place)")
  }
}

enum LayoutPriorities {
  static let range: ClosedRange<Double> = 1...1000
  static let named: [(name: String, value: Float)] = [
    ("required", 1000), ("defaultHigh", 750), ("defaultLow", 250), ("fittingSizeLevel", 50),
  ]
}

extension UInt8 {
  fileprivate var isLetter: Bool { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 0x20) }
}
