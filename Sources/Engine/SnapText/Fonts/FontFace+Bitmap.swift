internal import CHarfBuzz
import SnapImage
import SnapModel

extension FontFace {
  /// The PNG picture of a colour glyph; nil for a glyph that has none.
  func bitmap(ofGlyph glyph: UInt32) -> GlyphArtwork? {
    let blob = hb_ot_color_glyph_reference_png(font, glyph)
    defer { hb_blob_destroy(blob) }
    var length: UInt32 = 0
    let bytes = UnsafeRawBufferPointer(start: hb_blob_get_data(blob, &length), count: Int(length))
    var extents = hb_glyph_extents_t()
    guard !bytes.isEmpty, hb_font_get_glyph_extents(font, glyph, &extents) != 0,
      let bitmap = try? Bitmap(decoding: Array(bytes))
    else { return nil }
    let box = Rect(
      x: Double(extents.x_bearing) * unit, y: -Double(extents.y_bearing) * unit, width: Double(extents.width) * unit,
      height: -Double(extents.height) * unit)
    return .bitmap(Texture(bitmap), in: box)
  }
}
