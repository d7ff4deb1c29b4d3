import SnapFiles
import SnapModel

/// Writes one runner's results as they come, so that a crash loses none.
package final class ResultsWriter {
  private let runner: String
  private let results: ResultsFolder
  private let file: Descriptor
  private var names: Set<SnapshotName> = []
  private var failures: [SnapshotName] = []
  private var count: Int = 0

  /// Runners are numbered in the order in which they start.
  package init(in results: ResultsFolder, shard: Shard? = nil) throws(InputError) {
    self.results = results
    (runner, file) = try Self.createFile(in: results, shard: shard)
    try appendLine(StoredJSON.encode(ResultsFolder.Header(version: RunRecord.currentVersion)))
  }

  /// `json` is the result as `StoredJSON` encodes it, for a caller that had that done on another thread.
  package func append(_ result: SnapshotResult, json: [UInt8]? = nil) throws(InputError) {
    try appendLine(json ?? StoredJSON.encode(result))
    count += 1
    names.insert(result.name)
    if result.isFailure || result.images != nil { failures.append(result.name) }
  }

  /// Stores the record, with its count and failures filled in.
  package func finish(_ record: inout RunRecord) throws(InputError) {
    record.count = count
    record.failures = failures
    try results.folder.write(StoredJSON.encode(record) + [10], to: ResultsFolder.recordFile(of: runner))
  }

  /// An older runner stays while it is running, is another shard of this run, or has a failure that is not settled.
  package func removeReplacedRunners(by record: RunRecord) throws(InputError) {
    var settled = names
    for older in results.runners.reversed() where older < runner {
      if results.folder.isLocked(ResultsFolder.resultsFile(of: older)) { continue }
      let earlier = try? results.record(of: older)
      let failed = earlier?.failures ?? ((try? results.results(of: older)) ?? []).filter(\.isFailure).map(\.name)
      let open = failed.filter { !settled.contains($0) }
      settled.formUnion(failed)
      // A shard that was killed stays too, or an older run of it would take its place in a merge.
      let isOfThisRun = earlier == nil || earlier?.plan == record.plan
      if let shard = record.shard, let other = ResultsFolder.shard(of: older), isOfThisRun {
        if other.count == shard.count, other.index != shard.index { continue }
      }
      guard open.isEmpty || record.isComplete && record.shard == nil else { continue }
      for name in open { try results.clear(name) }
      try results.remove(runner: older)
    }
  }

  private static func createFile(in results: ResultsFolder, shard: Shard?) throws(InputError) -> (String, Descriptor) {
    var number = results.runners.compactMap { UInt32($0.prefix(while: \.isNumber)) }.max().map(Int.init) ?? 0
    while true {
      number += 1
      let runner = ResultsFolder.runnerName(number: number, shard: shard)
      if let file = try results.folder.createLocked(ResultsFolder.resultsFile(of: runner)) { return (runner, file) }
    }
  }

  private func appendLine(_ json: [UInt8]) throws(InputError) {
    do {
      try file.write(json + [10])
    } catch {
      throw results.folder.failure("write", ResultsFolder.resultsFile(of: runner), error)
    }
  }
}
