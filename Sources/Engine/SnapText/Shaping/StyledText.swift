import SnapModel

/// A string with everything that decides where its glyphs go. Colours come later, as `TextPaint`.
package struct StyledText: Hashable, Sendable {
  package struct Span: Hashable, Sendable {
    /// The UTF-16 offset at which the next span starts. The last span runs to the end of the string.
    package var end: Int
    package var style: SpanStyle

    package init(end: Int, style: SpanStyle) {
      self.end = end
      self.style = style
    }
  }

  package let string: String
  /// Never empty.
  package private(set) var spans: [Span]

  package init(_ string: String, spans: [Span]) {
    self.string = string
    self.spans = spans.isEmpty ? [Span(end: .max, style: SpanStyle(font: FontSpec(size: 12)))] : spans
  }

  package init(_ string: String, style: SpanStyle) {
    self.init(string, spans: [Span(end: .max, style: style)])
  }

  func scaled(by factor: Double) -> StyledText {
    var scaled = self
    for index in spans.indices {
      scaled.spans[index].style.font.size *= factor
      scaled.spans[index].style.font.leading = spans[index].style.font.leading.map { $0 * factor }
    }
    return scaled
  }

  /// By bytes: strings that Swift takes for equal can shape differently.
  package static func == (first: StyledText, second: StyledText) -> Bool {
    var (one, other) = (first.string, second.string)
    return one.withUTF8 { bytes in other.withUTF8 { bytes.count == $0.count && bytes.elementsEqual($0) } }
      && first.spans == second.spans
  }

  package func hash(into hasher: inout Hasher) {
    var string = string
    string.withUTF8 { hasher.combine(bytes: UnsafeRawBufferPointer(UnsafeBufferPointer(rebasing: $0.prefix(256)))) }
    hasher.combine(spans[0].style.font.size)
  }
}

package struct SpanStyle: Hashable, Sendable {
  package var font: FontSpec
  /// That of a paragraph's first character counts.
  package var paragraph: ParagraphStyle
  /// Points added after each character.
  package var tracking: Double = 0
  package var kernsPairs: Bool = true
  package var usesLigatures: Bool = true
  /// Points upward.
  package var baselineOffset: Double = 0
  /// The box that replaces U+FFFC, from the baseline with y growing upward.
  package var attachment: Rect?

  package init(font: FontSpec, paragraph: ParagraphStyle = ParagraphStyle()) {
    self.font = font
    self.paragraph = paragraph
  }
}

package struct ParagraphStyle: Hashable, Sendable {
  package enum Alignment: Sendable { case natural, left, center, right, justified }
  package enum LineBreakMode: Sendable { case words, characters, clip, truncateHead, truncateTail, truncateMiddle }

  package struct TabStop: Hashable, Sendable {
    package var location: Double
    package var alignment: Alignment

    package init(location: Double, alignment: Alignment) {
      self.location = location
      self.alignment = alignment
    }
  }

  package var alignment: Alignment
  package var lineBreakMode: LineBreakMode
  /// Nil follows the first strong character.
  package var isRightToLeft: Bool?
  package var avoidsOrphans: Bool = false
  package var keepsHangulWords: Bool = false
  package var tightensBeforeTruncating: Bool = false
  package var lineSpacing: Double = 0
  package var spacingBefore: Double = 0
  package var spacingAfter: Double = 0
  package var firstLineIndent: Double = 0
  package var headIndent: Double = 0
  /// From the leading edge if positive, else from the trailing edge.
  package var tailIndent: Double = 0
  /// Zero turns each of these three off.
  package var lineHeightMultiple: Double = 0
  package var minimumLineHeight: Double = 0
  package var maximumLineHeight: Double = 0
  package var tabStops: [TabStop] = []
  /// The distance between stops after the last of `tabStops`.
  package var tabInterval: Double = 28

  package init(alignment: Alignment = .natural, lineBreakMode: LineBreakMode = .words) {
    self.alignment = alignment
    self.lineBreakMode = lineBreakMode
  }
}
