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
