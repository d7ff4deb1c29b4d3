import SnapAnalysis
import SnapModel
import SnapStore

extension Run {
  package enum BaselineUse: Sendable {
    case apply, ignore, write
  }

  /// Nil where every finding counts. A test process leaves the baseline to the command that started it.
  static func baseline(of project: Project, options: Options, isInsideTests: Bool) throws(InputError) -> Baseline? {
    guard options.lints, !isInsideTests, options.baseline != .ignore else { return nil }
    guard options.baseline == .write else { return try BaselineFile.read(in: project).map(Baseline.init) }
    do {
      return Baseline(try BaselineFile.read(in: project) ?? [])
    } catch {
      // Writing it anew is how a merge conflict in it is settled. Only a part of the project would lose entries.
      guard options.coversProject else { throw error }
      return Baseline([])
    }
  }

  func applyBaseline(to result: inout SnapshotResult) {
    guard result.status != .error, let known = baseline?.excuse(&result) else { return }
    guard options.baseline == .apply else {
      result.findings = nil
      return
    }
    // An entry has one wording for all its variants.
    notices += known.map { Notice(.knownFinding, caseTitle: $0.caseTitle, "\($0.message) [\($0.rule)]") }
    guard result.status == .passed, result.findings == nil, result.images != nil else { return }
    // The picture was left only for the report to outline those findings on.
    try? checker.results.clear(result.name)
    result.images = nil
  }

  /// Writes the baseline if that was asked, and else notes its entries that are mended.
  func settleBaseline() throws(InputError) {
    guard let baseline else { return }
    let hasGaps = hasErrors || !skippedTests.isEmpty || results.contains { $0.status == .error }
    let isComplete = options.coversProject && !hasGaps
    if options.baseline == .write {
      guard results.contains(where: { $0.status != .error }) else { return }
      writtenFindings = try BaselineFile.write(baseline.renewed(afterCompleteRun: isComplete), in: project)
      return
    }
    let mended = baseline.mended(afterCompleteRun: isComplete)
    let ruled = mended.filter { entry in
      LintRule(rawValue: entry.rule).map { project.lint.severities[$0] != .off } ?? true
    }
    for group in ruled.byFinding {
      let message = "\(group[0].message) [\(group[0].rule)], in \(Wording.list(group.map(\.variant)))"
      notices.append(
        Notice(.mendedFinding, caseTitle: group[0].caseTitle, message, at: SourceLocation(file: BaselineFile.name)))
    }
  }
}

extension Run.Options {
  fileprivate var coversProject: Bool { paths == nil && selection.isWhole && selection.shard == nil }
}
