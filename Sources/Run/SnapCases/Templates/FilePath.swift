import Foundation

/// One of the user's files: where it is, and what messages call it.
struct FilePath {
  let url: URL
  let name: String

  /// The file that `path` means when this file holds it.
  func resolving(_ path: String) -> FilePath {
    if path.hasPrefix("/") { return FilePath(url: URL(fileURLWithPath: path), name: path) }
    var parts = name.split(separator: "/", omittingEmptySubsequences: false).dropLast()
    for part in path.split(separator: "/") where part != "." {
      if part == "..", let last = parts.last, last != ".." { parts.removeLast() } else { parts.append(part) }
    }
    return FilePath(
      url: url.deletingLastPathComponent().appendingPathComponent(path).standardized, name: parts.joined(separator: "/")
    )
  }
}
