import SnapModel

/// How one span looks, apart from where its glyphs go.
package struct TextPaint: Sendable {
  /// An underline or a strikethrough.
  package struct Rule: Sendable {
    package var color: Color
    package var isThick: Bool = false
    package var isDouble: Bool = false
    package var skipsBlanks: Bool = false
    /// Dash and gap lengths, in thicknesses.
    package var dashes: [Double] = []

    package init(color: Color) {
      self.color = color
    }
  }

  package var color: Color
  package var background: Color?
  package var underline: Rule?
  package var strikethrough: Rule?
  package var shadow: Shadow?
  /// How far glyphs lean to the right for each point of height.
  package var slant: Double = 0
  /// The width is a share of the font size.
  package var outline: (color: Color, width: Double)?
  /// Draws an attachment, from the top left corner of its box.
  package var attachment: [DisplayItem] = []

  package init(color: Color) {
    self.color = color
  }
}

/// Where a layout is drawn.
package struct TextPlacement: Sendable {
  /// The top left corner of the first line's box.
  package var origin: Point
  /// The width that lines are aligned in.
  package var width: Double
  /// Pixels to the point. Baselines and rules lie on pixels.
  package var scale: Double
  /// The side that natural alignment takes; nil follows each paragraph's direction.
  package var isNaturallyRight: Bool?

  package init(origin: Point, width: Double, scale: Double, isNaturallyRight: Bool? = nil) {
    self.origin = origin
    self.width = width
    self.scale = scale
    self.isNaturallyRight = isNaturallyRight
  }

  func snapped(_ value: Double) -> Double {
    (value * scale + 0.5).rounded(.down) / scale
  }
}
