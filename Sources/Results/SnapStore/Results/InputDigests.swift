import Foundation
import SnapFiles
import SnapImage
import Synchronization

/// Digests of a project's files, each taken once.
package final class InputDigests: Sendable {
  private let root: String
  private let known: Mutex<[String: String]> = Mutex([:])

  package init(root: String) {
    self.root = root
  }

  /// From absolute paths to digests by path from the root.
  package func digests(of paths: some Sequence<String>) -> [String: String] {
    Dictionary(paths.map { (FilePath.relative($0, to: root), digest(at: $0)) }) { first, _ in first }
  }

  /// For files that were read some time after `start`. One that has been saved since gets a digest that no file has.
  package func digests(of paths: [String], readSince start: Date) -> [String: String] {
    var digests = digests(of: paths)
    let now = Date()
    for path in paths {
      let saved = try? FileManager.default.attributesOfItem(atPath: path)[.modificationDate] as? Date
      // A date in the future is from another machine's clock.
      if let saved, saved > start, saved <= now { digests[FilePath.relative(path, to: root)] = "saved during the run" }
    }
    return digests
  }

  /// The first of the files that no longer has its digest.
  package func firstChanged(among digests: [String: String]) -> String? {
    digests.filter { digest(at: FilePath.absolute($0.key, from: root)) != $0.value }.keys.min()
  }

  private func digest(at path: String) -> String {
    if let digest = known.withLock({ $0[path] }) { return digest }
    let digest = (try? Folder.read(path, label: path)).map { Digest(of: $0).description } ?? "unreadable"
    known.withLock { $0[path] = digest }
    return digest
  }
}
