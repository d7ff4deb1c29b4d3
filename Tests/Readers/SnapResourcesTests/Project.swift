import Foundation
import SnapModel
import SnapResources
import TestSupport

/// Files in a temporary folder, and the library over them.
struct Project {
  let folder: ScratchFolder
  let library: ResourceLibrary

  init(_ files: [String: String] = [:]) throws {
    folder = try ScratchFolder()
    library = ResourceLibrary(roots: [folder.url], base: folder.url) { $0 == "Pods" }
    for (path, text) in files { try folder.write(text, to: path) }
  }

  func translation(_ key: String, in locale: String = "en", table: String? = nil) throws -> Translation {
    try library.translation(of: key, table: table, in: Environment(screen: .standard, locale: locale))
  }

  func string(_ key: String, _ arguments: FormatArgument..., in locale: String = "en") throws -> String {
    try translation(key, in: locale).text.string(with: arguments)
  }
}

func failure(_ body: () throws -> Any?) -> String {
  do {
    return "no error, but \(String(describing: try body()))"
  } catch {
    return "\(error)"
  }
}
