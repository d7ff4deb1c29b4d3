import SnapAnalysis
import SnapModel
import SnapStore

/// Tells of changed and missing snapshots, one entry a cause.
struct FailurePrinter {
  private let causes: CauseList
  private let results: ResultsFolder
  private let invocation: Invocation

  private static let mostAlike: Int = 4

  init(_ causes: CauseList, results: ResultsFolder, invocation: Invocation) {
    self.causes = causes
    self.results = results
    self.invocation = invocation
  }

  private var isVerbose: Bool { invocation.has(.verbose) }

  func print() {
    let groups = causes.groups.filter { $0.status != .error }
    var explained: Set<SnapshotName> = []
    for (number, group) in groups.enumerated() {
      Console.output.line("cause \(number + 1)/\(groups.count)", .bold, group.headline)
      let details = group.shortDetails(atMost: isVerbose ? .max : 4)
      Console.output.lines(details.map { "  " + $0 })
      // One snapshot stands for them all, and none is explained twice.
      let shown = group.snapshots.prefix(isVerbose ? .max : 1).filter { explained.insert($0.name).inserted }
      for result in shown.dropLast() { print(rows: explain(result, without: []) + [acceptRow(for: result)]) }
      var rows = shown.last.map { explain($0, without: isVerbose ? [] : [group.title] + details) } ?? []
      if isVerbose, group.snapshots.count > 1, let last = shown.last { rows.append(acceptRow(for: last)) }
      rows += nameRows(of: group, apartFrom: Set(shown.map(\.name)))
      let command = invocation.followUp("accept", "--cause", group.id)
      let isAlone = group.snapshots.count == 1 && causes.groups(of: group.snapshots[0].name).count == 1
      rows.append(isAlone ? acceptRow(for: group.snapshots[0]) : [isVerbose ? "accept all:" : "accept:", command])
      if group.kind == "constraint", let location = group.location { rows.insert(["source:", "\(location)"], at: 0) }
      print(rows: rows)
    }
  }

  /// Prints what changed, less the lines that were `said` already, and returns the rows that name its images.
  private func explain(_ result: SnapshotResult, without said: [String]) -> [[String]] {
    Console.output.line(result.status.rawValue, .red, "\(result.name): \(result.message ?? "")")
    let lines = result.explanation.lines(atMost: isVerbose ? .max : 8)
    Console.output.lines(lines.filter { !said.contains($0) }.map { "  " + $0 })
    for line in result.status == .changed ? result.patchLines(atMost: isVerbose ? .max : 40) : [] {
      Console.output.line("  " + line, style: line.hasPrefix("+") ? .green : line.hasPrefix("-") ? .red : nil)
    }
    return SnapshotResult.Image.allCases.compactMap { image in
      results.label(of: image, in: result).map { [image.rawValue + ":", $0] }
    }
  }

  private func nameRows(of group: CauseGroup, apartFrom shown: Set<SnapshotName>) -> [[String]] {
    let others = group.snapshots.filter { !shown.contains($0.name) }
    let listed = others.prefix(isVerbose ? .max : Self.mostAlike)
    let heading = shown.isEmpty ? "in:" : "likewise:"
    let rest = others.count > listed.count ? [["", "… and \(others.count - listed.count) more"]] : []
    return listed.enumerated().map { [$0 == 0 ? heading : "", $1.name.description] } + rest
  }

  private func acceptRow(for result: SnapshotResult) -> [String] {
    ["accept:", invocation.acceptCommand(for: result.name)]
  }

  private func print(rows: [[String]]) {
    Console.output.lines(Wording.table(rows).map { "  " + $0 } + [""])
  }
}
