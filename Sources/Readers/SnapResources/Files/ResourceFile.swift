import Foundation
import SnapModel

/// A file or folder under one of a library's roots.
package struct ResourceFile: Hashable, Sendable {
  package let path: String
  /// The path from the project root, for messages.
  package let name: String

  package var url: URL { URL(fileURLWithPath: path) }

  var lastComponent: Substring {
    path.utf8.lastIndex(of: UInt8(ascii: "/")).map { path[path.utf8.index(after: $0)...] } ?? path[...]
  }

  /// The last component without its extension.
  var stem: String {
    let name = lastComponent
    return String(name.utf8.lastIndex(of: UInt8(ascii: ".")).map { name[..<$0] } ?? name)
  }

  /// In lower case.
  var pathExtension: String {
    let name = lastComponent
    return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { name[name.utf8.index(after: $0)...].lowercased() } ?? ""
  }

  /// The language of the `.lproj` folder that holds the file.
  var language: String? {
    let folder = path.split(separator: "/").last { $0.hasSuffix(".lproj") }
    return folder.map { LanguageTag(String($0.dropLast(".lproj".count))).description }
  }

  /// The names in this folder, sorted, without hidden ones.
  var childNames: [String] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted()
  }

  func child(_ component: String) -> ResourceFile {
    ResourceFile(path: path + "/" + component, name: name.isEmpty ? component : name + "/" + component)
  }

  func location(line: Int? = nil) -> SourceLocation {
    SourceLocation(file: name, line: line)
  }
}
