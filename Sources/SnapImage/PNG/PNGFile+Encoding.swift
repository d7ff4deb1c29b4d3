internal import CImageCodecs

extension PNGFile {
  package enum Effort: Sendable {
    /// Also tries libpng's filters when the picture has photographs or blurs, and keeps the smaller file.
    case small
    case fastest
  }

  /// An 8-bit sRGB file, with an alpha channel only if some pixel needs one. The bitmap must have a pixel.
  package init(encoding bitmap: Bitmap, effort: Effort = .small) {
    precondition(!bitmap.pixels.isEmpty)
    let stream = ScreenCompressor.compress(bitmap)
    var header: [UInt8] = []
    header.append(number: bitmap.width)
    header.append(number: bitmap.height)
    header += [8, stream.hasAlpha ? 6 : 2, 0, 0, 0]
    var bytes = Self.signature
    bytes.reserveCapacity(stream.bytes.count + 128)
    bytes.append(chunk: "IHDR", data: header)
    bytes.append(chunk: "sRGB", data: [0])
    bytes.append(chunk: "IDAT", data: stream.bytes)
    bytes.append(chunk: "IEND", data: [])
    if effort == .small, stream.needsFilters {
      let filtered = [UInt8](unsafeUninitializedCapacity: bytes.count) { output, count in
        count = snap_png_encode(
          bitmap.pixels, bitmap.width, bitmap.height, stream.hasAlpha, output.baseAddress, bytes.count)
      }
      if !filtered.isEmpty { bytes = filtered }
    }
    self.init(written: bytes, width: bitmap.width, height: bitmap.height)
  }
}
