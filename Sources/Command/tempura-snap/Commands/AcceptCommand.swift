import SnapModel
import SnapRunner
import SnapStore

/// The failures that `accept` or `review` was asked about.
struct PendingFailures {
  let project: Project
  let acceptance: Acceptance
  let failures: [Acceptance.Pending]

  init(_ invocation: Invocation) throws(InputError) {
    project = try invocation.project()
    try project.checkFolders()
    let results = ResultsFolder(project.folder(at: invocation[.from].map(Invocation.path) ?? project.output))
    guard try results.latestRecord() != nil else {
      let location = SourceLocation(file: results.folder.label)
      throw InputError("holds no results of a finished run; run `tempura-snap verify` first", at: location)
    }
    acceptance = Acceptance(
      results: results, references: ReferenceStore(project.referenceFolder), projectRoot: project.root)
    var selection = Selection()
    selection.filters = invocation.filters
    failures = try acceptance.pending().filter { selection.passesFilters($0.result.name) }
    if failures.isEmpty, let filter = invocation[.filter] {
      throw InputError("no failure that is still open matches '\(filter)'")
    }
  }
}

struct AcceptCommand {
  private let invocation: Invocation
  private let pending: PendingFailures

  init(_ invocation: Invocation) throws(InputError) {
    self.invocation = invocation
    pending = try PendingFailures(invocation)
  }

  func run() -> ExitStatus {
    var (accepted, errors): ([String], [InputError]) = ([], [])
    for failure in pending.failures {
      do {
        try pending.acceptance.accept(failure, force: invocation.has(.force), isDryRun: invocation.has(.dryRun))
        accepted.append(pending.project.referenceFolder.label(of: failure.result.name.file))
      } catch {
        Console.errors.error(error)
        errors.append(error)
      }
    }
    if invocation.wantsJSON {
      JSONOutput.print(["accepted": accepted], errors: errors)
    } else if pending.failures.isEmpty {
      Console.output.line("There is nothing to accept.")
    } else {
      for file in accepted { Console.output.line(invocation.has(.dryRun) ? "would accept" : "accepted", .green, file) }
    }
    return errors.isEmpty ? .success : .error
  }
}
