import SnapImage
import SnapModel

/// An image of a PDF. It fills the unit square.
struct PDFImage {
  private let texture: Texture
  /// A mask of another size than the image.
  private var mask: Texture?
  /// Whether it is only a shape, to be painted in the fill's colour.
  let isStencil: Bool

  /// Nil, and reported, if it cannot be decoded.
  init?(_ object: PDFObject, stream: PDFStream, space: (PDFObject) throws -> PDFColorSpace) throws {
    isStencil = object["ImageMask"].isTrue
    let colors = isStencil || !object["ColorSpace"].exists ? .gray : try space(object["ColorSpace"])
    guard var bitmap = try PDFSamples(object, stream: stream, space: colors)?.bitmap() else { return nil }
    let maskObject = object["SMask"].or(object["Mask"])
    if isStencil {
      bitmap.pixels = bitmap.pixels.map { ~$0 << 24 }
    } else if maskObject.isStream,
      var levels = try PDFSamples(maskObject, stream: PDFStream.of(maskObject), space: .gray)?.bitmap()
    {
      let isInverted = !object["SMask"].exists
      levels.pixels = levels.pixels.map { (isInverted ? ~$0 : $0) << 24 }
      if (levels.width, levels.height) == (bitmap.width, bitmap.height) {
        let matte =
          maskObject["Matte"].exists ? try colors.color(maskObject["Matte"].numbers, object.file.reading) : nil
        bitmap.pixels = zip(bitmap.pixels, levels.pixels).map { $0 & 0xFF_FFFF | $1 }
        if let matte { bitmap.pixels = bitmap.pixels.map { Self.removing(matte, from: $0) } }
      } else {
        mask = Texture(width: levels.width, height: levels.height, pixels: levels.pixels)
      }
    }
    texture = Texture(bitmap)
  }

  func items(transform: Transform, alpha: Double) -> [DisplayItem] {
    // The first row is at the top of the square, where y is 1.
    let upright = Transform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 1).then(transform)
    let mask = mask.map { [DisplayItem.image(ImagePlacement($0, in: .unit))] }
    return [
      .group(
        DisplayGroup(
          transform: upright, opacity: alpha, mask: mask, items: [.image(ImagePlacement(texture, in: .unit))]))
    ]
  }

  /// Undoes the blending with a background that was done before the image was saved.
  private static func removing(_ matte: Color, from pixel: UInt32) -> UInt32 {
    let alpha = Double(pixel >> 24) / 255
    func channel(_ shift: UInt32, _ matte: Double) -> UInt32 {
      UInt32((matte + (Double(pixel >> shift & 0xFF) / 255 - matte) / alpha).byte) << shift
    }
    return pixel & 0xFF00_0000 | channel(0, matte.red) | channel(8, matte.green) | channel(16, matte.blue)
  }
}
