import SnapAnalysis
import SnapModel
import SnapStore

/// One thing in a run that needs attention, however many snapshots show it.
struct Problem {
  var isError: Bool = true
  var title: String
  var lines: [String]
  var location: SourceLocation?
  /// Some of the snapshots that show it.
  var examples: [String] = []
  /// What `accept --cause` takes.
  var cause: String?

  private static let mostLines: Int = 10
  private static let longestLine: Int = 300

  var shortTitle: String { Self.shortened(title) }
  var shortLines: [String] {
    lines.prefix(Self.mostLines).map(Self.shortened) + (lines.count > Self.mostLines ? ["…"] : [])
  }

  private static func shortened(_ line: String) -> String {
    let start = line.unicodeScalars.prefix(longestLine)
    return start.endIndex == line.endIndex ? line : String(start) + "…"
  }

  /// Errors first.
  static func all(in run: RunResults) -> [Problem] {
    var problems = ofRun(run)
    let causes = CauseList(run.results)
    problems += causes.groups.map { Problem($0, among: causes) }
    problems += run.results.flatMap(\.refusedDiagnostics).grouped { $0 }.map {
      Problem(title: "unsupported: \($0[0].code.rawValue)", lines: [$0[0].message], location: $0[0].location)
    }
    problems += FindingGroup.all(in: run.results).map {
      Problem(
        isError: $0.finding.isError, title: "\($0.finding.rule): \($0.caseTitle)",
        lines: [$0.finding.message, "in " + $0.variants], location: $0.location)
    }
    return problems.filter(\.isError) + problems.filter { !$0.isError }
  }

  /// Those that belong to no snapshot.
  static func ofRun(_ run: RunResults) -> [Problem] {
    let errors = run.record.errors.map { Problem(title: "error", lines: [$0.description], location: $0.location) }
    if run.orphans.isEmpty { return errors }
    let title = Wording.count(run.orphans.count, "orphaned reference")
    return errors + [Problem(isError: run.record.failsOnOrphans, title: title, lines: run.orphans.map(\.file))]
  }
}

extension Problem {
  private static let mostExamples: Int = 3

  fileprivate init(_ group: CauseGroup, among causes: CauseList) {
    let details = group.shortDetails()
    // The explanation of a snapshot with several causes would tell of the others too.
    let isAlone = causes.groups(of: group.snapshots[0].name).count == 1
    let lines = isAlone ? group.snapshots[0].failureLines : ["each of these has another cause too"]
    let rest = lines.filter { line in line != group.title && !details.contains(where: line.hasPrefix) }
    let others = group.snapshots.count - Self.mostExamples
    let names = group.snapshots.prefix(Self.mostExamples).map(\.name.description)
    self.init(
      title: group.headline, lines: details + rest, location: group.location,
      examples: names + (others > 0 ? ["… and \(others) more"] : []), cause: group.status == .error ? nil : group.id)
  }
}

extension SnapshotResult {
  var failureLines: [String] {
    isFailure ? explanation.lines() + [message ?? status.rawValue] + patchLines() : []
  }

  var refusedDiagnostics: [Diagnostic] {
    refusedCodes.map { codes in (diagnostics ?? []).filter { codes.contains($0.code) } } ?? []
  }
}
