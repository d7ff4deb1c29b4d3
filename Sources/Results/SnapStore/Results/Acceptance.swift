import SnapFiles
import SnapImage
import SnapModel

/// Turns the new pictures among some results into references.
package struct Acceptance: Sendable {
  /// A failure whose new picture has been neither accepted nor rejected.
  package struct Pending: Sendable {
    package let result: SnapshotResult
    let proposal: Proposal
    let runInputs: [String: String]
  }

  package let results: ResultsFolder
  private let references: ReferenceStore
  private let inputs: InputDigests

  package init(results: ResultsFolder, references: ReferenceStore, projectRoot: String) {
    self.results = results
    self.references = references
    inputs = InputDigests(root: projectRoot)
  }

  /// From each snapshot's latest result, among the runners that finished.
  package func pending() throws(InputError) -> [Pending] {
    var seen: Set<SnapshotName> = []
    var pending: [Pending] = []
    for runner in results.runners.reversed() where try results.record(of: runner) != nil {
      let run = try results.run(of: runner)
      for result in run.results where seen.insert(result.name).inserted {
        guard let proposal = result.proposal,
          FilePath.exists(results.folder.path + "/" + ResultsFolder.proposedFile(of: result.name)),
          (try? references.folder.read(result.name.file)).map(Self.digest) != proposal.actual
        else { continue }
        pending.append(Pending(result: result, proposal: proposal, runInputs: run.record.inputs))
      }
    }
    return pending.sorted { $0.result.name < $1.result.name }
  }

  /// Refuses a picture that the project as it now stands might not draw, unless `force` is set.
  package func accept(_ pending: Pending, force: Bool = false, isDryRun: Bool = false) throws(InputError) {
    let (name, proposal) = (pending.result.name, pending.proposal)
    func refusal(_ reason: String) -> InputError { InputError("not accepting \(name): \(reason)") }
    let changed = inputs.firstChanged(among: proposal.inputs) ?? inputs.firstChanged(among: pending.runInputs)
    if let changed, !force { throw refusal("\(changed) has changed since it was verified; run verify again") }
    let file = ResultsFolder.proposedFile(of: name)
    guard let bytes = try results.folder.read(file), Self.digest(bytes) == proposal.actual else {
      throw refusal("\(results.folder.label(of: file)) is not the image that verify wrote")
    }
    _ = try Reference(bytes, label: results.folder.label(of: file))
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
