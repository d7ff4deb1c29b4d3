import SnapModel
import SnapStore

/// A run as a Markdown table with a row for each cause, for a job's summary or a comment.
package struct MarkdownSummary {
  package let text: String

  private static let mostProblems: Int = 50
  /// GitHub refuses a summary over 1 MiB, and GitLab a comment over a million characters.
  private static let mostBytes: Int = 900_000

  package init(_ run: RunResults, headline: String) {
    let problems = Problem.all(in: run)
    var (rows, size): ([String], Int) = ([], 0)
    for problem in problems.prefix(Self.mostProblems) {
      let row = Self.row(of: problem)
      size += row.utf8.count
      if size > Self.mostBytes { break }
      rows.append(row)
    }
    var lines = ["### " + headline.escapedForMarkdown, ""]
    if !rows.isEmpty { lines += ["| | What | Why | Where |", "|---|---|---|---|"] + rows }
    if rows.count < problems.count { lines += ["", "… and \(problems.count - rows.count) more."] }
    text = lines.joined(separator: "\n") + "\n\n"
  }

  private static func row(of problem: Problem) -> String {
    let flag = problem.cause.map { ["Cause: " + code($0)] } ?? []
    let places = problem.examples.isEmpty ? problem.location.map { [$0.description] } ?? [] : problem.examples
    let cells = [
      [problem.isError ? ":x:" : ":warning:"], [sentence(problem.shortTitle)] + flag, problem.shortLines.map(sentence),
      places.map { $0.hasPrefix("… and") ? $0.escapedForMarkdown : code($0) },
    ]
    return "| " + cells.map { $0.joined(separator: "<br>") }.joined(separator: " | ") + " |"
  }

  /// Names and quoted texts become code, where neither service looks for mentions or references.
  private static func sentence(_ text: String) -> String {
    var (result, rest) = ("", text.unicodeScalars[...])
    while let start = rest.firstIndex(where: { $0 == "`" || $0 == "\"" }),
      let end = rest[rest.index(after: start)...].firstIndex(of: rest[start])
    {
      let quoted = rest[start] == "`" ? rest[rest.index(after: start)..<end] : rest[start...end]
      result += String(rest[..<start]).escapedForMarkdown + code(String(quoted))
      rest = rest[rest.index(after: end)...]
    }
    return result + String(rest).escapedForMarkdown
  }

  private static func code(_ text: String) -> String { "<code>\(text.escapedForMarkdown)</code>" }
}
