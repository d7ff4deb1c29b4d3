import SnapAnalysis
import SnapModel
import SnapRunner
import SnapStore

/// Tells which scenes a run left out, and what became of the baseline's findings.
struct NoticeList {
  let run: RunResults
  let isVerbose: Bool

  private static let mostMended: Int = 20

  private var knownFindingCount: Int { notices(.knownFinding).count }

  func print() {
    printScenes()
    let mended = notices(.mendedFinding)
    let shown = mended.prefix(isVerbose ? .max : Self.mostMended)
    for notice in shown { Console.output.line("mended", .green, "\(notice.caseTitle): \(notice.message)") }
    if shown.count < mended.count { Console.output.line("… and \(mended.count - shown.count) more", style: .dim) }
    if !mended.isEmpty {
      Console.output.line(
        "Run `\(Tool.name) lint --write-baseline` to drop them, so that they cannot come back unseen.")
    }
    guard knownFindingCount > 0 else { return }
    Console.output.line(
      "\(Wording.count(knownFindingCount, "known finding")) in \(BaselineFile.name); --no-baseline shows them.",
      style: .dim)
  }

  /// In full when recording, which is when a team decides what it checks.
  private func printScenes() {
    let (blank, repeated) = (notices(.blankScene), notices(.repeatedScene))
    if isVerbose || run.record.mode == .record {
      for group in blank.grouped(by: \.message) {
        Console.output.line("blank", .yellow, "\(Wording.count(group.count, "scene")), \(group[0].message)")
        Console.output.lines(group.map { "  " + $0.caseTitle })
      }
    } else if !blank.isEmpty {
      Console.output.line(
        "Blank until the app's code runs: \(Wording.count(blank.count, "scene")); --verbose lists them.", style: .dim)
    }
    if isVerbose {
      for notice in repeated { Console.output.line("repeat", .dim, "\(notice.caseTitle): \(notice.message)") }
    } else if !repeated.isEmpty {
      Console.output.line(
        "The same picture as another of their file: \(Wording.count(repeated.count, "scene")); --verbose lists them.",
        style: .dim)
    }
  }

  private func notices(_ code: Notice.Code) -> [Notice] {
    (run.record.notices ?? []).filter { $0.code == code }
  }
}
