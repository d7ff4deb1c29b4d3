import SnapModel
import SnapRunner
import SnapStore

/// Tells the user what a run found, as text or JSON.
struct RunPrinter {
  let run: RunResults
  let project: Project
  let invocation: Invocation

  /// Without `--verbose`, a list of what needs no attention stops here.
  private static let mostListed: Int = 20

  private var mode: RunMode { run.record.mode }
  private var references: Folder { project.referenceFolder }
  private var results: ResultsFolder { project.resultsFolder }
  private var orphans: [String] { run.orphans.map { references.label(of: $0.file) } }

  func print() {
    let summary = DiagnosticSummary(run.results)
    summary.print(hiding: project.unsupported.allowed, verbose: invocation.has(.verbose))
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
    guard mode != .layout else {
      let failed = run.results.filter(\.isFailure).map {
        InputError("\($0.name): \($0.message ?? "")", at: $0.location)
      }
      let body = ["snapshots": run.results.compactMap(JSONOutput.Layout.init)]
      return JSONOutput.print(body, errors: run.record.errors + failed, diagnostics: diagnostics)
    }
    let (references, results) = (references, results)
    let body = JSONOutput.Run(
      snapshots: run.results.map { JSONOutput.Snapshot($0, mode: mode, references: references, results: results) },
      orphans: orphans, drift: run.record.drift.isEmpty ? nil : run.record.drift)
    JSONOutput.print(body, errors: run.record.errors, diagnostics: diagnostics)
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
    for result in run.results where result.status == .changed || result.status == .missing { printFailure(result) }
    list("tolerated", .yellow, run.results.filter { $0.tolerated == true }.map { "\($0.name): \($0.message ?? "")" })
    list("recorded", .green, run.results.filter { $0.status == .recorded }.map { references.label(of: $0.name.file) })
    list("orphan", run.record.failsOnOrphans ? .red : .yellow, orphans)
    if !run.record.drift.isEmpty {
      Console.output.line(
        "note:", .bold, "since \(LockFile.name) was written, " + run.record.drift.joined(separator: "; "))
    }
    Console.output.line(tally, style: run.exitStatus == .success ? .green : .red)
    if run.results.count(where: { $0.proposal != nil }) > 1 {
      Console.output.line("Step through them with `\(command("review"))`, or take all with `\(command("accept"))`.")
    }
    if !orphans.isEmpty, run.record.isComplete { Console.output.line("Delete the orphans with `\(command("prune"))`.") }
  }

  private func printFailure(_ result: SnapshotResult) {
    Console.output.line(result.status.rawValue, .red, "\(result.name): \(result.message ?? "")")
    Console.output.lines((result.changes ?? []).map { "  " + $0.message })
    var rows = SnapshotResult.Image.allCases.compactMap { image in
      results.label(of: image, in: result).map { [image.rawValue + ":", $0] }
    }
    rows.append(["accept:", command("accept", "--filter", Glob(literal: result.name.description).pattern)])
    Console.output.lines(Wording.table(rows).map { "  " + $0 } + [""])
  }

  private func list(_ heading: String, _ style: Console.Style, _ items: [String]) {
    let shown = items.prefix(invocation.has(.verbose) ? .max : Self.mostListed)
    for item in shown { Console.output.line(heading, style, item) }
    if shown.count < items.count { Console.output.line("… and \(items.count - shown.count) more", style: .dim) }
  }

  private var tally: String {
    let statuses: [SnapshotResult.Status] = [.passed, .recorded, .unchanged, .rendered, .changed, .missing, .error]
    var parts: [String] = statuses.compactMap { status in
      let count = run.results.count { $0.status == status }
      if count == 0 { return nil }
      if status == .rendered, mode == .render { return "\(count) written to \(results.folder.label)" }
      return status == .error ? Wording.count(count, "error") : "\(count) \(status.rawValue)"
    }
    let extras = [
      (run.results.count { $0.tolerated == true }, "needed a tolerance"),
      (run.results.count { $0.refusedCodes != nil }, "failed as unsupported"), (orphans.count, "orphaned"),
    ]
    parts += extras.filter { $0.0 > 0 }.map { "\($0) \($1)" }
    if !run.record.errors.isEmpty { parts.append(Wording.count(run.record.errors.count, "other error")) }
    return Wording.count(run.results.count, "snapshot") + (parts.isEmpty ? "" : ": " + parts.joined(separator: ", "))
  }

  /// With the flags that moved this run's folders.
  private func command(_ words: String...) -> String {
    (["tempura-snap"] + words + invocation.words { $0 == .snapshots || $0 == .output }).map(Wording.shellWord)
      .joined(separator: " ")
  }
}
