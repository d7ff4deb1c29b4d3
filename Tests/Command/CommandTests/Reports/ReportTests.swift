import Foundation
import FoundationXML
import XCTest

extension TestProject {
  static let markup = "</script><img src=x onerror=alert(1)><!--]]>%0A::error::#?\\e[31m\\n::error::"

  func text(_ path: String) throws -> String { try String(decoding: bytes(path), as: UTF8.self) }

  /// In two devices and two locales: `card` has a new text, which is cut off; `fresh` is new; `still` is as it was.
  static func withEachStatus() throws -> TestProject {
    let devices = "[{name: narrow, size: [200, 300], scale: 1}, {name: wide, size: [300, 300], scale: 1}]"
    let project = try TestProject(settings: "matrix: {devices: \(devices), locales: [en, de]}")
    func writeCard(_ text: String) throws {
      let label = "{type: label, id: title, text: \(text), frame: [10, 250, 60, 20]}"
      try project.write("view: {subviews: [\(label)]}", to: "Fixtures/card.snap.yaml")
    }
    try writeCard("Tea")
    try project.writeBox("still")
    try project.run("record").expect(0)
    try writeCard("Tea and biscuits")
    try project.writeBox("fresh")
    return project
  }

  /// One changed snapshot, with `markup` for its case, its label's id and its label's new text.
  static func withMarkup() throws -> TestProject {
    let project = try TestProject()
    for text in ["Old", markup] {
      let label = "{type: label, id: \"\(markup)\", text: \"\(text)\", frame: [0, 0, 40, 30]}"
      try project.write("view: {subviews: [\(label)]}\ncases: {\"\(markup)\": {}}", to: "Fixtures/a.snap.yaml")
      if text == "Old" { try project.run("record").expect(0) }
    }
    return project
  }
}

final class ReportTests: XCTestCase {
  func testOneEditIsExplainedOnceOnTheTerminalAndForEachSnapshotInJSON() throws {
    let project = try TestProject.withEachStatus()
    let sentence = "label `title`: text changed from \"Tea\" to \"Tea and biscuits\""
    let outcome = try project.run("verify").expect(1, saying: "card/default/wide_portrait_de", "report.html")
    XCTAssertEqual(
      outcome.lines.filter { $0.contains("text changed") },
      ["cause 1/2 \(sentence), in 4 snapshots", "  \(sentence), and is now truncated"])
    let changes = try project.run("verify", "--format", "json").snapshots.compactMap {
      $0["changes"] as? [[String: Any]]
    }
    XCTAssertEqual(
      changes.map { $0.map { [$0["id"] as? String, $0["kind"] as? String] } },
      Array(repeating: [["title", "text"]], count: 4))
  }

  func testARowThatAnInsertionPushesOffTheScreenIsNotCalledRemoved() throws {
    let project = try TestProject(settings: "matrix: {devices: [{name: short, size: [200, 200], scale: 1}]}")
    func write(_ rows: String) throws {
      let section = "{rows: [{each: [\(rows)], text: \"{{ item }}\"}]}"
      try project.write("view: {type: tableView, sections: [\(section)]}", to: "Fixtures/list.snap.yaml")
    }
    func causes(from old: String, to new: String) throws -> [String] {
      try write(old)
      try project.run("record").expect(0)
      try write(new)
      return try project.run("verify").expect(1).lines.filter { $0.hasPrefix("cause ") }
    }
    let (short, long) = ("A, B, C, D, E, F, G", "A, New, B, C, D, E, F, G")
    XCTAssertEqual(try causes(from: short, to: long), ["cause 1/1 tableViewCell \"New\": added, in 1 snapshot"])
    XCTAssertEqual(try causes(from: long, to: short), ["cause 1/1 tableViewCell \"New\": removed, in 1 snapshot"])
    XCTAssertEqual(
      try causes(from: "A, B, C, D", to: "A, B, C"), ["cause 1/1 tableViewCell \"D\": removed, in 1 snapshot"])
  }

  func testMergedShardsGiveTheReportAndJUnitOfOneRun() throws {
    let project = try TestProject.withEachStatus()
    let files = ["snapshot-results/report.html", "junit.xml"]
    func lines() throws -> [[Substring]] { try files.map { try project.text($0).split(separator: "\n") } }
    try project.run("verify", "--lint", "--junit", "junit.xml").expect(1)
    let whole = try lines()
    for file in ["snapshot-results", "junit.xml"] { try project.remove(file) }
    for shard in 1...4 { try project.run("verify", "--lint", "--shard", "\(shard)/4", "--output", "s\(shard)") }
    try project.run("merge", "s1", "s2", "s3", "s4", "--junit", "junit.xml").expect(1)
    XCTAssertTrue(try lines() == whole)
  }

  func testTheReportForgetsFailuresThatAreSettled() throws {
    let project = try TestProject.withEachStatus()
    try project.run("verify").expect(1)
    XCTAssertTrue(try project.text("snapshot-results/report.html").contains("biscuits"))
    try project.run("record").expect(0)
    XCTAssertFalse(project.exists("snapshot-results/report.html"))
    try project.run("verify").expect(0)
    XCTAssertFalse(try project.text("snapshot-results/report.html").contains("biscuits"))
  }

  func testUsersTextStaysTextInJUnitAnnotationsAndTheSummary() throws {
    let project = try TestProject.withMarkup()
    try project.write("Earlier\n", to: "summary.md")
    let environment = [
      "GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md", "GITHUB_WORKSPACE": project.folder[".."].path,
    ]
    let outcome = try project.run("verify", "--lint", "--junit", "junit.xml", environment: environment).expect(1)
    let commands = outcome.lines.filter { $0.drop(while: \.isWhitespace).hasPrefix("::") }
    XCTAssertEqual(commands.count, 2, "one for the change and one for the truncation: \(commands)")
    for command in commands {
      XCTAssertNotNil(
        command.prefixMatch(of: #/::error file=[^/,]+/Fixtures/a.snap.yaml,line=2,title=[^:,]+::label/#), command)
      XCTAssertTrue(command.contains("]]>%250A::error::"), command)
    }
    XCTAssertFalse((outcome.output + outcome.errors).contains("\u{1B}"))

    let junit = try XMLDocument(data: Data(project.bytes("junit.xml")))
    let failures = try junit.nodes(forXPath: "/testsuites/testsuite/testcase/failure")
    XCTAssertEqual(failures.map { $0.stringValue?.contains("</script><img src=x onerror=alert(1)><!--]]>") }, [true])

    let summary = try project.text("summary.md")
    XCTAssertTrue(summary.hasPrefix("Earlier\n### tempura-snap verify, 1 snapshot"), summary)
    XCTAssertEqual(summary.split(separator: "\n").count, 6, summary)
    XCTAssertFalse(summary.replacing(#/<br>|</?code>/#, with: "").contains("<"), summary)

    XCTAssertEqual(try project.run("verify", "--format", "json", environment: environment).statuses, ["changed"])
  }

  func testAJUnitFileThatCannotBeWrittenIsAnError() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("record").expect(0)
    try project.run("verify", "--junit", "Fixtures").expect(2, saying: "cannot write")
  }
}
