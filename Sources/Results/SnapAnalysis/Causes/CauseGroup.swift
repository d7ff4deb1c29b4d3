import SnapModel
import SnapStore

/// One edit, with every snapshot that it changed. A snapshot with several causes is in several groups.
package struct CauseGroup: Sendable {
  /// What `--cause` takes.
  package let id: String
  package let kind: String
  package let title: String
  /// How the snapshots tell of it, where the title does not say all.
  package let details: [String]
  package let location: SourceLocation?
  /// Those with no other cause come first.
  package let snapshots: [SnapshotResult]
  /// All that the edit is known by, so that its id still finds it among more or fewer snapshots.
  let keys: Set<String>

  package var status: SnapshotResult.Status { snapshots[0].status }

  /// Such as "colour `Brand` changed, in 41 snapshots".
  package var headline: String {
    let suites = Set(snapshots.map(\.suite)).count
    return "\(title), in \(Wording.count(snapshots.count, "snapshot"))" + (suites > 1 ? " of \(suites) suites" : "")
  }

  package func shortDetails(atMost limit: Int = 4) -> [String] {
    details.prefix(limit) + (details.count > limit ? ["… and \(details.count - limit) more"] : [])
  }

  package func isKnown(as wanted: String) -> Bool {
    if wanted == id { return true }
    guard let digest = wanted.split(separator: ":").last, digest.count == 8 else { return false }
    return keys.contains { Cause.digest(of: $0) == digest }
  }
}
