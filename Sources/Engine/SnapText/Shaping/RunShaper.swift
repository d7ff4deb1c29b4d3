internal import CHarfBuzz

/// Shapes runs of one face, script and direction with HarfBuzz.
struct RunShaper {
  /// In font units.
  struct Glyph {
    let id: UInt32
    /// The UTF-16 offset of its cluster.
    let offset: Int
    let advance: Double
    /// The advance before kerning.
    let ownAdvance: Double
    let x: Double
    let y: Double
  }

  private let language: hb_language_t?

  /// Zero for characters that scripts share.
  static func script(of scalar: Unicode.Scalar) -> UInt32 {
    if scalar.isASCII { return (0x61...0x7A).contains(scalar.value | 0x20) ? HB_SCRIPT_LATIN.rawValue : 0 }
    let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value)
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? 0 : script.rawValue
  }

  init(locale: String) {
    language = hb_language_from_string(locale.isEmpty ? "en" : locale, -1)
  }

  /// The glyphs from left to right. The text around `range` decides how its ends join.
  func shape(
    _ range: Range<Int>, of text: [UInt16], setting: FaceSetting, script: UInt32, rightToLeft: Bool, style: SpanStyle
  ) -> [Glyph] {
    let buffer = hb_buffer_create()
    defer { hb_buffer_destroy(buffer) }
    hb_buffer_add_utf16(buffer, text, Int32(text.count), UInt32(range.lowerBound), Int32(range.count))
    hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_buffer_set_script(buffer, script == 0 ? HB_SCRIPT_LATIN : hb_script_t(script))
    hb_buffer_set_language(buffer, language)
    var features = style.font.hasTabularDigits ? [Self.feature("tnum", isOn: true)] : []
    // Inter would turn "->" into an arrow and "3x9" into a product.
    if setting.isSystemStandIn { features.append(Self.feature("calt", isOn: false)) }
    if !style.kernsPairs { features.append(Self.feature("kern", isOn: false)) }
    if !style.usesLigatures { features.append(Self.feature("liga", isOn: false)) }
    hb_shape(setting.face.font, buffer, features, UInt32(features.count))
    var count: UInt32 = 0
    guard let infos = hb_buffer_get_glyph_infos(buffer, &count),
      let positions = hb_buffer_get_glyph_positions(buffer, nil)
    else { return [] }
    return (0..<Int(count)).map {
      Glyph(
        id: infos[$0].codepoint, offset: Int(infos[$0].cluster), advance: Double(positions[$0].x_advance),
        ownAdvance: Double(hb_font_get_glyph_h_advance(setting.face.font, infos[$0].codepoint)),
        x: Double(positions[$0].x_offset), y: Double(positions[$0].y_offset))
    }
  }

  private static func feature(_ tag: String, isOn: Bool) -> hb_feature_t {
    hb_feature_t(tag: hb_tag_from_string(tag, -1), value: isOn ? 1 : 0, start: 0, end: .max)
  }
}
