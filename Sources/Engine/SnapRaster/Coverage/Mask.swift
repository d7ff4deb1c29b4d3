import SnapModel

/// Coverage from 0 to 255 for a box of pixels.
final class Mask {
  let box: PixelBox
  let bytes: UnsafeMutablePointer<UInt8>
  private let storage: Buffer<UInt8>

  var byteCount: Int { box.width * box.height }

  /// Covers nothing at first.
  init(box: PixelBox) {
    self.box = box
    storage = Buffer(capacity: box.width * box.height)
    bytes = storage.start
    bytes.initialize(repeating: 0, count: byteCount)
  }

  convenience init(_ path: Path, rule: FillRule, in box: PixelBox) {
    self.init(box: box)
    let scanned = Buffer<UInt8>(capacity: box.width)
    Outline(path, rule: rule, visible: box).scan(box, into: scanned.start) { y in
      self[box.minX, y].update(from: scanned.start, count: box.width)
    }
  }

  subscript(x: Int, y: Int) -> UnsafeMutablePointer<UInt8> { bytes + ((y - box.minY) * box.width + x - box.minX) }

  func blur(_ blur: GaussianBlur) {
    if blur.reach > 0 { blur.apply(to: bytes, width: box.width, height: box.height, channels: 1) }
  }
}

/// A mask placed in the picture with one column and one row repeated, as a small rounded rectangle makes a large one.
struct StretchedMask {
  let mask: Mask
  let box: PixelBox
  /// The pixels that all come from the repeated column and row. Either side may be empty.
  let middle: PixelBox

  /// Calls `varying` or `even` for each part of the rows of `area`, with the part's x, y and length.
  @inline(__always)
  func forEachPart(
    in area: PixelBox, varying: (Int, Int, Int, UnsafePointer<UInt8>) -> Void, even: (Int, Int, Int, UInt8) -> Void
  ) {
    let (bytes, width) = (mask.bytes, mask.box.width)
    let leftEnd = min(max(middle.minX, area.minX), area.maxX)
    let rightStart = min(max(middle.maxX, area.minX), area.maxX)
    for y in area.rows {
      let maskY = y < middle.maxY ? min(y, middle.minY) - box.minY : y - box.maxY + mask.box.height
      let row = bytes + maskY * width
      if leftEnd > area.minX { varying(area.minX, y, leftEnd - area.minX, row + (area.minX - box.minX)) }
      if rightStart > leftEnd { even(leftEnd, y, rightStart - leftEnd, row[middle.minX - box.minX]) }
      if area.maxX > rightStart {
        varying(rightStart, y, area.maxX - rightStart, row + (rightStart - box.maxX + width))
      }
    }
  }
}

extension StretchedMask {
  init(unstretched mask: Mask) {
    self.init(mask: mask, box: mask.box, middle: PixelBox(x: mask.box.maxX, y: mask.box.maxY, width: 0, height: 0))
  }
}
