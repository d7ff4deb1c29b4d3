import Foundation
import SnapModel

/// Reads the size that a file states, for the formats that are not drawn.
enum ArtworkSize {
  /// The largest of the sizes in a HEIF file, whose other images are tiles and thumbnails.
  static func ofHEIF(_ data: Data) -> Size? {
    var rest = data.prefix(65_536)
    var sizes: [Size] = []
    while let box = rest.range(of: Data("ispe".utf8)) {
      rest = rest[box.upperBound...]
      let side = { (offset: Int) in rest.dropFirst(offset).prefix(4).reduce(0.0) { $0 * 256 + Double($1) } }
      if let size = checked(side(4), side(8)) { sizes.append(size) }
    }
    return sizes.max { $0.width < $1.width }
  }

  static func ofGIF(_ data: Data) -> Size? {
    let header = data.prefix(10).map(Double.init)
    return header.count == 10 ? checked(header[6] + header[7] * 256, header[8] + header[9] * 256) : nil
  }

  private static func checked(_ width: Double, _ height: Double) -> Size? {
    width > 0 && height > 0 && max(width, height) <= 1e6 ? Size(width: width, height: height) : nil
  }
}
