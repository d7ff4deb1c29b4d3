import SnapFiles
import SnapModel
import SnapReport
import SnapRunner
import SnapStore

/// Everything that is told or written once a run, or a merge of runs, has finished.
struct Conclusion {
  let run: RunResults
  let project: Project
  let invocation: Invocation

  func publish() -> ExitStatus {
    var run = run
    var page: String?
    do { page = try writePage() } catch { run.record.errors.append(error) }
    do { try writeJUnit(of: run) } catch { run.record.errors.append(error) }
    do { try writeSummary(of: run) } catch { run.record.errors.append(error) }
    let printer = RunPrinter(run: run, project: project, invocation: invocation)
    printer.print()
    if let page, !invocation.wantsJSON, run.record.mode == .render || run.results.contains(where: { $0.images != nil })
    {
      Console.output.line("Open \(project.resultsFolder.folder.label(of: page)) to see them.")
    }
    guard run.record.mode == .verify || run.record.mode == .lint else { return run.exitStatus }
    do {
      try GitHubActions(project: project)?.publish(
        run, headline: headline(of: run), to: invocation.wantsJSON ? .errors : .output)
    } catch {
      Console.errors.error(error)
      return .error
    }
    return run.exitStatus
  }

  /// Returns the page's file, if this kind of run has one.
  private func writePage() throws(InputError) -> String? {
    let folder = project.resultsFolder.folder
    switch run.record.mode {
    case .verify:
      let references = FilePath.relative(project.snapshots, to: folder.path)
      let page = ReportPage(run, references: references, accepting: accepting)
      try page.write(in: folder, references: project.referenceFolder)
      return ReportPage.file
    case .render where !run.results.isEmpty:
      try folder.write(GalleryPage(run).bytes, to: GalleryPage.file)
      return GalleryPage.file
    case .record:
      // It would show failures that are settled, and whose images have gone.
      try ReportPage.remove(from: folder)
      return nil
    case .render, .layout, .lint, .list: return nil
    }
  }

  private var accepting: ReportPage.Accepting {
    let words = [Tool.name, Command.accept.rawValue] + invocation.words { $0 == .snapshots }
    return ReportPage.Accepting(
      command: invocation.followUp("accept"), commandElsewhere: words.map(Wording.shellWord).joined(separator: " "),
      folder: project.resultsFolder.folder.label, isFromCI: Console.variable("CI") != nil,
      isOnlyRun: project.resultsFolder.runners.count == 1)
  }

  private func headline(of run: RunResults) -> String {
    "\(Tool.name) \(invocation.command.rawValue), \(RunPrinter(run: run, project: project, invocation: invocation).tally)"
  }

  private func writeSummary(of run: RunResults) throws(InputError) {
    guard let path = invocation[.summary].map(Invocation.path) else { return }
    let text = MarkdownSummary(run, headline: headline(of: run)).text
    try NamedOutput(path, from: project.root).write(Array(text.utf8))
  }

  private func writeJUnit(of run: RunResults) throws(InputError) {
    guard let path = invocation[.junit].map(Invocation.path) else { return }
    let text = JUnitReport(run, images: project.resultsFolder).text
    try NamedOutput(path, from: project.root).write(Array(text.utf8))
  }
}
