import Foundation
import SnapModel

/// Reads the size that a file states, for the formats that are not drawn.
enum ArtworkSize {
  /// The first page's box. Nil if the page is described in a compressed stream.
  static func ofPDF(_ data: Data) -> Size? {
    for key in ["/CropBox", "/MediaBox"] {
      guard let found = data.range(of: Data(key.utf8)) else { continue }
      let text = String(decoding: data[found.upperBound...].prefix(200), as: UTF8.self).drop(while: \.isWhitespace)
      let box = numbers(in: text.dropFirst().prefix { $0 != "]" })
      if text.first == "[", box.count == 4 { return checked(abs(box[2] - box[0]), abs(box[3] - box[1])) }
    }
    return nil
  }

  static func ofSVG(_ data: Data) -> Size? {
    guard let root = tag(containing: "<svg", in: data) else { return nil }
    let box = attribute("viewBox", of: root).map(numbers) ?? []
    let boxSize = box.count == 4 ? checked(box[2], box[3]) : nil
    switch (length("width", of: root), length("height", of: root), boxSize) {
    case (let width?, let height?, _): return checked(width, height)
    case (let width?, nil, let box?): return checked(width, width * box.height / box.width)
    case (nil, let height?, let box?): return checked(height * box.width / box.height, height)
    default: return boxSize
    }
  }

  /// A custom symbol beside 17 point text. Its template is drawn at 100 points, between two margin guides.
  static func ofSymbol(_ data: Data) -> Size? {
    func guide(_ side: String) -> Double? {
      let line = ["-Regular-M\"", "-Regular-S\"", "\""].lazy.compactMap { tag(containing: side + $0, in: data) }.first
      return line.flatMap { length("x1", of: $0) ?? length("x", of: $0) }
    }
    guard let left = guide("left-margin"), let right = guide("right-margin") else { return nil }
    return checked(((right - left) * 0.17).rounded(.up), 17)
  }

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

  private static func numbers(in text: Substring) -> [Double] {
    text.split { $0.isWhitespace || $0 == "," }.compactMap { Double($0) }
  }

  private static func tag(containing text: String, in data: Data) -> String? {
    guard let found = data.range(of: Data(text.utf8)),
      let start = data[...found.lowerBound].lastIndex(of: UInt8(ascii: "<"))
    else { return nil }
    let tag = String(decoding: data[start...].prefix { $0 != UInt8(ascii: ">") }, as: UTF8.self)
    return tag.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private static func attribute(_ name: String, of tag: String) -> Substring? {
    tag.firstRange(of: " \(name)=").map { tag[$0.upperBound...].dropFirst().prefix { $0 != "\"" && $0 != "'" } }
  }

  /// Xcode takes a pixel of an SVG for a point.
  private static func length(_ name: String, of tag: String) -> Double? {
    attribute(name, of: tag).flatMap { Double($0.hasSuffix("px") || $0.hasSuffix("pt") ? $0.dropLast(2) : $0) }
  }
}
