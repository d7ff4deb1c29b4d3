import SnapModel

package enum RunMode: String, Sendable, Codable {
  case verify, record, render, layout, lint, list
}

/// One of several equal parts of a run.
package struct Shard: Hashable, Sendable, Codable, CustomStringConvertible {
  /// From 1.
  package let index: Int
  package let count: Int

  /// From `I/N`.
  package init?(_ text: String) {
    let numbers = text.split(separator: "/", omittingEmptySubsequences: false).map { Int($0) }
    guard numbers.count == 2, let index = numbers[0], let count = numbers[1], index >= 1, index <= count,
      count <= Self.most
    else { return nil }
    self.index = index
    self.count = count
  }

  package static let most: Int = 1000
  package var description: String { "\(index)/\(count)" }
}

/// Says that a runner finished, and what it covered. It is stored, so a field that is added must be optional.
package struct RunRecord: Sendable, Codable {
  package static let currentVersion: Int = 1

  package var version: Int = currentVersion
  package var mode: RunMode
  package var shard: Shard?
  /// Whether every case of the project was loaded and, but for sharding, run in its whole matrix.
  package var isComplete: Bool = false
  /// A digest of the names planned, which the shards of one run share.
  package var plan: String?
  /// The number of results.
  package var count: Int = 0
  /// The snapshots that left images, or could not be compared.
  package var failures: [SnapshotName] = []
  /// What went wrong outside any one snapshot.
  package var errors: [InputError] = []
  /// References that no case claims, among those whose owners were all accounted for.
  package var orphans: [SnapshotName] = []
  /// The folder of those references, from the project root.
  package var references: String?
  package var failsOnOrphans: Bool = false
  /// Digests of the files that any snapshot may depend on, by path from the project root.
  package var inputs: [String: String] = [:]
  /// Each search for a resource, with the files that it found.
  package var searches: [String: [String]]?
  /// The paths that the user named, from the project root. They decide where resources are searched for.
  package var paths: [String]?
  /// If so, `inputs` has every Swift file that they were built from.
  package var ranSwiftTests: Bool?
  /// A digest of the files that define the snapshots of every shard, which the shards of one run share.
  package var sources: String?
  /// Names the run: as the user said, or else by a digest of what it planned and read. Its shards share it.
  package var run: String?
  /// Whether the user gave that name.
  package var isNamed: Bool?
  /// For a shard that compares: a digest of every reference, which the shards of one run share.
  package var referenceDigest: String?
  /// For a shard: the files that any shard might read.
  package var looseFiles: LooseFiles?
  /// By suite, why references that no case claims are not among the orphans.
  package var spared: [String: String]?
  package var notices: [Notice]?
  /// How the renderer, fonts and libraries differ from the lock file's, when pixels differ too.
  package var drift: [String] = []

  package init(mode: RunMode, shard: Shard? = nil) {
    self.mode = mode
    self.shard = shard
  }

  /// What to say if the user named a run, and this is another.
  package func mismatch(withRun wanted: String?) -> String? {
    guard let wanted, wanted != run else { return nil }
    return "these results are from \(run.map { "the run '\($0)'" } ?? "a run with no id"), not from '\(wanted)'"
  }

  /// Takes in what another runner of the same run read and looked for.
  package mutating func includeInputs(of other: RunRecord) {
    inputs.merge(other.inputs) { own, _ in own }
    if let theirs = other.searches { searches = theirs.merging(searches ?? [:]) { _, own in own } }
  }
}

/// A finished run.
package struct RunResults: Sendable {
  package var record: RunRecord
  package var results: [SnapshotResult]

  package init(record: RunRecord, results: [SnapshotResult]) {
    self.record = record
    self.results = results
  }

  /// A shard cannot tell an orphan from another shard's reference; merging them can.
  package var orphans: [SnapshotName] { record.shard == nil ? record.orphans : [] }

  package var exitStatus: ExitStatus {
    if !record.errors.isEmpty { return .error }
    let worst = results.lazy.map(\.exitStatus).max() ?? .success
    return record.failsOnOrphans && !orphans.isEmpty ? max(worst, .failure) : worst
  }
}
