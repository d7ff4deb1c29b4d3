/// A font as it was asked for. A `FontLibrary` decides which face draws it.
package struct FontSpec: Hashable, Sendable {
  package enum Design: String, Sendable { case standard, rounded, serif, monospaced }

  /// A PostScript, full or family name; nil for the system font.
  package var name: String?
  package var design: Design
  /// Nil takes the weight that the name implies, or regular.
  package var weight: FontWeight?
  /// Nil takes the slant that the name implies, or upright.
  package var isItalic: Bool?
  package var hasTabularDigits: Bool = false
  /// Replaces the face's own gap between lines, as a text style does.
  package var leading: Double?
  /// What was asked for that no face here has, such as `condensed`.
  package var unavailableTrait: String?
  package var size: Double {
    didSet { size = Self.usable(size) }
  }

  package init(
    name: String? = nil, design: Design = .standard, size: Double, weight: FontWeight? = nil, isItalic: Bool? = nil
  ) {
    self.name = name
    self.design = design
    self.size = Self.usable(size)
    self.weight = weight
    self.isItalic = isItalic
  }

  /// Core Text takes 12 points for a size that is not positive. The upper bound keeps every sum finite.
  private static func usable(_ size: Double) -> Double {
    size > 0 ? min(size, 100_000) : 12
  }
}

/// The raw value is a hundredth of the OpenType weight class.
package enum FontWeight: Int, CaseIterable, Sendable {
  case ultraLight = 1
  case thin, light, regular, medium, semibold, bold, heavy, black

  init(weightClass: Float) {
    let hundreds = weightClass.isFinite ? min(max(weightClass / 100, 1), 9) : 4
    self = FontWeight(rawValue: Int(hundreds.rounded())) ?? .regular
  }

  package var isBold: Bool { rawValue >= FontWeight.semibold.rawValue }
}

/// Distances in points. Ascent and descent are both positive.
package struct FontMetrics: Hashable, Sendable {
  package var ascent: Double
  package var descent: Double
  package var leading: Double = 0
  package var capHeight: Double = 1443.0 / 2048
  package var xHeight: Double = 1078.0 / 2048

  /// San Francisco on iOS, at one point.
  package static let system: FontMetrics = FontMetrics(ascent: 1950.0 / 2048, descent: 494.0 / 2048)

  package var lineHeight: Double { ascent + descent }

  func scaled(by size: Double) -> FontMetrics {
    FontMetrics(
      ascent: ascent * size, descent: descent * size, leading: leading * size, capHeight: capHeight * size,
      xHeight: xHeight * size)
  }
}
