import Foundation
import SnapModel
import SnapRaster
import SnapVector

/// Reads a PDF or an SVG, and draws it small.
enum VectorInput {
  private static let canvas: Size = Size(width: 40, height: 40)

  static func draw(_ bytes: [UInt8], format: VectorImage.Format) throws {
    let image = try VectorImage(Data(bytes), format: format, file: "a")
    _ = try Renderer().digest(of: image.displayList(size: canvas, scale: 1))
  }

  static func drawSymbol(_ bytes: [UInt8]) throws {
    guard bytes.firstRange(of: "Baseline".utf8) != nil else { return }
    let variant = SymbolVariant(weight: 1 + bytes.count % 9, scale: SymbolVariant.Scale.allCases[bytes.count / 9 % 3])
    let items = try SymbolSet(Data(bytes), file: "a").drawing(variant).items(in: Rect(size: canvas), colors: [.black])
    _ = try Renderer().digest(of: DisplayList(size: canvas, scale: 1, items: items))
  }
}
