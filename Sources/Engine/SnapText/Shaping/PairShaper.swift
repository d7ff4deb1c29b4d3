import Synchronization

/// Shapes Western European text in Inter from what HarfBuzz gave for each pair of characters.
///
/// With its alternates off Inter does no more than kern pairs there, and HarfBuzz takes 0.35 µs a character to say so.
final class PairShaper: Sendable {
  private struct Entry {
    var glyph: UInt16 = 0
    var advance: Int16 = 0
    var ownAdvance: Int16 = 0
  }

  private static let slots: Int = 256

  /// By the slots of a character and the next. A glyph of zero has not been asked for yet.
  private let entries: Mutex<[Entry]> = Mutex([])

  /// Dashes, quotation marks, the bullet and the ellipsis take the slots of Latin-1's control characters.
  static func slot(of unit: UInt16) -> Int? {
    switch unit {
    case 0x20...0x7E, 0xC0...0xFF: Int(unit)
    case 0x2013, 0x2014, 0x2018...0x201A, 0x201C...0x201E, 0x2022, 0x2026: Int(unit - 0x2013) + 0x80
    default: nil
    }
  }

  /// Every character in `range` must have a slot. `shapePair` gives the first glyph of one or two characters.
  func shape(_ range: Range<Int>, of text: [UInt16], shapePair: ([UInt16]) -> RunShaper.Glyph?) -> [RunShaper.Glyph] {
    entries.withLock { entries in
      if entries.isEmpty { entries = [Entry](repeating: Entry(), count: Self.slots * Self.slots) }
      return range.map { offset in
        let end = min(offset + 2, range.upperBound)
        let next = end == offset + 2 ? Self.slot(of: text[offset + 1]) : nil
        let index = (Self.slot(of: text[offset]) ?? 0) * Self.slots + (next ?? 0)
        if entries[index].glyph == 0, let first = shapePair(Array(text[offset..<end])) {
          entries[index] = Entry(
            glyph: UInt16(clamping: first.id), advance: Int16(clamping: Int(first.advance)),
            ownAdvance: Int16(clamping: Int(first.ownAdvance)))
        }
        let entry = entries[index]
        return RunShaper.Glyph(
          id: UInt32(entry.glyph), offset: offset, advance: Double(entry.advance), ownAdvance: Double(entry.ownAdvance),
          x: 0, y: 0)
      }
    }
  }
}
