import SnapFiles
import SnapModel
import SnapReport
import SnapStore
import XCTest

final class CIReportTests: XCTestCase {
  private func result(_ name: String, _ status: SnapshotResult.Status, _ message: String? = nil) -> SnapshotResult {
    let location = SourceLocation(file: "a,b.yaml", line: 3)
    let origin = SnapshotOrigin(suite: "login", case: name, variant: VariantLabel([.device: "se"]), location: location)
    return SnapshotResult(origin, status: status, message: message)
  }

  private func finished(_ results: [SnapshotResult], errors: [InputError] = []) -> RunResults {
    var record = RunRecord(mode: .verify)
    record.errors = errors
    return RunResults(record: record, results: results)
  }

  func testJUnitHasACaseForEachSnapshotAndEachErrorOutsideThem() {
    let results = [result("a", .passed), result("b", .changed, "1 < 2\u{1B}\u{FFFF}"), result("c", .error, "bad")]
    let report = JUnitReport(
      finished(results, errors: [InputError("no file")]), images: ResultsFolder(Folder(path: "/out", label: "out")))
    XCTAssertEqual(
      report.text,
      #"""
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites name="tempura-snap" tests="4" failures="1" errors="2">
        <testsuite name="login" tests="3" failures="1" errors="1">
          <testcase classname="login" name="a/se_portrait" file="a,b.yaml"/>
          <testcase classname="login" name="b/se_portrait" file="a,b.yaml">
            <failure message="1 &#60; 2\u{1B}\u{FFFF}">1 &#60; 2\u{1B}\u{FFFF}</failure>
          </testcase>
          <testcase classname="login" name="c/se_portrait" file="a,b.yaml">
            <error message="bad">bad</error>
          </testcase>
        </testsuite>
        <testsuite name="tempura-snap" tests="1" failures="0" errors="1">
          <testcase classname="tempura-snap" name="error 1">
            <error message="no file">no file</error>
          </testcase>
        </testsuite>
      </testsuites>

      """#)
  }

  func testAnAnnotationEscapesItsPropertiesAndItsMessage() {
    let report = GitHubReport(finished([result("a", .passed), result("b", .changed, "5%\n::stop::")]))
    XCTAssertEqual(
      report.annotations { "ios/" + $0 },
      [
        "::error file=ios/a%2Cb.yaml,line=3,title=`login/b` changed%2C in 1 snapshot::5%25%0A::stop::%0Alogin/b/se_portrait"
      ])
  }

  func testTheSummaryOfAHugeRunStaysWithinGitHubsLimit() {
    let message = String(repeating: "|", count: 2000)
    let summary = MarkdownSummary(finished((0..<500).map { result("c\($0)", .changed, message) }), headline: "Run").text
    XCTAssertLessThan(summary.utf8.count, 1 << 20)
    XCTAssertTrue(summary.hasSuffix("… and 450 more.\n\n"))
    XCTAssertFalse(summary.contains("||"))
  }

  func testTheSummaryShowsNamesAsCodeAndMakesNoLinkOrMention() {
    let message = "`@team` said \"</code>[a](b)\" at www.example.com"
    let summary = MarkdownSummary(finished([result("b", .changed, message)]), headline: "Run").text
    let expected =
      "<code>&#64;team</code> said <code>\"&#60;/code&#62;&#91;a&#93;&#40;b&#41;\"</code> at www&#46;example.com"
    XCTAssertTrue(summary.contains(expected), summary)
  }
}
