import SnapModel

/// Turns a cluster's glyphs from font units into points, centred in the advance that iOS would give them.
struct GlyphPlacer {
  private let setting: FaceSetting
  private let tracking: Double
  private let baselineOffset: Double
  private let hasTabularDigits: Bool

  init(setting: FaceSetting, style: SpanStyle) {
    self.setting = setting
    tracking = style.tracking
    baselineOffset = style.baselineOffset
    hasTabularDigits = style.font.hasTabularDigits
  }

  /// Returns the cluster's advance.
  func place(
    _ shaped: ArraySlice<RunShaper.Glyph>, of scalar: Unicode.Scalar, into glyphs: inout [PositionedGlyph]
  ) -> Double {
    let scale = setting.face.unit * setting.size
    let extra = extraAdvance(for: shaped, of: scalar)
    var pen = 0.0
    for glyph in shaped {
      let position = Point(x: pen + glyph.x * scale + extra / 2, y: -glyph.y * scale - baselineOffset)
      glyphs.append(PositionedGlyph(glyph: glyph.id, position: position))
      pen += glyph.advance * scale
    }
    return pen == 0 ? 0 : pen + extra + tracking
  }

  private func extraAdvance(for shaped: ArraySlice<RunShaper.Glyph>, of scalar: Unicode.Scalar) -> Double {
    if case .own = setting.spacing { return 0 }
    guard let base = shaped.first(where: { $0.advance != 0 }) else { return 0 }
    let own = setting.face.advance(ofGlyph: base.id)
    switch setting.spacing {
    case .own: return 0
    case .fixed(let advance): return advance - own * setting.size
    case .system(let advances):
      let isTabular = hasTabularDigits && ("0"..."9").contains(scalar)
      let character = isTabular ? 0x30 : scalar.value
      return advances.advance(of: character, own: own) - own * setting.size
    }
  }
}
