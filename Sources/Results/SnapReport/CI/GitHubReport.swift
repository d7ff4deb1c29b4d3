import SnapModel
import SnapStore

/// A run as the annotations of GitHub Actions.
package struct GitHubReport {
  private let problems: [Problem]

  /// GitHub keeps this many errors for a step, and as many warnings.
  private static let mostAnnotations: Int = 10

  package init(_ run: RunResults) {
    problems = Problem.all(in: run)
  }

  /// Workflow commands, one a line. `path` gives the path in the repository of a file of the project.
  package func annotations(path: (String) -> String) -> [String] {
    let (errors, warnings) = (problems.filter(\.isError), problems.filter { !$0.isError })
    return (Self.fitted(errors, noun: "error") + Self.fitted(warnings, noun: "warning")).map { problem in
      let properties: [(name: String, value: String?)] = [
        ("file", problem.location.map { path($0.file) }), ("line", problem.location?.line.map(String.init)),
        ("title", problem.shortTitle),
      ]
      let list = properties.compactMap { name, value in
        value.map { "\(name)=\($0.escapedForWorkflow(isProperty: true))" }
      }
      let message = (problem.shortLines + problem.examples).joined(separator: "\n").escapedForWorkflow()
      return "::\(problem.isError ? "error" : "warning") \(list.joined(separator: ","))::\(message)"
    }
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
}
