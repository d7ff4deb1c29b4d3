internal import CImageCodecs
import Foundation

package enum JPEGEncoder {
  /// The alpha is dropped. `quality` runs from 0 to 1.
  package static func encode(_ bitmap: Bitmap, quality: Double) throws(ImageError) -> [UInt8] {
    var file: UnsafeMutablePointer<CChar>?
    var count = 0
    defer { free(file) }
    let percent = Int32(quality > 0.01 ? min(quality, 1) * 100 : 1)
    try callCodec { snap_jpeg_encode(bitmap.pixels, bitmap.width, bitmap.height, percent, &file, &count, &$0) }
    return Array(UnsafeRawBufferPointer(start: file, count: count))
  }
}
