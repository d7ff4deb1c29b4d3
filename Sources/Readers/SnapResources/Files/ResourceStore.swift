import Foundation
import SnapFiles
import SnapModel
import SnapYAML
import Synchronization

/// The index and the parsed files, which a library shares with those that prefer other folders.
final class ResourceStore: Sendable {
  private let search: FileSearch
  private let found: Mutex<FileIndex?> = Mutex(nil)
  private let read: Mutex<Set<ResourceFile>> = Mutex([])
  let tables: Memo<ResourceFile, StringTable> = Memo()
  let assetContents: Memo<ResourceFile, AssetContents> = Memo()
  let images: Memo<ImageVariant, ImageAsset> = Memo()

  init(_ search: FileSearch) {
    self.search = search
  }

  var index: FileIndex {
    found.withLock { found in
      let index = found ?? search.run()
      found = index
      return index
    }
  }

  var filesRead: [ResourceFile] {
    read.withLock { $0 }.sorted { $0.path < $1.path }
  }

  func bytes(of file: ResourceFile) throws(InputError) -> Data {
    read.withLock { _ = $0.insert(file) }
    return try TextFile.bytes(at: file.url, name: file.name)
  }

  func json(in file: ResourceFile) throws(InputError) -> YAMLNode {
    try YAMLNode.parse(xcodeJSON: text(of: file), name: file.name)
  }

  func text(of file: ResourceFile) throws(InputError) -> String {
    read.withLock { _ = $0.insert(file) }
    return try TextFile.read(at: file.url, name: file.name)
  }
}
