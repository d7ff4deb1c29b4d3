import Foundation
import SnapFiles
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
  let kind: AssetSet.Kind
  /// The folders between the catalog and the set, outermost first. Each may add a namespace.
  let groups: [ResourceFile]
}

/// Walks the roots in order, visiting each folder once however many links lead to it.
struct FileSearch: Sendable {
  private static let tableExtensions: Set<String> = ["strings", "stringsdict", "xcstrings"]

  private let roots: [ResourceFile]
  private let isExcluded: @Sendable (String) -> Bool

  init(roots: [URL], base: URL, isExcluded: @escaping @Sendable (String) -> Bool) {
    let prefix = base.standardizedFileURL.path + "/"
    self.roots = roots.map(\.standardizedFileURL.path).map { path in
      ResourceFile(path: path, name: (path + "/").hasPrefix(prefix) ? String(path.dropFirst(prefix.count)) : path)
    }
    self.isExcluded = isExcluded
  }

  func run() -> FileIndex {
    var index = FileIndex()
    var walker = FolderWalker(followsLinks: true)
    for root in roots {
      walker.walk(root.path) { item in
        let file = root.descendant(at: item.path)
        guard !item.isHidden, item.isRoot || !isExcluded(file.name) else { return false }
        if let set = AssetSet(item) {
          let folder = AssetFolder(folder: file, kind: set.kind, groups: set.groups.map(root.descendant))
          index.assets[set.name, default: []].append(folder)
          return false
        }
        if item.entry.kind == .file, !item.isInAssetCatalog {
          index.files[item.entry.name, default: []].append(file)
          if Self.tableExtensions.contains(file.pathExtension) { index.tables[file.stem, default: []].append(file) }
        }
        return true
      }
    }
    return index
  }
}
