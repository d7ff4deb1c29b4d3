import Foundation
import SnapBuild
import SnapCases
import SnapModel
import SnapRunner
import SnapStore

/// `record`, `verify`, `lint`, `render`, `layout` and `list`, which differ only in what becomes of each capture.
@MainActor struct RunCommand {
  private let invocation: Invocation
  private let project: Project
  private let options: Run.Options

  init(_ invocation: Invocation, mode: RunMode) throws(InputError) {
    self.invocation = invocation
    project = try invocation.project()
    options = try invocation.runOptions(mode, in: project)
    if mode == .verify { _ = try RecordSwitch(environment: ProcessInfo.processInfo.environment).mode() }
  }

  func run() throws(InputError) -> ExitStatus {
    let run = try Run(project, options: options)
    let plan = Plan(of: options.paths, in: project, selection: options.selection)
    var progress = ProgressBar(total: plan.jobs.reduce(0) { $0 + $1.outputs.count })
    run.onResult = { progress.advance(failed: $0.isFailure) }
    Interruption.listen()
    run.execute(plan) { Interruption.isRequested }
    Interruption.stopListening()
    progress.clear()
    if Interruption.isRequested {
      Console.errors.line("Interrupted after \(Wording.count(run.results.count, "snapshot")).")
      return .interrupted
    }
    var summary: [String] = []
    run.includeSwiftTests { request in
      let phases = PhaseLine()
      defer { phases.clear() }
      let outcome = SwiftTests.run(request, progress: phases.progress)
      summary = outcome.summary
      return outcome.errors
    }
    defer { Console.errors.lines(summary) }
    // A small project may leave a shard with nothing to do.
    let mayBeEmpty = options.selection.shard != nil && (plan.matchCount > 0 || project.swift != nil)
    if run.results.isEmpty, !mayBeEmpty, !run.hasErrors { run.report(nothingSelected(from: plan)) }
    return Conclusion(run: run.finish(), project: project, invocation: invocation).publish()
  }

  private func nothingSelected(from plan: Plan) -> InputError {
    if let filter = options.selection.filters.first, !plan.claimed.isEmpty || project.swift != nil {
      let example = plan.claimed.min().map { ", such as \($0)" } ?? ""
      return InputError("no snapshot matches '\(filter.pattern)'; a filter matches a name from its start\(example)")
    }
    let places = (options.paths ?? project.paths ?? [project.path(Project.defaultPath)]).map(project.label)
    return InputError(
      "no snapshots were found in \(places.joined(separator: ", ")); "
        + "name a case file, storyboard, XIB or folder, or run `tempura-snap init`")
  }
}

extension Plan {
  /// Loads every file under `paths`, or under the project's own.
  @MainActor init(of paths: [String]?, in project: Project, selection: Selection) {
    let search = SourceSearch(paths ?? project.defaultPaths, in: project)
    let files = search.files.map { $0.kind == .caseFile ? CaseFile.load($0) : InterfaceBuilderCases.load($0) }
    self.init(files, errors: search.errors, under: paths, in: project, selection: selection)
  }
}
