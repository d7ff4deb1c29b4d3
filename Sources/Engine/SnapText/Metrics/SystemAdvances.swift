internal import CHarfBuzz

/// San Francisco's advances at one weight and size, for Inter's glyphs. `docs/text.md` says how they were derived.
struct SystemAdvances: Sendable {
  /// Inter's size when its capitals are as tall as San Francisco's.
  let drawnSize: Double
  let prefersDisplayFace: Bool
  private let size: Double
  private let column: Int
  /// From 0 for the text design to 1 for the display design.
  private let display: Double
  /// In thousandths of an em.
  private let tracking: Double

  init(weight: FontWeight, size: Double, opticalSize: Double) {
    self.size = size
    column = weight.rawValue
    display = AdvanceTable.displayShare[opticalSize]
    tracking = AdvanceTable.tracking[opticalSize]
    prefersDisplayFace = display > 0.5
    drawnSize = size * FontMetrics.system.capHeight / (prefersDisplayFace ? 0.71875 : 8.0 / 11)
  }

  /// In points, with tracking. `own` is the advance of Inter's glyph in ems, for a character outside the table.
  func advance(of character: UInt32, own: Double) -> Double {
    guard let row = Self.row(of: character) else {
      let designs = prefersDisplayFace ? display - 1 : display
      return (own * (1 + designs * AdvanceTable.displayNarrowing) + tracking / 1000) * size
    }
    let start = row * AdvanceTable.rowLength + column
    let text = Double(AdvanceTable.rows[start])
    let large = Double(AdvanceTable.rows[start + FontWeight.allCases.count])
    return (text + (large - text) * display + tracking) * size / 1000
  }

  /// An accented letter takes the row of its base letter.
  private static func row(of character: UInt32) -> Int? {
    if (0x20...0x7E).contains(character) { return Int(character) - 0x20 }
    if character == 0xA0 { return 0 }
    var (base, accent): (hb_codepoint_t, hb_codepoint_t) = (0, 0)
    if hb_unicode_decompose(hb_unicode_funcs_get_default(), character, &base, &accent) != 0 {
      // A horn or a side caron widens its letter.
      return accent == 0x31B || [0x10F, 0x13E, 0x165].contains(character) ? nil : row(of: base)
    }
    return (0x7F - 0x20..<AdvanceTable.rows.count / AdvanceTable.rowLength).first {
      AdvanceTable.rows[$0 * AdvanceTable.rowLength] == character
    }
  }
}
