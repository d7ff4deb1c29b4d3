import SnapModel

/// A picture as files store it: 8-bit channels with straight alpha.
package struct Bitmap: Equatable, Sendable {
  package let width: Int
  package let height: Int
  /// Row by row. In memory the bytes of a pixel are red, green, blue, alpha, so its value is `0xAABBGGRR`.
  package var pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(width >= 0 && height >= 0 && pixels.count == width * height)
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  package init(width: Int, height: Int, repeating pixel: UInt32 = 0) {
    self.init(width: width, height: height, pixels: Array(repeating: pixel, count: width * height))
  }

  package init(_ texture: Texture) {
    var pixels = texture.pixels
    pixels.withUnsafeMutableBufferPointer { Self.straighten($0) }
    self.init(width: texture.width, height: texture.height, pixels: pixels)
  }

  /// Decodes a PNG or JPEG file, whatever its name says it is.
  package init(decoding bytes: [UInt8]) throws(ImageError) {
    self = try JPEGFile.recognizes(bytes) ? JPEGFile(bytes).decode() : PNGFile(bytes).decode()
  }

  /// A JPEG file's samples, for a format that says for itself what they mean. Those of a CMYK file are its four inks.
  package init(samplesOfJPEG bytes: [UInt8]) throws(ImageError) {
    self = try JPEGFile(bytes).decode(keepingInks: true)
  }

  /// How many pixels decoding a PNG or JPEG file would give.
  package static func pixelCount(of bytes: [UInt8]) throws(ImageError) -> Int {
    if JPEGFile.recognizes(bytes) {
      let file = try JPEGFile(bytes)
      return file.width * file.height
    }
    let file = try PNGFile(bytes)
    return file.width * file.height
  }

  package subscript(x: Int, y: Int) -> UInt32 {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }

  package var digest: Digest {
    var digester = PixelDigester(width: width, height: height)
    forEachRow { digester.append(row: $0) }
    return digester.digest
  }

  func forEachRow(_ body: (UnsafeBufferPointer<UInt32>) -> Void) {
    pixels.withUnsafeBufferPointer { all in
      for y in 0..<height { body(UnsafeBufferPointer(rebasing: all[y * width..<(y + 1) * width])) }
    }
  }

  /// Divides premultiplied colours by their alpha.
  package static func straighten(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    var (previous, straight): (UInt32, UInt32) = (0, 0)
    for index in pixels.indices where pixels[index] < 0xFF00_0000 {
      if pixels[index] != previous {
        previous = pixels[index]
        let alpha = previous >> 24
        straight = alpha == 0 ? 0 : previous.mappingColors { min(255, ($0 * 255 + alpha / 2) / alpha) }
      }
      pixels[index] = straight
    }
  }
}

extension Texture {
  package convenience init(_ bitmap: Bitmap) {
    let pixels = bitmap.pixels.map { pixel in
      pixel >= 0xFF00_0000 ? pixel : pixel.mappingColors { ($0 * (pixel >> 24) + 127) / 255 }
    }
    self.init(width: bitmap.width, height: bitmap.height, pixels: pixels)
  }
}

extension UInt32 {
  @inline(__always)
  fileprivate func mappingColors(_ change: (UInt32) -> UInt32) -> UInt32 {
    let (red, green, blue) = (change(self & 0xFF), change(self >> 8 & 0xFF), change(self >> 16 & 0xFF))
    return self & 0xFF00_0000 | blue << 16 | green << 8 | red
  }
}
