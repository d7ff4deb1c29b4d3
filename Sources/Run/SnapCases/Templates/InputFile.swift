import Foundation
import SnapFiles

/// One of the user's files: where it is, and what messages call it.
struct InputFile {
  let url: URL
  let name: String

  /// The file that `path` means when this file holds it.
  func resolving(_ path: String) -> InputFile {
    if path.hasPrefix("/") { return InputFile(url: URL(fileURLWithPath: path), name: path) }
    var parts = name.split(separator: "/", omittingEmptySubsequences: false).dropLast()
    for part in path.split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
    }
    let resolved = FilePath.absolute(path, from: FilePath.parent(of: url.path))
    return InputFile(url: URL(fileURLWithPath: resolved, isDirectory: false), name: parts.joined(separator: "/"))
  }
}
