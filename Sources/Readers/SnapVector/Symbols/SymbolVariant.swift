/// Which of a symbol's 27 drawings is wanted.
package struct SymbolVariant: Hashable, Sendable {
  package enum Scale: String, CaseIterable, Sendable {
    case small = "S"
    case medium = "M"
    case large = "L"
  }

  /// From 1 for ultralight, through 4 for regular, to 9 for black.
  package let weight: Int
  package let scale: Scale

  package static let regularWeight: Int = 4

  package init(weight: Int = regularWeight, scale: Scale = .medium) {
    (self.weight, self.scale) = (min(max(weight, 1), 9), scale)
  }
}
