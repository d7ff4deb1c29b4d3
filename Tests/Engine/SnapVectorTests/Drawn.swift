import CZlib
import Foundation
import SnapImage
import SnapModel
import SnapRaster
import SnapVector
import TestSupport
import XCTest

/// A vector image at one pixel to the point.
struct Drawn {
  let bitmap: Bitmap
  let omissions: [String]

  init(_ data: Data, _ format: VectorImage.Format) throws {
    let image = try VectorImage(data, format: format, file: "art")
    (bitmap, omissions) = (try Renderer().render(image.displayList(size: image.size, scale: 1)), image.omissions)
  }

  init(_ symbol: SymbolDrawing, colors: [Color] = [.black], scale: Double = 4) throws {
    let items = symbol.items(in: Rect(size: symbol.size), colors: colors)
    (bitmap, omissions) = (try Renderer().render(DisplayList(size: symbol.size, scale: scale, items: items)), [])
  }

  /// Red, green, blue and alpha.
  subscript(x: Int, y: Int) -> [Int] { [0, 8, 16, 24].map { Int(bitmap[x, y] >> $0 & 0xFF) } }

  /// In pixels.
  var inkedArea: Double { bitmap.pixels.reduce(0) { $0 + Double($1 >> 24) / 255 } }

  /// A letter a pixel: `k`, `r`, `g`, `b` or `w` if it is that solid colour, a dot if it is clear, and else `?`.
  func row(_ y: Int) -> String { String((0..<bitmap.width).map { letter($0, y) }) }
  func column(_ x: Int) -> String { String((0..<bitmap.height).map { letter(x, $0) }) }

  private func letter(_ x: Int, _ y: Int) -> Character {
    let letters: [UInt32: Character] = [
      0: ".", 0xFF00_0000: "k", 0xFF00_00FF: "r", 0xFF00_FF00: "g", 0xFFFF_0000: "b", 0xFFFF_FFFF: "w",
    ]
    return letters[bitmap[x, y]] ?? "?"
  }
}

func svg(_ body: String, root: String = #"width="10" height="10""#) throws -> Drawn {
  try Drawn(VectorSamples.svg(body, root: root), .svg)
}

func pdf(_ content: String, _ resources: String = "", _ objects: Data...) throws -> Drawn {
  try Drawn(VectorSamples.pdf(content, resources: resources, objects: objects), .pdf)
}

func stream(_ entries: String, _ text: String) -> Data { VectorSamples.stream(entries, text) }

func form(_ content: String, _ entries: String = "") -> Data {
  stream("/Subtype /Form /BBox [0 0 10 10] \(entries)", content)
}

func deflated(_ bytes: [UInt8]) -> [UInt8] {
  var size = compressBound(uLong(bytes.count))
  var packed = [UInt8](repeating: 0, count: Int(size))
  compress2(&packed, &size, bytes, uLong(bytes.count), 1)
  return Array(packed.prefix(Int(size)))
}

func assertNear(_ actual: [Int], _ expected: [Int], file: StaticString = #filePath, line: UInt = #line) {
  XCTAssertTrue(
    zip(actual, expected).allSatisfy { abs($0 - $1) <= 2 }, "\(actual) is not \(expected)", file: file, line: line)
}

func failure(_ body: () throws -> Any) -> String {
  do {
    _ = try body()
    return "no error"
  } catch {
    return "\(error)"
  }
}
