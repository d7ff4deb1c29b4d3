import SnapRunner
import SnapStore

/// Everything that is told or written once a run, or a merge of runs, has finished.
struct Conclusion {
  let run: RunResults
  let project: Project
  let invocation: Invocation

  func publish() -> ExitStatus {
    RunPrinter(run: run, project: project, invocation: invocation).print()
    return run.exitStatus
  }
}
