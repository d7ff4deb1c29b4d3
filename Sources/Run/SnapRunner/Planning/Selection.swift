import SnapFiles
import SnapStore

/// Which of a project's snapshots a run takes.
package struct Selection: Sendable {
  /// Axes that replace those of every case.
  package var axes: Matrix = Matrix()
  /// A snapshot must match one, if there are any.
  package var filters: [Glob] = []
  /// If there are any, only the Swift tests that match one are run.
  package var tests: [TestPattern] = []
  package var shard: Shard?

  package init() {}

  /// Whether, over all shards, every snapshot of each case is taken.
  var isWhole: Bool {
    filters.isEmpty && tests.isEmpty && axes.isEmpty
  }

  package func passesFilters(_ name: SnapshotName) -> Bool {
    filters.isEmpty || filters.contains { $0.matches(name.description) }
  }
}

extension Shard {
  /// For a runner that cannot know the other names. Even only on average.
  func takes(_ name: SnapshotName) -> Bool {
    Self.favorite(of: StableHash(name.description), among: 1...count) == index
  }

  /// This shard's part of the names. Shards differ in size by one at most, and adding a name moves few others.
  ///
  /// It is rendezvous hashing with bounded loads: each name takes its favourite shard among those with room.
  func share(of names: [SnapshotName]) -> Set<SnapshotName> {
    var room = (0..<count).map { names.count / count + ($0 < names.count % count ? 1 : 0) }
    var share: Set<SnapshotName> = []
    let hashed = names.map { (hash: StableHash($0.description), name: $0) }
    for (hash, name) in hashed.sorted(by: { ($0.hash.value, $0.name) < ($1.hash.value, $1.name) }) {
      guard let chosen = Self.favorite(of: hash, among: (1...count).filter { room[$0 - 1] > 0 }) else { break }
      room[chosen - 1] -= 1
      if chosen == index { share.insert(name) }
    }
    return share
  }

  private static func favorite(of hash: StableHash, among shards: some Sequence<Int>) -> Int? {
    shards.max { hash.salted($0) < hash.salted($1) }
  }
}
