import SnapModel

/// The masks of shapes and their shadows. Cards of any size share one, as do equal icons at whole-pixel offsets.
final class MaskCache {
  private struct Key: Hashable {
    let path: Path
    let rule: FillRule
    let deviation: Double
  }

  private var masks: Cache<Key, Mask> = Cache()

  private static var largestMask: Int { 1 << 19 }

  func trim() { masks.trim() }

  /// Nil when the mask would be too large to keep. `deviation` blurs it.
  func mask(of shape: PixelPath, rule: FillRule, deviation: Double = 0) -> StretchedMask? {
    let reach = GaussianBlur.reach(ofDeviation: deviation)
    let (middle, box) = (shape.evenMiddle(margin: reach), shape.box.expanded(by: reach))
    let (width, height) = (box.width - max(middle.width - 1, 0), box.height - max(middle.height - 1, 0))
    guard width <= Self.largestMask / height else { return nil }
    let key = Key(path: shape.squeezed(middle), rule: rule, deviation: reach > 0 ? deviation : 0)
    let mask = masks.value(for: key, cost: width * height + 64 * key.path.elements.count) {
      let mask = Mask(key.path, rule: rule, in: PixelBox(x: -reach, y: -reach, width: width, height: height))
      mask.blur(GaussianBlur(deviation: key.deviation))
      return mask
    }
    return StretchedMask(mask: mask, box: box, middle: middle)
  }
}
