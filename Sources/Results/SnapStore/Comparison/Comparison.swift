import SnapImage
import SnapModel

/// Decoded samples, exactly as a file stores them.
package struct Picture: Sendable {
  package let bitmap: Bitmap
  /// Only for 16-bit samples that are more than 8-bit ones widened.
  let lowBytes: Bitmap?
  let profile: ColorProfile

  package init(_ bitmap: Bitmap, lowBytes: Bitmap? = nil, profile: ColorProfile = .sRGB) {
    self.bitmap = bitmap
    self.lowBytes = lowBytes
    self.profile = profile
  }
}

/// How two pictures differ. Where their sizes do, a pixel that only one of them has counts as different.
package struct Comparison: Sendable {
  package enum Verdict: Sendable {
    case equal
    /// Different, within the tolerance.
    case tolerated
    case different
    /// The same samples would be other colours, so the content was not compared.
    case profileMismatch
  }

  package let verdict: Verdict
  /// Whatever the tolerance.
  package let differentPixels: Int
  let old: Picture
  let new: Picture
  private let finder: RegionFinder
  private let tolerance: Tolerance
  /// Those that differ by more than the tolerance's channel delta.
  private let countedPixels: Int

  package init(_ old: Picture, _ new: Picture, tolerance: Tolerance = Tolerance()) {
    (self.old, self.new) = (old, new)
    var finder = RegionFinder()
    var (different, counted) = (0, 0)
    let allowedDelta = tolerance.maxChannelDelta ?? 0
    if old.profile == new.profile {
      Self.forEachChange(old, new) { x, y, delta in
        different += 1
        if delta > allowedDelta { counted += 1 }
        finder.mark(x: x, y: y)
      }
    }
    let (a, b) = (old.bitmap, new.bitmap)
    let unshared = a.pixels.count + b.pixels.count - 2 * min(a.width, b.width) * min(a.height, b.height)
    self.finder = finder
    self.tolerance = tolerance
    countedPixels = counted
    differentPixels = old.profile == new.profile ? different + unshared : 0
    if old.profile != new.profile {
      verdict = .profileMismatch
    } else if differentPixels == 0 {
      verdict = .equal
    } else {
      verdict = unshared == 0 && tolerance.allows(counted, of: b.pixels.count) ? .tolerated : .different
    }
  }

  package var passes: Bool { verdict == .equal || verdict == .tolerated }

  /// Boxes around the changes, from the top down.
  package var regions: [PixelRegion] { finder.regions + unsharedRegions }

  package var summary: String {
    let (a, b) = (old.bitmap, new.bitmap)
    if verdict == .profileMismatch {
      return "colour profile mismatch: \(old.profile) against \(new.profile), so the content was not compared"
    }
    if !unsharedRegions.isEmpty {
      return "the size changed from \(a.width)x\(a.height) to \(b.width)x\(b.height) pixels"
    }
    let hundredths = differentPixels * 10_000 / max(b.pixels.count, 1)
    let share = hundredths == 0 ? "under 0.01" : "\(hundredths / 100).\(hundredths / 10 % 10)\(hundredths % 10)"
    let count = differentPixels == 1 ? "1 pixel differs" : "\(differentPixels) pixels differ"
    let boxes = regions
    guard let first = boxes.first else { return "the pixels are equal" }
    let box = boxes.reduce(first) { $0.union($1) }
    let place = "in \(box.width)x\(box.height) pixels at \(box.x),\(box.y)"
    return "\(count) (\(share)%) \(place)" + tolerance.clause(counted: countedPixels)
  }

  var unsharedRegions: [PixelRegion] {
    let (a, b) = (old.bitmap, new.bitmap)
    let (wider, taller) = (a.width > b.width ? a : b, a.height > b.height ? a : b)
    return [
      PixelRegion(minX: min(a.width, b.width), minY: 0, maxX: wider.width, maxY: wider.height),
      PixelRegion(minX: 0, minY: min(a.height, b.height), maxX: taller.width, maxY: taller.height),
    ].filter { $0.width > 0 && $0.height > 0 }
  }

  /// Visits each differing pixel that both pictures have, with the largest difference among its channels.
  @inline(__always)
  static func forEachChange(_ old: Picture, _ new: Picture, _ visit: (_ x: Int, _ y: Int, _ delta: Int) -> Void) {
    let (a, b) = (old.bitmap, new.bitmap)
    let (aLow, bLow) = ((old.lowBytes ?? a).pixels, (new.lowBytes ?? b).pixels)
    let width = min(a.width, b.width)
    for y in 0..<min(a.height, b.height) {
      let (aStart, bStart) = (y * a.width, y * b.width)
      for x in 0..<width {
        let (before, after) = (a.pixels[aStart + x], b.pixels[bStart + x])
        if before != after || aLow[aStart + x] != bLow[bStart + x] { visit(x, y, max(delta(before, after), 1)) }
      }
    }
  }

  private static func delta(_ first: UInt32, _ second: UInt32) -> Int {
    func channel(_ shift: UInt32) -> Int { abs(Int(first >> shift & 0xFF) - Int(second >> shift & 0xFF)) }
    return max(max(channel(0), channel(8)), max(channel(16), channel(24)))
  }
}
