internal import CImageCodecs
internal import CZlib

package enum CodecVersions {
  /// By library name.
  package static var all: [String: String] {
    [
      "libpng": String(cString: snap_png_version()), "libjpeg-turbo": String(cString: snap_jpeg_version()),
      "zlib": String(cString: zlibVersion()),
    ]
  }
}
