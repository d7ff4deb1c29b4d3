import Foundation
import SnapImage
import SnapModel

/// The files of Bootstrap Icons, which stand in for SF Symbols.
package struct IconFolder: Sendable {
  package static let name: String = "bootstrap-icons"
  package static let system: IconFolder = IconFolder(path: "/usr/share/bootstrap-icons/svg")

  package let path: String

  package init(path: String) {
    self.path = path
  }

  /// Changes when any icon that can be drawn does. Throws if one is missing.
  package func fingerprint() throws(InputError) -> String {
    var builder = DigestBuilder()
    for icon in Set(SymbolNames.icons.values).sorted() {
      builder.append(try data(of: icon))
      if has(icon + "-fill") { builder.append(try data(of: icon + "-fill")) }
    }
    return String(builder.digest.description.prefix(12))
  }

  func has(_ icon: String) -> Bool { access(file(of: icon), F_OK) == 0 }

  func layer(of icon: String) throws(InputError) -> SymbolDrawing.Layer {
    let data = try data(of: icon)
    return try InputError.naming(file(of: icon)) {
      let document = try SVGDocument(data, Reading())
      return SymbolDrawing.Layer(
        shapes: try SVGPainter(document).outlines(in: document.root).map { ($0.path, $0.rule) })
    }
  }

  private func file(of icon: String) -> String { "\(path)/\(icon).svg" }

  private func data(of icon: String) throws(InputError) -> Data {
    if let data = FileManager.default.contents(atPath: file(of: icon)) { return data }
    throw InputError(
      "symbols need \(file(of: icon)), which cannot be read; on Debian, run 'apt-get install \(Self.name)'")
  }
}
