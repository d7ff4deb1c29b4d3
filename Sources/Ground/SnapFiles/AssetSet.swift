/// An image, symbol or colour set in an asset catalog, as far as the names of folders tell.
package struct AssetSet: Sendable {
  /// The extension of the set's folder.
  package enum Kind: String, Sendable {
    case image = "imageset"
    case symbol = "symbolset"
    case color = "colorset"
  }

  package let kind: Kind
  /// Without a namespace.
  package let name: String
  /// The paths of the folders between the catalog and the set, outermost first. Each may add a namespace.
  package let groups: [String]

  package init?(_ item: FolderWalker.Item) {
    guard item.entry.isFolder, let kind = Kind(rawValue: FilePath.pathExtension(of: item.path)),
      let catalog = item.catalogIndex
    else { return nil }
    self.kind = kind
    name = FilePath.stem(of: item.path)
    groups = Array(item.ancestors[(catalog + 1)...])
  }
}

extension FolderWalker.Item {
  package var isInAssetCatalog: Bool { catalogIndex != nil }

  fileprivate var catalogIndex: Int? {
    ancestors.lastIndex { FilePath.pathExtension(of: $0) == "xcassets" }
  }
}
