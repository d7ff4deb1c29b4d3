import SnapAnalysis
import SnapFiles
import SnapModel
import SnapRunner
import SnapStore

/// Tells the user what a run found, as text or JSON.
struct RunPrinter {
  private let run: RunResults
  private let project: Project
  private let invocation: Invocation
  private let findings: [FindingGroup]

  /// Without `--verbose`, a list of what needs no attention stops here.
  private static let mostListed: Int = 20

  init(run: RunResults, project: Project, invocation: Invocation) {
    self.run = run
    self.project = project
    self.invocation = invocation
    findings = FindingGroup.all(in: run.results)
  }

  private var isVerbose: Bool { invocation.has(.verbose) }
  private var mode: RunMode { run.record.mode }
  private var references: Folder { project.referenceFolder }
  private var results: ResultsFolder { project.resultsFolder }
  private var orphans: [String] { run.orphans.map { references.label(of: $0.file) } }

  func print() {
    let summary = DiagnosticSummary(run.results)
    // Lint has its own rules for these two.
    let linted: Set<Diagnostic.Code> = mode == .lint ? [.conflictingConstraints, .missingTranslation] : []
    let hidden = linted.subtracting(run.results.flatMap { $0.refusedCodes ?? [] })
    summary.print(hiding: project.unsupported.allowed.union(hidden), verbose: isVerbose)
    for error in run.record.errors { Console.errors.error(error) }
    printSnapshotErrors()
    if invocation.wantsJSON { return printJSON(diagnostics: summary.diagnostics) }
    switch mode {
    case .list: Console.output.lines(run.results.map(\.name.description))
    case .layout: for result in run.results { Console.output.lines(TreeText.lines(of: result)) }
    case .verify, .record, .render, .lint: printText()
    }
  }

  private func printJSON(diagnostics: [Diagnostic]) {
    guard mode != .layout, mode != .lint else {
      let failed = run.results.filter(\.isFailure).map {
        InputError("\($0.name): \($0.message ?? "")", at: $0.location)
      }
      let body: any Encodable =
        mode == .lint
        ? ["findings": run.results.flatMap(JSONOutput.LintFinding.all)]
        : ["snapshots": run.results.compactMap(JSONOutput.Layout.init)]
      return JSONOutput.print(
        body, errors: run.record.errors + failed, diagnostics: diagnostics, notices: run.record.notices)
    }
    let (references, results) = (references, results)
    // The default id depends on how the run was split, and a merge must print what one whole run does.
    let name = run.record.isNamed == true ? run.record.run : nil
    let causes = CauseList(mode == .verify ? run.results : [])
    let body = JSONOutput.Run(
      snapshots: run.results.map {
        JSONOutput.Snapshot(
          $0, causes: causes.groups(of: $0.name), mode: mode, references: references, results: results)
      },
      causes: mode == .verify ? causes.groups.map(JSONOutput.CauseEntry.init) : nil,
      orphans: orphans, drift: run.record.drift.isEmpty ? nil : run.record.drift, run: name)
    JSONOutput.print(body, errors: run.record.errors, diagnostics: diagnostics, notices: run.record.notices)
  }

  /// One fault in a case is one message, not one for each variant.
  private func printSnapshotErrors() {
    let failed = run.results.filter { $0.status == .error }
    var counts = Dictionary(grouping: failed, by: \.message).mapValues(\.count)
    for result in failed {
      guard let count = counts.removeValue(forKey: result.message) else { continue }
      let others = count > 1 ? " and \(Wording.count(count - 1, "other"))" : ""
      Console.errors.error(InputError("\(result.message ?? "") (\(result.name)\(others))"))
    }
  }

  private func printText() {
    FailurePrinter(CauseList(run.results), results: results, invocation: invocation).print()
    printFindings()
    list("tolerated", .yellow, run.results.filter { $0.tolerated == true }.map { "\($0.name): \($0.message ?? "")" })
    list("recorded", .green, run.results.filter { $0.status == .recorded }.map { references.label(of: $0.name.file) })
    list("orphan", run.record.failsOnOrphans ? .red : .yellow, orphans)
    if !run.record.drift.isEmpty {
      Console.output.line(
        "note:", .bold, "since \(LockFile.name) was written, " + run.record.drift.joined(separator: "; "))
    }
    NoticeList(run: run, isVerbose: isVerbose).print()
    Console.output.line(tally, style: run.exitStatus == .success ? .green : .red)
    if run.results.count(where: { $0.proposal != nil }) > 1 {
      Console.output.line(
        "Step through them with `\(invocation.followUp("review"))`, or take all with `\(invocation.followUp("accept"))`."
      )
    }
    if !orphans.isEmpty, run.record.isComplete {
      Console.output.line("Delete the orphans with `\(invocation.followUp("prune"))`.")
    }
  }

  private func printFindings() {
    for groups in findings.grouped(by: \.caseTitle) {
      let source = groups[0].snapshots[0].location.map { " (\($0))" } ?? ""
      Console.output.line(groups[0].caseTitle + source, style: .bold)
      for group in groups {
        let finding = group.finding
        Console.output.line(
          finding.isError ? "  error  " : "  warning", finding.isError ? .red : .yellow,
          "\(finding.message) [\(finding.rule)]")
        let place = finding.location.map { ", at \($0)" } ?? ""
        Console.output.line("          in \(group.variants)\(place)", style: .dim)
      }
      Console.output.line()
    }
  }

  private func list(_ heading: String, _ style: Console.Style, _ items: [String]) {
    let shown = items.prefix(isVerbose ? .max : Self.mostListed)
    for item in shown { Console.output.line(heading, style, item) }
    if shown.count < items.count { Console.output.line("… and \(items.count - shown.count) more", style: .dim) }
  }

  var tally: String {
    let statuses: [SnapshotResult.Status] = [.passed, .recorded, .unchanged, .rendered, .changed, .missing, .error]
    var parts: [String] = statuses.compactMap { status in
      let count = run.results.count { $0.status == status }
      if count == 0 || status == .rendered && mode == .lint { return nil }
      if status == .rendered, mode == .render { return "\(count) written to \(results.folder.label)" }
      return status == .error ? Wording.count(count, "error") : "\(count) \(status.rawValue)"
    }
    let extras = [
      (run.results.count { $0.tolerated == true }, "needed a tolerance"),
      (run.results.count { $0.refusedCodes != nil }, "failed as unsupported"), (orphans.count, "orphaned"),
    ]
    parts += extras.filter { $0.0 > 0 }.map { "\($0) \($1)" }
    let (errors, warnings) = (findings.count(where: \.finding.isError), findings.count { !$0.finding.isError })
    if errors > 0 { parts.append(Wording.count(errors, "lint error")) }
    if warnings > 0 { parts.append(Wording.count(warnings, "lint warning")) }
    if findings.isEmpty, mode == .lint, !run.results.isEmpty {
      let hasBaseline =
        invocation.has(.writeBaseline) || run.record.notices?.contains { $0.code == .knownFinding } == true
      parts.append(hasBaseline ? "no new findings" : "no findings")
    }
    if !run.record.errors.isEmpty { parts.append(Wording.count(run.record.errors.count, "other error")) }
    return Wording.count(run.results.count, "snapshot") + (parts.isEmpty ? "" : ": " + parts.joined(separator: ", "))
  }
}
