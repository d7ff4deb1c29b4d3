import SnapFiles
import SnapImage
import SnapModel

/// Turns the new pictures among some results into references.
package struct Acceptance: Sendable {
  /// A failure whose new picture has been neither accepted nor rejected.
  package struct Pending: Sendable {
    package let result: SnapshotResult
    /// Where it would go.
    package let references: ReferenceStore
    let proposal: Proposal
    let changedRunInput: String?
    /// Set if it is not from the run that the user named.
    let runMismatch: String?
  }

  /// What the project as it now stands says of a run.
  package struct Standing {
    /// Those that the run's pictures are for.
    let references: ReferenceStore
    /// A file that any of them may depend on, and that has changed since.
    let changedInput: String?

    package init(references: ReferenceStore, changedInput: String?) {
      self.references = references
      self.changedInput = changedInput
    }
  }

  private struct Approval: Codable {
    var proposal: Proposal
    var causes: [String]
  }

  package let results: ResultsFolder
  private let inputs: InputDigests
  private let runID: String?

  /// With a `runID`, the pictures of any other run are refused.
  package init(results: ResultsFolder, projectRoot: String, runID: String? = nil) {
    self.runID = runID
    self.results = results
    inputs = InputDigests(root: projectRoot)
  }

  /// From each snapshot's latest result, among the runners that finished.
  package func pending(standing: (RunRecord) throws(InputError) -> Standing) throws(InputError) -> [Pending] {
    var seen: Set<SnapshotName> = []
    var pending: [Pending] = []
    for runner in results.runners.reversed() where try results.record(of: runner) != nil {
      let run = try results.run(of: runner)
      let standing = try standing(run.record)
      for result in run.results where seen.insert(result.name).inserted {
        guard let proposal = result.proposal,
          FilePath.exists(results.folder.path + "/" + ResultsFolder.proposedFile(of: result.name)),
          (try? standing.references.folder.read(result.name.file)).map(Self.digest) != proposal.actual
        else { continue }
        pending.append(
          Pending(
            result: result, references: standing.references, proposal: proposal, changedRunInput: standing.changedInput,
            runMismatch: run.record.mismatch(withRun: runID))
        )
      }
    }
    return pending.sorted { $0.result.name < $1.result.name }
  }

  /// Each snapshot's latest result, whether or not it is still open.
  package func latestResults() throws(InputError) -> [SnapshotResult] {
    var latest: [SnapshotName: SnapshotResult] = [:]
    for runner in results.runners where try results.record(of: runner) != nil {
      for result in try results.results(of: runner) { latest[result.name] = result }
    }
    return latest.values.sorted { $0.name < $1.name }
  }

  /// The ids of those of its causes that the user has accepted for this very picture.
  package func approvedCauses(of pending: Pending) throws(InputError) -> [String] {
    let bytes = try results.folder.read(ResultsFolder.approvalFile(of: pending.result.name))
    guard let approval: Approval = bytes.flatMap(StoredJSON.decode), approval.proposal == pending.proposal else {
      return []
    }
    return approval.causes
  }

  /// Notes that some of its causes are accepted. The picture waits for the others.
  package func approve(causes: [String], of pending: Pending) throws(InputError) {
    let approval = Approval(proposal: pending.proposal, causes: Set(try approvedCauses(of: pending) + causes).sorted())
    try results.folder.write(StoredJSON.encode(approval), to: ResultsFolder.approvalFile(of: pending.result.name))
  }

  /// Refuses a picture that the project as it now stands might not draw, unless `force` is set.
  package func accept(_ pending: Pending, force: Bool = false, isDryRun: Bool = false) throws(InputError) {
    let (name, proposal, references) = (pending.result.name, pending.proposal, pending.references)
    func refusal(_ reason: String) -> InputError { InputError("not accepting \(name): \(reason)") }
    if let mismatch = pending.runMismatch { throw refusal(mismatch) }
    let changed = inputs.firstChanged(among: proposal.inputs) ?? pending.changedRunInput
    if let changed, !force { throw refusal("\(changed) has changed since it was verified; run verify again") }
    let file = ResultsFolder.proposedFile(of: name)
    guard let bytes = try results.folder.read(file), Self.digest(bytes) == proposal.actual else {
      throw refusal("\(results.folder.label(of: file)) is not the image that verify wrote")
    }
    if name.isPicture { _ = try Reference(bytes, label: results.folder.label(of: file)) }
    var current: String?
    switch try references.find(name) {
    case .found(let old): current = Self.digest(old)
    case .misnamed(let other): throw refusal("\(other) differs only in letter case; rename or prune it first")
    case .missing: break
    }
    guard force || current == proposal.reference else {
      throw refusal("its reference has changed since it was verified; run verify again")
    }
    if !isDryRun { try references.write(bytes, as: name, replacing: current != nil) }
  }

  /// Withdraws the offer, and keeps the images that the report shows.
  package func reject(_ pending: Pending) throws(InputError) {
    try results.folder.remove(ResultsFolder.proposedFile(of: pending.result.name))
  }

  package static func digest(_ bytes: [UInt8]) -> String {
    Digest(of: bytes).description
  }
}
