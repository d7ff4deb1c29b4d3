import SnapAnalysis
import SnapStore

/// A run as JUnit XML: a test case for each snapshot, and one for each problem outside them.
package struct JUnitReport {
  private struct TestCase {
    enum Outcome: String { case passed, failure, error }

    var suite: String
    var name: String
    var outcome: Outcome
    var file: String?
    var lines: [String]
    var output: [String] = []
    var causes: [String] = []
  }

  private let cases: [TestCase]

  package init(_ run: RunResults, images: ResultsFolder) {
    let others = Problem.ofRun(run).filter(\.isError).enumerated().map { index, problem in
      let isError = index < run.record.errors.count
      return TestCase(
        suite: "tempura-snap", name: isError ? "error \(index + 1)" : "orphans", outcome: isError ? .error : .failure,
        file: problem.location?.file, lines: problem.lines)
    }
    let causes = CauseList(run.results)
    cases = run.results.map { Self.testCase(for: $0, causes: causes.groups(of: $0.name), images: images) } + others
  }

  package var text: String {
    var lines = [
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites name=\"tempura-snap\"\(Self.counts(cases))>",
    ]
    for suite in cases.grouped(by: \.suite) {
      lines.append("  <testsuite name=\"\(suite[0].suite.escapedForXML)\"\(Self.counts(suite))>")
      lines += suite.flatMap(Self.element)
      lines.append("  </testsuite>")
    }
    return (lines + ["</testsuites>", ""]).joined(separator: "\n")
  }

  private static func testCase(for result: SnapshotResult, causes: [CauseGroup], images: ResultsFolder) -> TestCase {
    func findings(areErrors: Bool) -> [String] {
      (result.findings ?? []).filter { $0.isError == areErrors }.map { "\($0.message) [\($0.rule)]" }
    }
    let refusals = result.refusedDiagnostics.map { "\($0.message) [\($0.code.rawValue)]" }
    // Jenkins and GitLab show a file that is named in this way.
    let attachments = SnapshotResult.Image.allCases.reversed().compactMap { images.label(of: $0, in: result) }
      .map { "[[ATTACHMENT|\($0)]]" }
    // The first line is the failure's message, by which CI systems put failures together.
    let titles = result.causes == nil ? [] : causes.map(\.title)
    let heading = titles.isEmpty ? [] : [titles.joined(separator: "; ")]
    let explanation = result.failureLines.filter { !titles.contains($0) }
    return TestCase(
      suite: result.suite, name: "\(result.caseName)/\(result.variant.stem)",
      outcome: result.exitStatus == .success ? .passed : result.exitStatus == .error ? .error : .failure,
      file: result.location?.file, lines: heading + explanation + refusals + findings(areErrors: true),
      output: findings(areErrors: false) + attachments, causes: titles.isEmpty ? [] : causes.map(\.id))
  }

  private static func counts(_ cases: [TestCase]) -> String {
    let (failures, errors) = (cases.count { $0.outcome == .failure }, cases.count { $0.outcome == .error })
    return " tests=\"\(cases.count)\" failures=\"\(failures)\" errors=\"\(errors)\""
  }

  private static func element(for test: TestCase) -> [String] {
    func text(_ lines: [String]) -> String { lines.map(\.escapedForXML).joined(separator: "\n") }
    let file = test.file.map { " file=\"\($0.escapedForXML)\"" } ?? ""
    let start = "    <testcase classname=\"\(test.suite.escapedForXML)\" name=\"\(test.name.escapedForXML)\"\(file)"
    var inner: [String] = []
    if !test.causes.isEmpty {
      let properties = test.causes.map { "        <property name=\"cause\" value=\"\($0.escapedForXML)\"/>" }
      inner += ["      <properties>"] + properties + ["      </properties>"]
    }
    if test.outcome != .passed {
      let (tag, message) = (test.outcome.rawValue, (test.lines.first ?? "").escapedForXML)
      inner.append("      <\(tag) message=\"\(message)\">\(text(test.lines))</\(tag)>")
    }
    if !test.output.isEmpty { inner.append("      <system-out>\(text(test.output))</system-out>") }
    return inner.isEmpty ? [start + "/>"] : [start + ">"] + inner + ["    </testcase>"]
  }
}
