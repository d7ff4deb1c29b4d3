import Foundation
import SnapFiles
import SnapModel
import SnapReport
import SnapRunner
import SnapStore

/// Annotates the pull request and adds to the step's summary.
struct GitHubActions {
  private let project: Project

  /// Nil anywhere but under GitHub Actions.
  init?(project: Project) {
    guard Console.variable("GITHUB_ACTIONS") == "true" else { return nil }
    self.project = project
  }

  /// The runner reads commands from either stream.
  func publish(_ run: RunResults, headline: String, to console: Console) throws(InputError) {
    let report = GitHubReport(run)
    let repository = Console.variable("GITHUB_WORKSPACE").flatMap(FilePath.resolved) ?? project.root
    let annotations = report.annotations { FilePath.relative(project.path($0), to: repository) }
    console.control(annotations.map { $0 + "\n" }.joined())
    guard let path = Console.variable("GITHUB_STEP_SUMMARY") else { return }
    if let file = fopen(path, "a") {
      let isWritten = fputs(MarkdownSummary(run, headline: headline).text, file) >= 0
      if fclose(file) == 0, isWritten { return }
    }
    throw InputError(
      "cannot add to the step's summary: \(String(cString: strerror(errno)))", at: SourceLocation(file: path))
  }
}
