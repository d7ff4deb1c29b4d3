import SnapModel

/// Text is drawn only in Type 3 fonts, whose glyphs are content streams. Figma writes text as outlines, and then again
/// in such a font with empty glyphs so that it can be selected, which must not count as text that is left out.
extension ContentInterpreter {
  func setText(_ word: String) throws -> Bool {
    switch word {
    case "BT": textPosition = (.identity, .identity)
    case "ET", "d0": break
    case "d1": state.ignoresColors = true
    case "Tf": (state.text.font, state.text.size) = (resources["Font"][operand(0).name ?? ""], number(1))
    case "Tc": state.text.characterSpacing = number(0)
    case "Tw": state.text.wordSpacing = number(0)
    case "Tz": state.text.stretch = number(0) / 100
    case "TL": state.text.leading = number(0)
    case "Ts": state.text.rise = number(0)
    case "Tr":
      state.text.isInvisible = number(0) == 3
      if number(0) > 3 { reading.omit("clipping to text is ignored") }
    case "Tm": textPosition = (matrix(), matrix())
    case "Td": startLine(at: point(0))
    case "TD":
      state.text.leading = -number(1)
      startLine(at: point(0))
    case "T*": startLine(at: Point(x: 0, y: -state.text.leading))
    case "Tj", "TJ": try show(operand(0))
    case "'", "\"":
      if word == "\"" { (state.text.wordSpacing, state.text.characterSpacing) = (number(0), number(1)) }
      startLine(at: Point(x: 0, y: -state.text.leading))
      try show(operand(operands.count - 1))
    default: return false
    }
    return true
  }

  private func startLine(at offset: Point) {
    let line = Transform.translation(x: offset.x, y: offset.y).then(textPosition.line)
    textPosition = (line, line)
  }

  private func advance(by distance: Double) {
    textPosition.glyph = Transform.translation(x: distance * state.text.stretch, y: 0).then(textPosition.glyph)
  }

  private func show(_ text: PDFObject) throws {
    for piece in text.list {
      guard case .string(let codes) = piece.value, !codes.isEmpty else {
        advance(by: -(piece.number ?? 0) / 1000 * state.text.size)
        continue
      }
      guard let font = state.text.font, font["Subtype"].name == "Type3" else {
        if !state.text.isInvisible { reading.omit("text is left out") }
        continue
      }
      let names = Self.glyphNames(of: font)
      for code in codes { try showGlyph(names[Int(code)], code: Int(code), of: font) }
    }
  }

  private func showGlyph(_ name: String?, code: Int, of font: PDFObject) throws {
    let (text, matrix) = (state.text, font["FontMatrix"].transform)
    if let name, !text.isInvisible, case let glyph = font["CharProcs"][name], glyph.isStream {
      var inside = state.withoutTransparency
      inside.stroke = inside.fill
      let em = Transform(a: text.size * text.stretch, b: 0, c: 0, d: text.size, tx: 0, ty: text.rise)
      inside.transform = matrix.then(em).then(textPosition.glyph).then(state.transform)
      let items = try Self.run(glyph.bytes(), on: page, resources: font["Resources"].or(resources), state: inside)
      if !items.isEmpty { try draw([.group(DisplayGroup(opacity: state.fill.alpha, items: items))]) }
    }
    try reading.spend(steps: 50)
    let width = font["Widths"][code - (font["FirstChar"].integer ?? 0)].number ?? 0
    advance(by: width * matrix.a * text.size + text.characterSpacing + (code == 32 ? text.wordSpacing : 0))
  }

  private static func glyphNames(of font: PDFObject) -> [Int: String] {
    var (names, code): ([Int: String], Int) = ([:], 0)
    for entry in font["Encoding"]["Differences"].elements {
      if let name = entry.name { names[code] = name }
      code = entry.integer ?? code + 1
    }
    return names
  }
}
