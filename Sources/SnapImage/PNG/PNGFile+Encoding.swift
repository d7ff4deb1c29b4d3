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
    let hasAlpha = bitmap.pixels.reduce(UInt32.max, &) < 0xFF00_0000
    let rowBytes = bitmap.width * (hasAlpha ? 4 : 3) + 1
    // More than zlib's worst case, with a block for each row. Pages that are never written cost nothing.
    let capacity = (rowBytes + rowBytes / 64 + 16) * bitmap.height + 1024
    var distinctRows = 0
    let stream = [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      count = snap_screen_deflate(
        bitmap.pixels, bitmap.width, bitmap.height, hasAlpha, output.baseAddress, capacity, &distinctRows)
    }
    precondition(!stream.isEmpty, "zlib ran out of memory")
    var header: [UInt8] = []
    header.append(number: bitmap.width)
    header.append(number: bitmap.height)
    header += [8, hasAlpha ? 6 : 2, 0, 0, 0]
    var bytes = Self.signature
    bytes.reserveCapacity(stream.count + 128)
    bytes.append(chunk: "IHDR", data: header)
    bytes.append(chunk: "sRGB", data: [0])
    bytes.append(chunk: "IDAT", data: stream)
    bytes.append(chunk: "IEND", data: [])
    // Flat colour and text shrink to well under a tenth; what does not is smooth, which filters predict.
    if effort == .small, stream.count * 10 > distinctRows * rowBytes {
      let filtered = [UInt8](unsafeUninitializedCapacity: bytes.count) { output, count in
        count = snap_png_encode(bitmap.pixels, bitmap.width, bitmap.height, hasAlpha, output.baseAddress, bytes.count)
      }
      if !filtered.isEmpty { bytes = filtered }
    }
    self.init(written: bytes, width: bitmap.width, height: bitmap.height)
  }
}
