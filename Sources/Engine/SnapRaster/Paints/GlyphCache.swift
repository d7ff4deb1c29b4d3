import SnapModel

/// Upright glyphs, drawn once for each size and each quarter of a pixel along the baseline.
final class GlyphCache {
  /// A glyph's coverage in memory that the cache owns. Plain pointers keep reference counting out of the inner loop.
  struct Stamp {
    var box: PixelBox
    let bytes: UnsafePointer<UInt8>
  }

  /// One face at one size.
  final class Strike {
    fileprivate let source: any GlyphSource
    fileprivate let pixelsToTheEm: Size
    fileprivate var stamps: [UInt64: Stamp?] = [:]
    fileprivate var masks: [Mask] = []

    fileprivate init(source: any GlyphSource, pixelsToTheEm: Size) {
      (self.source, self.pixelsToTheEm) = (source, pixelsToTheEm)
    }
  }

  private struct Key: Hashable {
    let source: ObjectIdentifier
    let pixelsToTheEm: Size
  }

  private var strikes: Cache<Key, Strike> = Cache()

  /// Larger glyphs are rare, and are drawn as paths.
  static var largestEm: Double { 256 }
  private static var positions: Int { 4 }

  func trim() { strikes.trim() }

  func strike(of source: any GlyphSource, pixelsToTheEm: Size) -> Strike {
    strikes.value(for: Key(source: ObjectIdentifier(source), pixelsToTheEm: pixelsToTheEm), cost: 256) {
      Strike(source: source, pixelsToTheEm: pixelsToTheEm)
    }
  }

  /// The baseline moves to the nearest pixel, as on iOS. Nil for a bitmap, or an outline far larger than its em.
  func stamp(_ glyph: UInt32, in strike: Strike, x: Double, y: Double) -> Stamp? {
    let quarters = Int((x.onGrid * Double(Self.positions) + 0.5).rounded(.down))
    let position = quarters & (Self.positions - 1)
    let key = UInt64(glyph) << 8 | UInt64(position)
    guard var stamp = strike.stamps[key] ?? draw(glyph, at: position, in: strike, key: key) else { return nil }
    stamp.box = stamp.box.offset(x: (quarters - position) / Self.positions, y: Int((y.onGrid + 0.5).rounded(.down)))
    return stamp
  }

  private func draw(_ glyph: UInt32, at position: Int, in strike: Strike, key: UInt64) -> Stamp? {
    strike.stamps[key] = .some(nil)
    guard case .outline(let outline) = strike.source.artwork(ofGlyph: glyph) else { return nil }
    let (em, shift) = (strike.pixelsToTheEm, Double(position) / Double(Self.positions))
    let shape = PixelPath(outline, Transform(a: em.width, b: 0, c: 0, d: em.height, tx: shift, ty: 0))
    guard PixelBox.empty.expanded(by: 4 * Int(Self.largestEm)).contains(shape?.box ?? .empty) else { return nil }
    let mask = shape.map { Mask($0.path, rule: .nonZero, in: $0.box) } ?? Mask(box: .empty)
    let stamp = Stamp(box: mask.box, bytes: mask.bytes)
    strike.masks.append(mask)
    strike.stamps[key] = stamp
    strikes.charge(mask.byteCount + 192)
    return stamp
  }
}
