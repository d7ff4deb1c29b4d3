internal import CImageCodecs

/// Makes an 8-bit sRGB file from a picture's rows as they come, with an alpha channel only if some pixel needs one.
package final class PNGEncoder {
  package enum Effort: Sendable {
    /// Also tries libpng's filters when the picture has photographs or blurs, and keeps the smaller file.
    case small
    case fastest
  }

  private let width: Int
  private let height: Int
  private let effort: Effort
  private let keepsAlpha: Bool
  private let deflater: ScreenDeflater

  /// The picture must have a pixel.
  package convenience init(width: Int, height: Int, effort: Effort = .small) {
    self.init(width: width, height: height, effort: effort, keepsAlpha: false)
  }

  private init(width: Int, height: Int, effort: Effort, keepsAlpha: Bool) {
    precondition(width > 0 && height > 0)
    (self.width, self.height, self.effort, self.keepsAlpha) = (width, height, effort, keepsAlpha)
    deflater = ScreenDeflater(width: width, keepsAlpha: keepsAlpha)
  }

  package func append(row: UnsafeBufferPointer<UInt32>, times: Int = 1) {
    precondition(row.count == width)
    if let pixels = row.baseAddress { deflater.append(row: pixels, times: times) }
  }

  /// Call it once, after the last row. It asks for the whole picture only if that is translucent or smooth.
  package func finish<Failure>(whole: () throws(Failure) -> Bitmap) throws(Failure) -> PNGFile {
    if deflater.hasLostAlpha {
      return PNGEncoder(width: width, height: height, effort: effort, keepsAlpha: true).encode(try whole())
    }
    let stream = deflater.finish()
    var bytes = file(holding: stream)
    if effort == .small, deflater.isSmooth(count: stream.count) {
      bytes = filtered(try whole(), within: bytes.count) ?? bytes
    }
    return PNGFile(written: bytes, width: width, height: height)
  }

  fileprivate func encode(_ bitmap: Bitmap) -> PNGFile {
    bitmap.forEachRow { append(row: $0) }
    return finish { bitmap }
  }

  private func file(holding stream: [UInt8]) -> [UInt8] {
    var header: [UInt8] = []
    header.append(number: width)
    header.append(number: height)
    header += [8, keepsAlpha ? 6 : 2, 0, 0, 0]
    var bytes = PNGFile.signature
    bytes.reserveCapacity(stream.count + 128)
    bytes.append(chunk: "IHDR", data: header)
    bytes.append(chunk: "sRGB", data: [0])
    bytes.append(chunk: "IDAT", data: stream)
    bytes.append(chunk: "IEND", data: [])
    return bytes
  }

  private func filtered(_ bitmap: Bitmap, within capacity: Int) -> [UInt8]? {
    let bytes = [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
      count = snap_png_encode(bitmap.pixels, width, height, keepsAlpha, output.baseAddress, capacity)
    }
    return bytes.isEmpty ? nil : bytes
  }
}

extension PNGFile {
  package init(encoding bitmap: Bitmap, effort: PNGEncoder.Effort = .small) {
    self = PNGEncoder(width: bitmap.width, height: bitmap.height, effort: effort).encode(bitmap)
  }
}
