import Foundation

/// Walks folders depth first, in order of name.
package struct FolderWalker {
  package struct Item {
    package let path: String
    /// Empty for the root.
    package let pathFromRoot: String
    package let entry: FolderEntry
    /// The paths of the folders that lead to it, the root first.
    package let ancestors: [String]

    package var isRoot: Bool { ancestors.isEmpty }
    /// A root was asked for by name, so it never is.
    package var isHidden: Bool { !isRoot && entry.isHidden }
  }

  private struct Identity: Hashable {
    let device: dev_t
    let inode: ino_t
  }

  private let followsLinks: Bool
  private var entered: Set<Identity> = []

  /// With `followsLinks`, a link counts as what it leads to, and a folder is entered once in all this walker's walks,
  /// however many links or roots lead to it. A root that is a link is always followed.
  package init(followsLinks: Bool) {
    self.followsLinks = followsLinks
  }

  /// Shows `visit` the root, if it exists, and the contents of each folder for which `visit` returns true.
  package mutating func walk(_ root: String, visit: (Item) -> Bool) {
    guard let status = Self.status(of: root) else { return }
    let entry = FolderEntry(name: String(FilePath.name(of: root)), kind: .init(mode: status.st_mode))
    walk(from: Item(path: root, pathFromRoot: "", entry: entry, ancestors: []), visit: visit)
  }

  private mutating func walk(from item: Item, visit: (Item) -> Bool) {
    guard visit(item), item.entry.isFolder, mayEnter(item.path) else { return }
    let ancestors = item.ancestors + [item.path]
    let prefix = item.path == "/" ? "/" : item.path + "/"
    for var entry in FolderEntry.all(in: item.path) {
      let path = prefix + entry.name
      if followsLinks, entry.kind == .link, let target = Self.status(of: path) {
        entry.kind = .init(mode: target.st_mode)
      }
      let pathFromRoot = item.isRoot ? entry.name : item.pathFromRoot + "/" + entry.name
      walk(from: Item(path: path, pathFromRoot: pathFromRoot, entry: entry, ancestors: ancestors), visit: visit)
    }
  }

  private mutating func mayEnter(_ folder: String) -> Bool {
    guard followsLinks else { return true }
    guard let status = Self.status(of: folder) else { return false }
    return entered.insert(Identity(device: status.st_dev, inode: status.st_ino)).inserted
  }

  private static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }
}
