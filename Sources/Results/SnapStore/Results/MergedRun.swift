import SnapFiles
import SnapModel

/// The shards of one run, joined.
package struct MergedRun: Sendable {
  /// Its record's errors name any shard that is absent, unfinished or from another run.
  package private(set) var run: RunResults
  private var sources: [SnapshotName: ResultsFolder] = [:]

  /// Takes the latest run in each folder: the last runner, and the other shards beside it.
  package init(of folders: [ResultsFolder], failingOnOrphans: Bool? = nil, runID: String? = nil) throws(InputError) {
    var parts: [(folder: ResultsFolder, run: RunResults)] = []
    var errors: [InputError] = []
    for folder in folders {
      let runners = Self.latestRunners(in: folder)
      if runners.isEmpty {
        errors.append(InputError("holds no results", at: SourceLocation(file: folder.folder.label)))
      }
      for runner in runners {
        let run = try folder.run(of: runner)
        parts.append((folder, run))
        if let mismatch = run.record.mismatch(withRun: runID) {
          let location = SourceLocation(file: folder.folder.label(of: ResultsFolder.recordFile(of: runner)))
          errors.append(InputError(mismatch, at: location))
        }
      }
    }
    let records = parts.map(\.run.record)
    var record = RunRecord(mode: records.first?.mode ?? .verify)
    record.plan = records.first?.plan
    (record.run, record.isNamed) = (records.first?.run, records.first?.isNamed)
    record.references = records.first?.references
    record.paths = records.first?.paths
    record.ranSwiftTests = records.first?.ranSwiftTests
    record.spared = records.first?.spared
    let gaps = Self.gaps(among: records)
    errors += gaps.isEmpty ? Self.disagreements(among: records) : gaps
    run = RunResults(record: record, results: [])
    for part in parts {
      for result in part.run.results where sources.updateValue(part.folder, forKey: result.name) == nil {
        run.results.append(result)
      }
      record.includeInputs(of: part.run.record)
    }
    if run.results.isEmpty, errors.isEmpty { errors.append(InputError("no shard took a snapshot")) }
    record.errors = Self.unique(records.flatMap(\.errors) + errors)
    record.drift = Self.unique(records.flatMap(\.drift))
    record.notices = Self.unique(records.flatMap { $0.notices ?? [] })
    record.isComplete = record.errors.isEmpty && records.allSatisfy(\.isComplete)
    record.failsOnOrphans = failingOnOrphans ?? records.contains(where: \.failsOnOrphans)
    if errors.isEmpty, let first = records.first {
      record.orphans = records.reduce(Set(first.orphans)) { $0.intersection($1.orphans) }.sorted()
    }
    run.record = record
    run.results.sort { $0.name < $1.name }
  }

  /// Stores the joined run, with its images, as if one runner had made it there.
  package mutating func write(to output: ResultsFolder) throws(InputError) {
    let writer = try ResultsWriter(in: output)
    for result in run.results {
      try writer.append(result)
      guard let source = sources[result.name],
        FilePath.resolved(source.folder.path) != FilePath.resolved(output.folder.path)
      else { continue }
      try output.clear(result.name)
      let images = (result.images ?? []).sorted { $0 == .actual && $1 != .actual }
      let proposed = result.proposal == nil ? [] : [ResultsFolder.proposedFile(of: result.name)]
      for file in images.map({ ResultsFolder.file($0, of: result.name) }) + proposed {
        if let bytes = try source.folder.read(file) { try output.folder.write(bytes, to: file) }
      }
    }
    try writer.finish(&run.record)
    // The shards that are here may still be joined by the ones that are not.
    if run.record.errors.isEmpty { try writer.removeReplacedRunners(by: run.record) }
  }

  private static func latestRunners(in folder: ResultsFolder) -> [String] {
    var runners: [String] = []
    var shards: Set<Shard> = []
    for runner in folder.runners.reversed() {
      guard let shard = ResultsFolder.shard(of: runner) else {
        if runners.isEmpty { return [runner] }
        continue
      }
      if shards.allSatisfy({ $0.count == shard.count }), shards.insert(shard).inserted { runners.append(runner) }
    }
    return runners
  }

  private static func gaps(among records: [RunRecord]) -> [InputError] {
    guard let first = records.first else { return [] }
    let count = first.shard?.count ?? 1
    guard (1...Shard.most).contains(count),
      records.allSatisfy({ $0.shard?.count ?? 1 == count && $0.plan == first.plan && $0.mode == first.mode })
    else {
      return [InputError("these results are not from one run: their cases, commands or numbers of shards differ")]
    }
    return (1...count).compactMap { index in
      let found = records.count { $0.shard?.index ?? 1 == index }
      return found == 1
        ? nil : InputError("shard \(index)/\(count) is \(found == 0 ? "absent" : "given more than once")")
    }
  }

  private static func disagreements(among records: [RunRecord]) -> [InputError] {
    func error(_ subject: String) -> [InputError] {
      [InputError("these results are not from one run: the shards saw different versions of \(subject)")]
    }
    var seen = RunRecord(mode: .verify)
    for record in records {
      let files = record.inputs.filter { file, digest in seen.inputs[file].map { $0 != digest } ?? false }
      if let file = files.keys.min() { return error(file) }
      seen.includeInputs(of: record)
    }
    if let file = LooseFiles.firstDisagreement(among: records.compactMap(\.looseFiles)) { return error(file) }
    if Set(records.compactMap(\.sources)).count > 1 { return error("the project's files") }
    if Set(records.compactMap(\.referenceDigest)).count > 1 {
      return error("the references in \(records.first?.references ?? "the project")")
    }
    let runs = Set(records.compactMap(\.run)).sorted().map { "'\($0)'" }
    return runs.count > 1 ? [InputError("these results are not from one run, but from \(Wording.list(runs))")] : []
  }

  private static func unique<Value: Hashable>(_ values: [Value]) -> [Value] {
    var seen: Set<Value> = []
    return values.filter { seen.insert($0).inserted }
  }
}
