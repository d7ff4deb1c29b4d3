import Foundation
import SnapAnalysis
import SnapFiles
import SnapModel
import SnapResources
import SnapStore
import SnapText

/// One runner's pass over some snapshots: the command's, or a test process's.
@MainActor package final class Run {
  package struct Options: Sendable {
    package var mode: RunMode
    package var selection: Selection = Selection()
    /// The paths that the user named; nil for the whole project.
    package var paths: [String]?
    package var jobs: Int = 1
    package var failsOnOrphans: Bool = false
    package var lints: Bool
    package var baseline: BaselineUse = .apply
    package var runID: String?

    package init(mode: RunMode) {
      self.mode = mode
      lints = mode == .lint
    }
  }

  /// A result and its stored form, which is made off the main thread because layout keeps that one busiest.
  private struct Checked {
    let result: SnapshotResult
    let json: [UInt8]?
  }

  package let project: Project
  package let options: Options
  package let fonts: FontLibrary
  package let resources: ResourceLibrary
  /// Hears of each result, in the order submitted.
  package var onResult: (SnapshotResult) -> Void = { _ in }
  package internal(set) var results: [SnapshotResult] = []
  package var notices: [Notice] = []
  /// How many findings are in the baseline that this run wrote.
  package internal(set) var writtenFindings: Int?

  let checker: Checker
  /// Set in a test process that the command started.
  let handoff: Handoff?
  let start: Date = Date()
  var record: RunRecord
  var claims: NameClaims = NameClaims()
  var plan: Plan?
  var baseline: Baseline?
  /// The files that Swift tests may depend on.
  var sharedInputs: [String] = []
  /// As their library lists them. Their references go unclaimed, and are no orphans.
  var skippedTests: Set<String> = []
  private let queue: WorkQueue<Checked>
  private var writer: ResultsWriter?

  package convenience init(_ project: Project, options: Options) throws(InputError) {
    try self.init(project, options: options, handoff: nil)
  }

  init(_ project: Project, options: Options, handoff: Handoff?) throws(InputError) {
    self.project = project
    self.options = options
    self.handoff = handoff
    if options.mode.keepsResults || options.mode == .render { try project.checkFolders() }
    fonts = try project.fontLibrary()
    resources = project.resourceLibrary(for: options.paths ?? project.defaultPaths)
    checker = Checker(
      mode: options.mode, lints: options.lints, project: project, references: ReferenceStore(project.referenceFolder),
      results: project.resultsFolder, inputs: InputDigests(root: project.root))
    record = RunRecord(mode: options.mode, shard: options.selection.shard)
    record.failsOnOrphans = options.failsOnOrphans
    baseline = try Self.baseline(of: project, options: options, isInsideTests: handoff != nil)
    queue = WorkQueue(threads: options.jobs)
    if let handoff {
      writer = try ResultsWriter(in: ResultsFolder(project.folder(at: handoff.results)))
    } else if options.mode.keepsResults {
      writer = try ResultsWriter(in: checker.results, shard: options.selection.shard)
    }
  }

  /// The resources nearest to `folders` are preferred. A survey needs a picture in any mode, and lints nothing.
  package func openWindow(
    _ variant: Variant, context: Context = Context(), near folders: [URL] = [], isForSurvey: Bool = false
  ) -> CaptureWindow {
    var detail = CaptureWindow.Detail()
    detail.hasPicture = isForSurvey || options.mode != .layout && options.mode != .list
    detail.findsAmbiguity = findsAmbiguity && !isForSurvey
    detail.fitsCells = project.storyboards.fittedCells
    return CaptureWindow(
      variant, context: context.overriding(project.context), fonts: fonts,
      resources: folders.isEmpty ? resources : resources.preferring(folders), detail: detail)
  }

  /// Records or verifies at once, on this thread.
  @discardableResult
  package func check(_ capture: Capture, as origin: SnapshotOrigin, comparison: CallComparison? = nil) -> SnapshotResult
  {
    deliver(checker.check(capture, as: origin, comparison: comparison))
  }

  /// The same, for text or other data.
  package func check(_ data: [UInt8], diagnostics: [Diagnostic], as origin: SnapshotOrigin, comparison: CallComparison?)
    -> SnapshotResult
  {
    deliver(checker.check(data, diagnostics: diagnostics, as: origin, comparison: comparison))
  }

  package var findsAmbiguity: Bool { options.lints && project.lint.severities[.ambiguousLayout] != .off }

  /// Notes at once a snapshot that could not be taken.
  @discardableResult
  package func fail(_ origin: SnapshotOrigin, _ message: String) -> SnapshotResult {
    deliver(checker.fail(origin, message))
  }

  package var hasErrors: Bool { !record.errors.isEmpty }

  /// Notes a fault that belongs to no one snapshot.
  package func report(_ error: InputError) {
    if !record.errors.contains(error) { record.errors.append(error) }
  }

  /// Takes a plan's snapshots on every thread, and stops early if `isCancelled`.
  package func execute(_ plan: Plan, isCancelled: () -> Bool = { false }) {
    self.plan = plan
    baseline?.plannedCases = plan.cases
    for error in plan.errors { report(error) }
    // Taken now, so that a file saved during the run does not pass for the one that was drawn.
    if options.mode == .verify {
      _ = checker.inputs.digests(of: Set(plan.jobs.flatMap(\.testCase.inputs) + [project.file].compactMap { $0 }))
    }
    guard options.mode != .list else {
      for origin in plan.origins { deliver(SnapshotResult(origin, status: .rendered)) }
      return
    }
    for job in plan.jobs where !isCancelled() { execute(job) }
    for checked in queue.finish() { deliver(checked.result, json: checked.json) }
  }

  /// Writes the record that this runner finished, and after a complete `record` the lock file.
  @discardableResult
  package func finish() -> RunResults {
    do { try settleBaseline() } catch { report(error) }
    record.notices = notices.isEmpty ? nil : notices.grouped { $0 }.map { $0[0] }
    completeRecord()
    do {
      if options.mode == .record, record.isComplete, record.shard == nil, !results.contains(where: \.isFailure) {
        try lockFile.write(in: project.rootFolder)
      }
      try writer?.finish(&record)
      if handoff == nil { try writer?.removeReplacedRunners(by: record) }
    } catch {
      report(error)
    }
    writer = nil
    return RunResults(record: record, results: results)
  }

  @discardableResult
  func deliver(_ result: SnapshotResult, json: [UInt8]? = nil) -> SnapshotResult {
    var result = result
    applyBaseline(to: &result)
    do { try writer?.append(result, json: json) } catch { report(error) }
    results.append(result)
    onResult(result)
    return result
  }

  /// One for each of the job's outputs.
  func captures(of job: Plan.Job) -> [Result<Capture, any Error>] {
    let captureWindow = openWindow(job.variant, context: job.testCase.context, near: job.folders)
    defer { captureWindow.end() }
    let prepared = Result {
      try captureWindow.install(job.testCase.makeSubject(job.variant))
      // Capturing the screen lays it out, but a filter may have left only its scroll views.
      if job.outputs.first?.scrollView != nil { try captureWindow.layOut() }
    }
    return job.outputs.map { output in
      Result {
        try prepared.get()
        return try output.scrollView.map { try captureWindow.captureContent(of: captureWindow.scrollView($0)) }
          ?? captureWindow.capture()
      }
    }
  }

  private func execute(_ job: Plan.Job) {
    let isStoredAsChecked = writer != nil && baseline == nil
    for (origin, capture) in zip(job.outputs.map(\.origin), captures(of: job)) {
      let ready = queue.add { [checker] in
        let result = checker.check(capture, as: origin)
        return Checked(result: result, json: isStoredAsChecked ? StoredJSON.encode(result) : nil)
      }
      for checked in ready { deliver(checked.result, json: checked.json) }
    }
  }
}
