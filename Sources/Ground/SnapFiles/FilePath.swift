import Foundation

/// Paths as plain strings, which cost far less than URLs.
package enum FilePath {
  /// An absolute path with no `.` or `..` in it.
  package static func absolute(_ path: String, from base: String) -> String {
    var parts: [Substring] = []
    for part in components(of: path.utf8.first == slash ? path : base + "/" + path) where part != "." {
      if part == ".." { _ = parts.popLast() } else { parts.append(part) }
    }
    return "/" + parts.joined(separator: "/")
  }

  /// The way from `base` to `path`, both absolute.
  package static func relative(_ path: String, to base: String) -> String {
    let (target, start) = (components(of: path), components(of: base))
    let shared = zip(target, start).prefix { $0 == $1 }.count
    let steps = Array(repeating: "..", count: start.count - shared) + target[shared...]
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }

  package static func isInside(_ path: String, _ folder: String) -> Bool {
    components(of: path).starts(with: components(of: folder))
  }

  package static func parent(of path: String) -> String {
    absolute("..", from: path)
  }

  /// Split by bytes, since a slash and a combining mark after it make one character.
  package static func components(of path: String) -> [Substring] {
    path.utf8.split(separator: slash).map(Substring.init)
  }

  /// The last component.
  package static func name(of path: String) -> Substring {
    path.utf8.lastIndex(of: slash).map { path[path.utf8.index(after: $0)...] } ?? path[...]
  }

  /// The last component without its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    return String(name.utf8.lastIndex(of: dot).map { name[..<$0] } ?? name)
  }

  /// In lower case.
  package static func pathExtension(of path: String) -> String {
    let name = name(of: path)
    return name.utf8.lastIndex(of: dot).map { name[name.utf8.index(after: $0)...].lowercased() } ?? ""
  }

  /// The path with its symbolic links followed; nil if nothing is there.
  package static func resolved(_ path: String) -> String? {
    guard let real = realpath(path, nil) else { return nil }
    defer { free(real) }
    return String(cString: real)
  }

  package static func exists(_ path: String) -> Bool {
    access(path, F_OK) == 0
  }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  private static let slash: UInt8 = UInt8(ascii: "/")
  private static let dot: UInt8 = UInt8(ascii: ".")
}
