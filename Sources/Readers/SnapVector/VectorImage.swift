// SnapVector reads PDF and SVG files, and symbols, into display items. It draws nothing itself, so the rasterizer alone
// decides the pixels, and it is handed bytes, so no document can make it open a file or a connection.

import Foundation
import SnapModel

/// A PDF's first page or an SVG, in points.
package struct VectorImage: Sendable {
  package enum Format: String, Sendable {
    case pdf = "PDF"
    case svg = "SVG"
  }

  package let size: Size
  /// What is not drawn as the file asks, each as a clause such as "text is left out".
  package let omissions: [String]
  /// Roughly the memory that it holds.
  package let byteCount: Int
  private let items: [DisplayItem]
  private let file: String

  private static let sides: Limit = Limit(maximum: 1_000_000, name: "1,000,000 points a side")

  /// Errors call the file `file`.
  package init(_ data: Data, format: Format, file: String) throws(InputError) {
    let reading = Reading()
    (size, items) = try InputError.naming(file) {
      let page = try format == .pdf ? PDFPage.read([UInt8](data), reading) : SVGPainter.read(data, reading)
      guard page.size.width > 0, page.size.height > 0 else { throw InputError("the \(format.rawValue) has no size") }
      guard max(page.size.width, page.size.height) <= Double(Self.sides.maximum) else { throw Self.sides.error() }
      return page
    }
    (omissions, byteCount, self.file) = (reading.omissions, reading.byteCount, file)
  }

  /// The image stretched over `canvas`. Throws if drawing that would take too long or too much memory.
  package func displayList(size canvas: Size, scale: Double) throws(InputError) -> DisplayList {
    let stretch = Transform.scale(x: canvas.width / size.width, y: canvas.height / size.height)
    let list = DisplayList(size: canvas, scale: scale, items: items.transformed(by: stretch))
    try InputError.naming(file) { try DrawingCost.check(list) }
    return list
  }
}

extension InputError {
  /// Runs a reader, and gives its error the name of the file.
  static func naming<Value>(_ file: String, _ read: () throws -> Value) throws(InputError) -> Value {
    do {
      return try read()
    } catch let error as InputError {
      throw InputError(error.message, at: SourceLocation(file: file, line: error.location?.line))
    } catch {
      throw InputError("cannot read an image inside the file: \(error)", at: SourceLocation(file: file))
    }
  }
}
