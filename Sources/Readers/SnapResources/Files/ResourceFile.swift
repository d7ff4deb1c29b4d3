import Foundation
import SnapFiles
import SnapModel

/// A file or folder under one of a library's roots.
package struct ResourceFile: Hashable, Sendable {
  package let path: String
  /// The path from the project root, for messages.
  package let name: String

  package var url: URL { URL(fileURLWithPath: path) }

  var lastComponent: Substring { FilePath.name(of: path) }
  var stem: String { FilePath.stem(of: path) }
  /// In lower case.
  var pathExtension: String { FilePath.pathExtension(of: path) }

  /// The language of the `.lproj` folder that holds the file.
  var language: String? {
    let folder = path.split(separator: "/").last { $0.hasSuffix(".lproj") }
    return folder.map { LanguageTag(String($0.dropLast(".lproj".count))).description }
  }

  /// The names in this folder, sorted, without hidden ones.
  var childNames: [String] {
    FolderEntry.all(in: path).filter { !$0.isHidden }.map(\.name)
  }

  func child(_ component: String) -> ResourceFile {
    ResourceFile(path: path + "/" + component, name: name.isEmpty ? component : name + "/" + component)
  }

  /// For this folder's own path, or one that starts with it.
  func descendant(at fullPath: String) -> ResourceFile {
    let rest = fullPath.utf8.dropFirst(path.utf8.count).drop { $0 == UInt8(ascii: "/") }
    return rest.isEmpty ? self : child(String(Substring(rest)))
  }

  func location(line: Int? = nil) -> SourceLocation {
    SourceLocation(file: name, line: line)
  }
}
