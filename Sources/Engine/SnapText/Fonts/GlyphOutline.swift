internal import CHarfBuzz
import SnapModel

/// Collects the outline that HarfBuzz draws.
struct GlyphOutline {
  private let unit: Double
  private let slant: Double
  private var elements: [Path.Element] = []

  static func path(ofGlyph glyph: UInt32, in font: OpaquePointer, unit: Double, slant: Double) -> Path {
    var outline = GlyphOutline(unit: unit, slant: slant)
    withUnsafeMutablePointer(to: &outline) { hb_font_get_glyph_shape(font, glyph, callbacks, $0) }
    return Path(outline.elements)
  }

  private func point(_ x: Float, _ y: Float) -> Point {
    Point(x: (Double(x) + Double(y) * slant) * unit, y: -Double(y) * unit)
  }

  private static func append(to data: UnsafeMutableRawPointer?, _ element: (GlyphOutline) -> Path.Element) {
    guard let outline = data?.assumingMemoryBound(to: GlyphOutline.self) else { return }
    let next = element(outline.pointee)
    outline.pointee.elements.append(next)
  }

  nonisolated(unsafe) private static let callbacks: OpaquePointer? = {
    let funcs = hb_draw_funcs_create()
    let move: hb_draw_move_to_func_t = { _, data, _, x, y, _ in
      GlyphOutline.append(to: data) { .move($0.point(x, y)) }
    }
    let line: hb_draw_line_to_func_t = { _, data, _, x, y, _ in
      GlyphOutline.append(to: data) { .line($0.point(x, y)) }
    }
    let quadratic: hb_draw_quadratic_to_func_t = { _, data, _, x1, y1, x, y, _ in
      GlyphOutline.append(to: data) { .quadratic(control: $0.point(x1, y1), end: $0.point(x, y)) }
    }
    let cubic: hb_draw_cubic_to_func_t = { _, data, _, x1, y1, x2, y2, x, y, _ in
      GlyphOutline.append(to: data) {
        .cubic(control1: $0.point(x1, y1), control2: $0.point(x2, y2), end: $0.point(x, y))
      }
    }
    let close: hb_draw_close_path_func_t = { _, data, _, _ in GlyphOutline.append(to: data) { _ in .close } }
    hb_draw_funcs_set_move_to_func(funcs, move, nil, nil)
    hb_draw_funcs_set_line_to_func(funcs, line, nil, nil)
    hb_draw_funcs_set_quadratic_to_func(funcs, quadratic, nil, nil)
    hb_draw_funcs_set_cubic_to_func(funcs, cubic, nil, nil)
    hb_draw_funcs_set_close_path_func(funcs, close, nil, nil)
    hb_draw_funcs_make_immutable(funcs)
    return funcs
  }()
}
