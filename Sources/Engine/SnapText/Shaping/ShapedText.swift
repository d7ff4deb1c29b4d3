import SnapModel
import Synchronization

/// Shapes text for one locale. Results are cached, so a string is shaped once for every device and appearance.
package struct Typesetter: Sendable {
  private struct Key: Hashable {
    let text: StyledText
    let fonts: ObjectIdentifier
    let locale: String
    let isRightToLeft: Bool

    func hash(into hasher: inout Hasher) {
      hasher.combine(text)
    }
  }

  /// A unit of cost is a byte of text, which takes at most about 70 bytes once shaped.
  private static let cache: BoundedCache<Key, ShapedText> = BoundedCache(capacity: 60_000)

  let fonts: FontLibrary
  let locale: String
  /// The direction of a paragraph that has no strong character.
  let isRightToLeft: Bool

  package init(fonts: FontLibrary, locale: String = "en", isRightToLeft: Bool = false) {
    self.fonts = fonts
    self.locale = locale
    self.isRightToLeft = isRightToLeft
  }

  package func shape(_ text: StyledText) -> ShapedText {
    let key = Key(text: text, fonts: ObjectIdentifier(fonts), locale: locale, isRightToLeft: isRightToLeft)
    return Self.cache.value(for: key, cost: 16 + text.string.utf8.count) { ShapedText(text, typesetter: self) }
  }
}

/// Text as glyphs, ready to be broken into lines at any width.
package final class ShapedText: Sendable {
  /// The smallest piece that a line can hold: a grapheme or a ligature.
  struct Cluster {
    enum Kind: UInt8 { case visible, space, tab, softHyphen, attachment }

    var advance: Double
    var offset: Int32
    var firstGlyph: Int32
    var glyphCount: Int32
    /// An index into `faces`.
    var face: Int32
    var span: Int32
    var level: UInt8
    var kind: Kind

    var isBlank: Bool { kind == .space || kind == .tab }
  }

  struct Face {
    let source: any GlyphSource
    let size: Double
  }

  /// Clusters up to a forced line end, which is left out.
  struct Paragraph {
    var clusters: Range<Int>
    var span: Int
    var isRightToLeft: Bool
    /// Follows a line separator, so it takes no paragraph spacing or first line indent.
    var isContinuation: Bool
  }

  /// UTF-16 units. Body text this long fills the largest picture allowed, so more is not shaped.
  package static let maximumLength: Int = 100_000

  package let text: StyledText
  /// One for each span.
  package let fonts: [Font]
  let typesetter: Typesetter
  let units: [UInt16]
  let isCutShort: Bool
  /// In logical order.
  let clusters: [Cluster]
  /// Placed from the left edge of their cluster.
  let glyphs: [PositionedGlyph]
  let faces: [Face]
  let paragraphs: [Paragraph]
  let diagnostics: [Diagnostic]
  private let knownBreaks: Mutex<[Bool]?> = Mutex(nil)

  fileprivate init(_ text: StyledText, typesetter: Typesetter) {
    var units = Array(text.string.utf16.prefix(Self.maximumLength + 1))
    isCutShort = units.count > Self.maximumLength
    if isCutShort { units.removeLast(UTF16.isTrailSurrogate(units[Self.maximumLength]) ? 2 : 1) }
    var shaper = TextShaper(units: units, spans: text.spans, typesetter: typesetter)
    shaper.shapeParagraphs()
    self.text = text
    self.typesetter = typesetter
    self.units = units
    fonts = shaper.fonts
    clusters = shaper.clusters
    glyphs = shaper.glyphs
    faces = shaper.faces
    paragraphs = shaper.paragraphs
    diagnostics = shaper.diagnostics
  }

  /// Found on first use, since most labels fit on one line.
  var breaks: [Bool] {
    knownBreaks.withLock { known in
      let breaks = known ?? LineBreaks.find(in: units, locale: typesetter.locale)
      known = breaks
      return breaks
    }
  }

  /// An ellipsis or a hyphen in the font of a span.
  func mark(_ string: String, inSpan span: Int) -> ShapedText {
    typesetter.shape(StyledText(string, style: SpanStyle(font: text.spans[span].style.font)))
  }

  var totalAdvance: Double { clusters.reduce(0) { $0 + $1.advance } }
}
