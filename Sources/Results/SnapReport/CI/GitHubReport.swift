import SnapModel
import SnapStore

/// A run as GitHub Actions shows one.
package struct GitHubReport {
  private let problems: [Problem]

  /// GitHub keeps this many errors for a step, and as many warnings.
  private static let mostAnnotations: Int = 10
  /// It refuses a summary over 1 MiB.
  private static let mostProblems: Int = 50
  private static let mostLines: Int = 10
  private static let longestLine: Int = 300

  package init(_ run: RunResults) {
    problems = Problem.all(in: run)
  }

  /// Workflow commands, one a line. `path` gives the path in the repository of a file of the project.
  package func annotations(path: (String) -> String) -> [String] {
    let (errors, warnings) = (problems.filter(\.isError), problems.filter { !$0.isError })
    return (Self.fitted(errors, noun: "error") + Self.fitted(warnings, noun: "warning")).map { problem in
      let properties: [(name: String, value: String?)] = [
        ("file", problem.location.map { path($0.file) }), ("line", problem.location?.line.map(String.init)),
        ("title", Self.shortened(problem.title)),
      ]
      let list = properties.compactMap { name, value in
        value.map { "\(name)=\($0.escapedForWorkflow(isProperty: true))" }
      }
      let message = Self.lines(of: problem).joined(separator: "\n").escapedForWorkflow()
      return "::\(problem.isError ? "error" : "warning") \(list.joined(separator: ","))::\(message)"
    }
  }

  /// Markdown for the step's summary.
  package func summary(headline: String) -> String {
    var lines = ["### " + headline.escapedForMarkdown, ""]
    if !problems.isEmpty { lines += ["| | What | Why |", "|---|---|---|"] }
    for problem in problems.prefix(Self.mostProblems) {
      let title = Self.shortened(problem.title).escapedForMarkdown
      let reasons = Self.lines(of: problem).map(\.escapedForMarkdown).joined(separator: "<br>")
      lines.append("| \(problem.isError ? ":x:" : ":warning:") | \(title) | \(reasons) |")
    }
    if problems.count > Self.mostProblems { lines += ["", "… and \(problems.count - Self.mostProblems) more."] }
    return lines.joined(separator: "\n") + "\n\n"
  }

  /// The last annotation that GitHub keeps tells of the rest.
  private static func fitted(_ problems: [Problem], noun: String) -> [Problem] {
    guard problems.count > mostAnnotations else { return problems }
    let shown = problems.prefix(mostAnnotations - 1)
    let rest = Problem(
      isError: problems[0].isError, title: Wording.count(problems.count - shown.count, "more " + noun),
      lines: ["GitHub shows only \(mostAnnotations). The step's summary and log have the others."])
    return shown + [rest]
  }

  private static func lines(of problem: Problem) -> [String] {
    problem.lines.prefix(mostLines).map(shortened) + (problem.lines.count > mostLines ? ["…"] : [])
  }

  private static func shortened(_ line: String) -> String {
    let start = line.unicodeScalars.prefix(longestLine)
    return start.endIndex == line.endIndex ? line : String(start) + "…"
  }
}
