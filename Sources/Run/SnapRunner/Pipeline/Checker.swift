import SnapAnalysis
import SnapImage
import SnapModel
import SnapRaster
import SnapStore

/// Everything that happens to a capture off the main actor: drawing, comparing and writing.
struct Checker: Sendable {
  let mode: RunMode
  let lints: Bool
  let project: Project
  let references: ReferenceStore
  let results: ResultsFolder
  let inputs: InputDigests

  /// `comparison` is asked about a picture that has changed, if the project honours calls' tolerances.
  func check(_ capture: Capture, as origin: SnapshotOrigin, comparison: CallComparison? = nil) -> SnapshotResult {
    var capture = capture
    capture.owner = OrphanSearch.unsearchedOwner(of: origin)
    var result = result(of: origin, diagnostics: capture.diagnostics)
    result.size = capture.displayList.size
    result.scale = capture.displayList.scale
    do throws(InputError) {
      switch mode {
      case .verify: try verify(capture, inputs: origin.inputs, own: comparison, into: &result)
      case .record: try record(capture, into: &result)
      case .render: try results.folder.write(try Drawing(capture).file(), to: origin.name.file)
      case .layout: result.views = capture.tree.map(StoredView.init)
      case .lint, .list: break
      }
      if lints { try lint(capture, into: &result) }
    } catch {
      result.status = .error
      result.message = error.description
    }
    return result
  }

  func check(_ attempt: Result<Capture, any Error>, as origin: SnapshotOrigin) -> SnapshotResult {
    switch attempt {
    case .success(let capture): return check(capture, as: origin)
    case .failure(let error):
      var error = error as? InputError ?? InputError(String(describing: error))
      error.location = error.location ?? origin.location
      return fail(origin, error.description)
    }
  }

  /// For a snapshot that could not be taken.
  func fail(_ origin: SnapshotOrigin, _ message: String) -> SnapshotResult {
    if mode.keepsResults { try? results.clear(origin.name) }
    return SnapshotResult(origin, status: .error, message: message)
  }

  func result(of origin: SnapshotOrigin, diagnostics: [Diagnostic]) -> SnapshotResult {
    var result = SnapshotResult(origin, status: .rendered)
    result.diagnostics = diagnostics.isEmpty ? nil : diagnostics
    let refused = project.unsupported.refusedCodes(among: diagnostics)
    result.refusedCodes = refused.isEmpty ? nil : refused
    return result
  }

  /// Nil if there is none yet.
  func referenceToReplace(_ name: SnapshotName) throws(InputError) -> [UInt8]? {
    try results.clear(name)
    switch try references.find(name) {
    case .misnamed(let other):
      throw InputError("\(other) differs from this name only in letter case; rename or prune it first")
    case .missing: return nil
    case .found(let bytes): return bytes
    }
  }

  /// Nil if there is none, which the result then says.
  func referenceToCompare(for result: inout SnapshotResult) throws(InputError) -> [UInt8]? {
    try results.clear(result.name)
    let lookup = try references.find(result.name)
    if case .found(let bytes) = lookup { return bytes }
    result.status = .missing
    result.message = "there is no reference at \(references.label(of: result.name))"
    if case .misnamed(let other) = lookup { result.message?.append("; \(other) differs only in letter case") }
    return nil
  }

  private func record(_ capture: Capture, into result: inout SnapshotResult) throws(InputError) {
    let label = references.label(of: result.name)
    switch try referenceToReplace(result.name) {
    case nil:
      try references.write(try Drawing(capture).file(), as: result.name, replacing: false)
    case let bytes?:
      // A pointer stands for a reference that exists. Any other unreadable file has nothing to lose.
      let reference =
        Reference.isLFSPointer(bytes) ? try Reference(bytes, label: label) : try? Reference(bytes, label: label)
      result.status = .unchanged
      let drawing = Drawing(capture)
      if let bound = reference?.boundDigest, try bound == drawing.digest() { return }
      if let reference, reference.boundDigest == nil, let old = try? reference.decode(),
        Comparison(old, Picture(try drawing.bitmap())).passes
      {
        return
      }
      try references.write(drawing.file(), as: result.name, replacing: true)
    }
    result.status = .recorded
  }

  private func verify(
    _ capture: Capture, inputs paths: [String], own: CallComparison?, into result: inout SnapshotResult
  ) throws(InputError) {
    guard let bytes = try referenceToCompare(for: &result) else {
      return try propose(try Drawing(capture).file(), replacing: nil, diff: nil, inputs: paths, into: &result)
    }
    let reference = try Reference(bytes, label: references.label(of: result.name))
    result.status = .passed
    result.differentPixels = 0
    let drawing = Drawing(capture)
    if let bound = reference.boundDigest, try bound == drawing.digest() { return }

    let old = try reference.decode()
    let bitmap = try drawing.bitmap()
    let comparison = Comparison(old, Picture(bitmap), tolerance: project.tolerance)
    result.differentPixels = comparison.differentPixels
    if comparison.verdict == .equal { return }
    result.message = comparison.summary
    let isAsked = comparison.verdict == .different && project.simulator.honoursPrecision
    if comparison.verdict == .tolerated || isAsked && own.map({ $0(bytes) == nil }) == true {
      result.tolerated = true
      return
    }
    result.status = comparison.verdict == .profileMismatch ? .error : .changed
    result.regions = comparison.regions
    let tree = drawing.describedTree
    let notes = drawing.notes(of: tree)
    if result.status == .changed {
      let isResized = (old.bitmap.width, old.bitmap.height) != (bitmap.width, bitmap.height)
      explain(from: reference.notes(for: old), to: notes, of: tree, isPictureResized: isResized, in: &result)
    }
    try propose(drawing.file(with: notes), replacing: bytes, diff: comparison.diffImage, inputs: paths, into: &result)
  }

  private func lint(_ capture: Capture, into result: inout SnapshotResult) throws(InputError) {
    let findings = try Linter(project.lint, render: Drawing.bitmap).findings(in: capture, named: result.name)
    if findings.isEmpty { return }
    result.findings = findings
    // The report outlines findings on the picture, which a pass would not otherwise leave.
    guard mode == .verify, result.images == nil else { return }
    try results.folder.write(try Drawing(capture).file(), to: ResultsFolder.file(.actual, of: result.name))
    result.images = [.actual]
  }

  func propose(
    _ actual: [UInt8], replacing reference: [UInt8]?, diff: [UInt8]?, inputs paths: [String],
    into result: inout SnapshotResult
  ) throws(InputError) {
    for case (let image, let bytes?) in [(SnapshotResult.Image.actual, actual), (.reference, reference), (.diff, diff)]
    {
      try results.folder.write(bytes, to: ResultsFolder.file(image, of: result.name))
      result.images = (result.images ?? []) + [image]
    }
    try results.folder.write(actual, to: ResultsFolder.proposedFile(of: result.name))
    result.proposal = Proposal(
      actual: Acceptance.digest(actual), reference: reference.map(Acceptance.digest), inputs: inputs.digests(of: paths))
  }
}

extension RunMode {
  /// Whether a run leaves its results for `accept`, `merge` and `prune`, and clears those that it replaces.
  var keepsResults: Bool { self == .verify || self == .record }
}
