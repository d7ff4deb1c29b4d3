import SnapFiles
import SnapModel
import Synchronization

/// The folder of references.
package final class ReferenceStore: Sendable {
  package enum Lookup: Sendable {
    case found([UInt8])
    case missing
    /// Only a file whose path differs in letter case or accents' encoding is there, at this label.
    case misnamed(String)
  }

  package let folder: Folder
  /// Each folder's names as they were at its first look-up, by their lower-case form.
  private let listings: Mutex<[String: [String: [String]]]> = Mutex([:])

  package init(_ folder: Folder) {
    self.folder = folder
  }

  package func label(of name: SnapshotName) -> String {
    folder.label(of: name.file)
  }

  /// Goes by listings, so that the answer is the same on a disk that ignores letter case.
  package func find(_ name: SnapshotName) throws(InputError) -> Lookup {
    var paths = [""]
    for part in FilePath.components(of: name.file) {
      paths = paths.flatMap { folder -> [String] in
        let entries = listing(of: folder)[part.lowercased()] ?? []
        return entries.map { "\(folder)/\($0)" }
      }
    }
    let spellings = paths.map { String($0.unicodeScalars.dropFirst()) }
    if let other = spellings.first, !spellings.contains(where: { $0.utf8.elementsEqual(name.file.utf8) }) {
      return .misnamed(folder.label(of: other))
    }
    return try folder.read(name.file).map(Lookup.found) ?? .missing
  }

  package func write(_ bytes: [UInt8], as name: SnapshotName, replacing: Bool) throws(InputError) {
    try folder.write(bytes, to: name.file, syncing: replacing)
  }

  /// Every file that is named like a reference, in one suite or in all.
  package func names(inSuite suitePath: String? = nil) -> [SnapshotName] {
    folder.files(under: suitePath ?? "").compactMap(SnapshotName.init(file:))
      .filter { !$0.isMirrored && (suitePath == nil || $0.suitePath == suitePath) }
  }

  /// The references of other libraries' calls: those in `knownFolders`, and in folders named as such a library's.
  ///
  /// This folder could be one that holds a team's own references too, so a file that may be theirs is left out.
  package func mirroredNames(knownFolders: Set<String> = []) -> [SnapshotName] {
    let files = folder.files()
    let mayBeTheirs =
      SnapshotName.isInLibraryFolder(folder.label(of: "file")) || files.contains { $0.hasSuffix(".swift") }
    return files.compactMap(SnapshotName.init(mirroredFile:)).filter { name in
      let isKnown = knownFolders.contains(name.suitePath)
      guard isKnown || SnapshotName.isInLibraryFolder(name.file) else { return false }
      guard name.isPicture else { return isKnown || !mayBeTheirs }
      // An optimiser may have stripped the chunk that shows a picture to be ours.
      if isKnown, SnapshotName.isInLibraryFolder(name.file) { return true }
      return (try? Reference(folder.read(name.file) ?? [], label: ""))?.hasChunk == true
    }
  }

  private func listing(of path: String) -> [String: [String]] {
    if let known = listings.withLock({ $0[path] }) { return known }
    let listing = Dictionary(grouping: folder.entries(in: path).map(\.name)) { $0.lowercased() }
    listings.withLock { $0[path] = listing }
    return listing
  }
}
