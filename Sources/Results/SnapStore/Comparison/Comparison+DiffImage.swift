import SnapImage
import SnapModel

extension Comparison {
  /// Magenta and blue, which stay apart for colour-blind eyes. A pixel's value is `0xAABBGGRR`.
  private static let changeColor: UInt32 = 0xFF7F_00FF
  private static let boxColor: UInt32 = 0xFFFF_6600
  private static let white: UInt32 = 0xFFFF_FFFF

  /// A PNG of the new picture faded and padded to hold both, with the changes coloured and boxed.
  ///
  /// Nil when there is no content to show, or when padding would pass the limit on pixels.
  package var diffImage: [UInt8]? {
    let source = new.bitmap
    let (width, height) = (max(old.bitmap.width, source.width), max(old.bitmap.height, source.height))
    guard verdict != .profileMismatch, width * height <= Limit.pixels.maximum else { return nil }
    var image = Bitmap(width: width, height: height, repeating: Self.white)
    for y in 0..<source.height {
      for x in 0..<source.width { image.pixels[y * width + x] = Self.faded(source.pixels[y * source.width + x]) }
    }
    // Thick enough to see when the whole picture is scaled to fit a window.
    let thickness = max(min(width, height) / 300, 1)
    for region in regions {
      let (inner, outer) = (region.grown(by: thickness * 3), region.grown(by: thickness * 4))
      let sides = [
        PixelRegion(minX: outer.x, minY: outer.y, maxX: outer.maxX, maxY: inner.y),
        PixelRegion(minX: outer.x, minY: inner.maxY, maxX: outer.maxX, maxY: outer.maxY),
        PixelRegion(minX: outer.x, minY: outer.y, maxX: inner.x, maxY: outer.maxY),
        PixelRegion(minX: inner.maxX, minY: outer.y, maxX: outer.maxX, maxY: outer.maxY),
      ]
      for side in sides { Self.fill(side, of: &image, with: Self.boxColor) }
    }
    for region in unsharedRegions { Self.fill(region, of: &image, with: Self.changeColor) }
    Self.forEachChange(old, new) { x, y, _ in image.pixels[y * width + x] = Self.changeColor }
    return PNGFile(encoding: image, effort: .fastest).bytes
  }

  /// A grey with a quarter of the pixel's darkness, over white.
  private static func faded(_ pixel: UInt32) -> UInt32 {
    let brightness = ((pixel & 0xFF) &+ (pixel >> 7 & 0x1FE) &+ (pixel >> 16 & 0xFF)) >> 2
    return 0xFF00_0000 | (255 &- ((255 &- brightness) &* (pixel >> 24)) >> 10) &* 0x01_0101
  }

  private static func fill(_ region: PixelRegion, of image: inout Bitmap, with color: UInt32) {
    guard let area = region.intersection(PixelRegion(x: 0, y: 0, width: image.width, height: image.height)) else {
      return
    }
    for y in area.y..<area.maxY {
      for x in area.x..<area.maxX { image.pixels[y * image.width + x] = color }
    }
  }
}
