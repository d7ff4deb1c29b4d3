import SnapAnalysis
import SnapModel
import SnapStore

struct AcceptCommand {
  private struct Outcome: Encodable {
    var accepted: [String] = []
    /// The snapshots that also have a cause that is not accepted yet.
    var waiting: [SnapshotName]?
  }

  private let invocation: Invocation
  private let pending: PendingFailures

  init(_ invocation: Invocation) throws(InputError) {
    self.invocation = invocation
    pending = try PendingFailures(invocation)
  }

  func run() -> ExitStatus {
    var (outcome, errors, awaited): (Outcome, [InputError], [CauseGroup]) = (Outcome(), [], [])
    let isDryRun = invocation.has(.dryRun)
    for failure in pending.failures {
      do {
        let others = invocation.has(.cause) ? try pending.approve(pending.groups, of: failure, isDryRun: isDryRun) : []
        guard others.isEmpty else {
          outcome.waiting = (outcome.waiting ?? []) + [failure.result.name]
          awaited += others
          continue
        }
        try pending.acceptance.accept(failure, force: invocation.has(.force), isDryRun: isDryRun)
        outcome.accepted.append(failure.references.label(of: failure.result.name))
      } catch {
        Console.errors.error(error)
        errors.append(error)
      }
    }
    if invocation.wantsJSON {
      JSONOutput.print(outcome, errors: errors)
    } else if pending.failures.isEmpty {
      Console.output.line("There is nothing to accept.")
    } else {
      for file in outcome.accepted { Console.output.line(isDryRun ? "would accept" : "accepted", .green, file) }
      for alike in awaited.grouped(by: \.id) { tell(of: alike[0], holdingBack: alike.count) }
    }
    return errors.isEmpty ? .success : .error
  }

  private func tell(of group: CauseGroup, holdingBack count: Int) {
    Console.output.line("waiting", .yellow, "\(Wording.count(count, "snapshot")) with another cause: \(group.title)")
    let from = invocation.words { $0 == .from }.map { " " + Wording.shellWord($0) }.joined()
    Console.output.line("  accept:  " + invocation.followUp("accept", "--cause", group.id) + from)
  }
}
