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
    let printer = RunPrinter(run: run, project: project, invocation: invocation)
    printer.print()
    if let page, !invocation.wantsJSON, run.record.mode == .render || run.results.contains(where: { $0.images != nil })
    {
      Console.output.line("Open \(project.resultsFolder.folder.label(of: page)) to see them.")
    }
    guard run.record.mode == .verify || run.record.mode == .lint else { return run.exitStatus }
    do {
      try GitHubActions(project: project)?.publish(
        run, headline: "\(Tool.name) \(invocation.command.rawValue), \(printer.tally)",
        to: invocation.wantsJSON ? .errors : .output)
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
      let page = ReportPage(run, references: references, acceptCommand: invocation.acceptCommand)
      try folder.write(page.bytes, to: ReportPage.file)
      return ReportPage.file
    case .render where !run.results.isEmpty:
      try folder.write(GalleryPage(run).bytes, to: GalleryPage.file)
      return GalleryPage.file
    case .record:
      // It would show failures that are settled, and whose images have gone.
      try folder.remove(ReportPage.file)
      return nil
    case .render, .layout, .lint, .list: return nil
    }
  }

  private func writeJUnit(of run: RunResults) throws(InputError) {
    guard let path = invocation[.junit].map(Invocation.path) else { return }
    let text = JUnitReport(run, images: project.resultsFolder).text
    try NamedOutput(path, from: project.root).write(Array(text.utf8))
  }
}
