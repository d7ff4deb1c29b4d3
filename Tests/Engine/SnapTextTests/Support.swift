import SnapModel
import SnapText

func style(size: Double = 17, _ change: (inout SpanStyle) -> Void = { _ in }) -> SpanStyle {
  var style = SpanStyle(font: FontSpec(size: size))
  change(&style)
  return style
}

/// Every character is 6 points wide, and a line is 11.64 high.
func monospaced(_ change: (inout ParagraphStyle) -> Void = { _ in }) -> SpanStyle {
  var style = SpanStyle(font: FontSpec(name: "Menlo", size: 10))
  change(&style.paragraph)
  return style
}

func layout(
  _ string: String, _ style: SpanStyle = style(), in box: TextBox = TextBox(), locale: String = "en",
  fonts: FontLibrary = .system
) -> TextLayout {
  TextLayout(Typesetter(fonts: fonts, locale: locale).shape(StyledText(string, style: style)), in: box)
}

extension TextLayout {
  var strings: [String] { lines.map(string(of:)) }

  func items(paint: TextPaint = TextPaint(color: .black)) -> [DisplayItem] {
    var items: [DisplayItem] = []
    draw(at: TextPlacement(origin: .zero, width: min(box.width, 1000), scale: 3), paints: [paint], into: &items)
    return items
  }

  var runs: [GlyphRun] { items().compactMap { if case .glyphs(let run) = $0 { run } else { nil } } }
  var files: [String] { runs.map { $0.fontFingerprint?.name ?? "box" } }
  var glyphs: [UInt32] { runs.flatMap { $0.glyphs.map(\.glyph) } }
  var glyphPositions: [Double] { runs.flatMap { run in run.glyphs.map { run.origin.x + $0.position.x } } }
}
