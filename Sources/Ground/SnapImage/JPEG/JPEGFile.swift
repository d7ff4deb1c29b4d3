internal import CImageCodecs

/// A JPEG file whose header has been read.
struct JPEGFile {
  let width: Int
  let height: Int
  let bytes: [UInt8]

  static func recognizes(_ bytes: [UInt8]) -> Bool { bytes.starts(with: [0xFF, 0xD8]) }

  init(_ bytes: [UInt8]) throws(ImageError) {
    var (width, height) = (0, 0)
    try callCodec { snap_jpeg_decode(bytes, bytes.count, nil, &width, &height, false, &$0) }
    try ImageError.checkSize(width: width, height: height)
    (self.bytes, self.width, self.height) = (bytes, width, height)
  }

  func decode(keepingInks: Bool = false) throws(ImageError) -> Bitmap {
    var (width, height) = (width, height)
    return try Bitmap(width: width, height: height) {
      snap_jpeg_decode(bytes, bytes.count, $0, &width, &height, keepingInks, &$1)
    }
  }
}
