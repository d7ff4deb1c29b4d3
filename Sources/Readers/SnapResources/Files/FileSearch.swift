import Foundation
import SnapModel

/// What a search of the roots found. Each list is in the order of the search.
struct FileIndex: Sendable {
  /// Files outside asset catalogs, by last component.
  var files: [String: [ResourceFile]] = [:]
  /// Image, symbol and colour sets, by name without namespace.
  var assets: [String: [AssetFolder]] = [:]
  /// Strings files of all three formats, by table name.
  var tables: [String: [ResourceFile]] = [:]
}

/// One set in an asset catalog.
struct AssetFolder: Sendable {
  let folder: ResourceFile
  /// The folders between the catalog and the set, outermost first. Each may add a namespace.
  let groups: [ResourceFile]
}

/// Walks the roots in sorted order, visiting each folder once however many links lead to it.
struct FileSearch: Sendable {
  private struct Identity: Hashable {
    let device: UInt64
    let inode: UInt64
  }

  private static let assetExtensions: Set<String> = ["imageset", "symbolset", "colorset"]
  private static let tableExtensions: Set<String> = ["strings", "stringsdict", "xcstrings"]

  private let roots: [ResourceFile]
  private let isExcluded: @Sendable (String) -> Bool
  private var visited: Set<Identity> = []
  private var index: FileIndex = FileIndex()

  init(roots: [URL], base: URL, isExcluded: @escaping @Sendable (String) -> Bool) {
    let prefix = base.standardizedFileURL.path + "/"
    self.roots = roots.map(\.standardizedFileURL.path).map { path in
      ResourceFile(path: path, name: (path + "/").hasPrefix(prefix) ? String(path.dropFirst(prefix.count)) : path)
    }
    self.isExcluded = isExcluded
  }

  func run() -> FileIndex {
    var search = self
    for root in roots { search.visit(root, groups: nil, depth: 0) }
    return search.index
  }

  /// `groups` is nil outside asset catalogs.
  private mutating func visit(_ file: ResourceFile, groups: [ResourceFile]?, depth: Int) {
    var status = stat()
    guard depth <= Limit.nesting.maximum, stat(file.path, &status) == 0 else { return }
    let pathExtension = file.pathExtension
    if status.st_mode & S_IFMT == S_IFREG, groups == nil {
      index.files[String(file.lastComponent), default: []].append(file)
      if Self.tableExtensions.contains(pathExtension) { index.tables[file.stem, default: []].append(file) }
    }
    let identity = Identity(device: UInt64(status.st_dev), inode: UInt64(status.st_ino))
    guard status.st_mode & S_IFMT == S_IFDIR, visited.insert(identity).inserted else { return }
    if let groups, Self.assetExtensions.contains(pathExtension) {
      return index.assets[file.stem, default: []].append(AssetFolder(folder: file, groups: groups))
    }
    let inner = pathExtension == "xcassets" ? [] : groups.map { $0 + [file] }
    for child in file.childNames.map(file.child) where !isExcluded(child.name) {
      visit(child, groups: inner, depth: depth + 1)
    }
  }
}
