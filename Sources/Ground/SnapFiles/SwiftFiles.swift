/// Which files some paths give to a Swift build.
package enum SwiftFiles {
  /// Each path that is not a folder, and the `.swift` files in those that are. As in SwiftPM, hidden ones do not count.
  package static func all(in paths: [String]) -> [String] {
    paths.flatMap { path -> [String] in
      guard FilePath.isFolder(path) else { return [path] }
      let files = Folder(path: path, label: path).files { file, entry in
        !entry.isHidden && (entry.isFolder || file.hasSuffix(".swift"))
      }
      return files.map { path + "/" + $0 }
    }
  }

  /// Those of `all` that a module compiles: no manifest, and nothing that a path or pattern of `excluded` names.
  package static func sources(in paths: [String], excluding excluded: [String] = []) -> [String] {
    let patterns = excluded.map { Glob($0) }
    return all(in: paths).filter { file in
      let isManifest = FilePath.name(of: file) == "Package.swift" && !paths.contains(file)
      let isExcluded = excluded.contains { FilePath.isInside(file, $0) } || patterns.contains { $0.matches(file) }
      return !isManifest && !isExcluded
    }
  }
}
