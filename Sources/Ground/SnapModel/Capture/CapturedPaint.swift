/// What a view painted, apart from the views inside it. It is read from the display list, so any view has one.
package struct CapturedPaint: Hashable, Sendable {
  /// What a colour was used for. References store raw values, so one never changes.
  package enum Use: String, CaseIterable, Sendable {
    case fill, line, text, tint, shadow, gradient
  }

  package struct Ink: Hashable, Sendable {
    package var use: Use
    package var color: Color

    package init(_ use: Use, _ color: Color) {
      self.use = use
      self.color = color
    }
  }

  package struct Image: Hashable, Sendable {
    /// Nil for one that code made.
    package var name: String?
    /// A digest.
    package var contents: String

    package init(name: String?, contents: String) {
      self.name = name
      self.contents = contents
    }
  }

  /// Each once, in the order of painting, less those that the view's style states.
  package var inks: [Ink] = []
  package var images: [Image] = []
  /// Such as `offset 0 x 2, radius 4`.
  package var shadow: String?
  /// A digest of all the rest: outlines, glyphs, effects, and which colour went where.
  package var shapes: String?
  /// The files of the fonts drawn. References do not store them.
  package var fonts: Set<String> = []

  package init() {}
}
