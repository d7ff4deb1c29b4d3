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
    // The process ends with the run, and freeing its plan first would only take time.
    _ = Unmanaged.passRetained(run)
    let plan = Plan(for: run)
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
    if run.results.isEmpty, !mayBeEmpty, !run.hasErrors, let error = nothingSelected(from: plan, notices: run.notices) {
      run.report(error)
    }
    let status = Conclusion(run: run.finish(), project: project, invocation: invocation).publish()
    if let count = run.writtenFindings {
      (invocation.wantsJSON ? Console.errors : .output).line(
        "wrote", .green, "\(BaselineFile.name), with \(Wording.count(count, "finding")). Commit it: only new ones fail."
      )
    }
    return status
  }

  /// Nil if all that was selected is blank, which the run says. A repeat is unchecked unless its twin is taken.
  private func nothingSelected(from plan: Plan, notices: [Notice]) -> InputError? {
    if let repeated = notices.first(where: { $0.code == .repeatedScene }) {
      return InputError("\(repeated.caseTitle) is \(repeated.message)", at: repeated.location)
    }
    if !notices.isEmpty { return nil }
    if let filter = options.selection.filters.first, !plan.claimed.isEmpty || project.swift != nil {
      let example = plan.claimed.min().map { ", such as \($0)" } ?? ""
      return InputError("no snapshot matches '\(filter.pattern)'; a filter matches a name from its start\(example)")
    }
    if !options.selection.tests.isEmpty { return InputError("the chosen tests take no snapshot") }
    let places = (options.paths ?? project.paths ?? [project.path(Project.defaultPath)]).map(project.label)
    return InputError(
      "no snapshots were found in \(places.joined(separator: ", ")); "
        + "name a case file, storyboard, XIB or folder, or run `tempura-snap init`")
  }
}

extension Plan {
  /// Loads every file under `paths`, or under the project's own.
  @MainActor init(
    of paths: [String]?, in project: Project, selection: Selection, omitting: ([Job]) -> Set<SnapshotName> = { _ in [] }
  ) {
    let search = SourceSearch(paths ?? project.defaultPaths, in: project)
    let files = search.files.map { file in
      file.kind == .caseFile
        ? CaseFile.load(file) : InterfaceBuilderCases.load(file, readableNames: project.storyboards.readableNames)
    }
    self.init(files, errors: search.errors, under: paths, in: project, selection: selection, omitting: omitting)
  }

  /// Without the blank and repeated scenes that the project skips, of which the run is told.
  @MainActor init(for run: Run) {
    guard run.options.selection.tests.isEmpty else {
      self.init([], in: run.project, selection: run.options.selection)
      return
    }
    let survey = SceneSurvey(for: run)
    self.init(of: run.options.paths, in: run.project, selection: run.options.selection) { survey.omissions(among: $0) }
    run.notices += survey.notices
  }
}
