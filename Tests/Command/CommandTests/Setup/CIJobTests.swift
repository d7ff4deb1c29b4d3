import TestSupport
import XCTest

/// The files that `init --ci` writes.
final class CIJobTests: XCTestCase {
  private func repository() throws -> TestProject {
    let project = try TestProject(settings: nil)
    try project.start(["git", "init", "--quiet"]).wait().expect(0)
    try project.write("view: {type: view}", to: "ios app/Fixtures/a.snap.yaml")
    return project
  }

  func testTheJobGoesToTheRepositorysRootAndIsThenTheTeams() throws {
    let project = try repository()
    try project.run("init", "--ci", "github", in: "ios app").expect(
      0, saying: "Set the CI variable TEMPURA_SNAP_RELEASE")
    XCTAssertEqual(
      project.files(in: ".github"),
      ["actions/tempura-snap/action.yml", "actions/tempura-snap/job", "workflows/snapshots.yml"])
    XCTAssertTrue(try project.text(".github/workflows/snapshots.yml").contains("directory: \"ios app\""))

    for file in [".github/workflows/snapshots.yml", ".github/actions/tempura-snap/job"] {
      try project.write("#", to: file)
    }
    try project.write("paths: [Fixtures]", to: "ios app/tempura-snap.yaml")
    try project.run("init", "ios app", "--ci", "github").expect(0, saying: "kept")
    XCTAssertEqual(try project.text(".github/workflows/snapshots.yml"), "#")
    XCTAssertEqual(try project.text("ios app/tempura-snap.yaml"), "paths: [Fixtures]")
    XCTAssertTrue(try project.text(".github/actions/tempura-snap/job").hasPrefix("#!"))
  }

  func testGitLabsJobIsIncludedWithoutEditingAPipeline() throws {
    let project = try repository()
    try project.run("init", "--ci", "gitlab", "--release", "Vendor/a b.deb").expect(0)
    XCTAssertEqual(try project.text(".gitlab-ci.yml"), "include:\n  - local: .gitlab/snapshots.yml\n")
    XCTAssertEqual(project.files(in: ".gitlab"), ["snapshots.yml", "tempura-snap/gitlab.yml", "tempura-snap/job"])
    XCTAssertTrue(try project.text(".gitlab/snapshots.yml").hasSuffix("TEMPURA_SNAP_RELEASE: \"Vendor/a b.deb\"\n"))

    let other = try repository()
    try other.write("build: {script: make}", to: ".gitlab-ci.yml")
    try other.run("init", "--ci", "gitlab").expect(0, saying: "Add `- local: .gitlab/snapshots.yml`")
    XCTAssertEqual(try other.text(".gitlab-ci.yml"), "build: {script: make}")
  }

  func testARefusalWritesNothing() throws {
    let project = try repository()
    try project.run("init", "--ci", "github", "--release", "${{ secrets.A }}").expect(2, saying: "dollar sign")
    try project.run("init", "--release", "a.deb").expect(2, saying: "needs --ci")
    XCTAssertFalse(project.exists("tempura-snap.yaml") || project.exists(".github"))
  }

  func testTheActionSetsOnlyWhatTheScriptReadsAndExpandsNothingIntoAShell() throws {
    let action = try String(contentsOfFile: Repository.path("ci/action.yml"), encoding: .utf8)
    let script = try String(contentsOfFile: Repository.path("ci/job"), encoding: .utf8)
    let names = Set(action.matches(of: /(TEMPURA_SNAP_\w+):/).map { String($0.1) })
    XCTAssertEqual(names.filter { !script.contains("${\($0):-") }, ["TEMPURA_SNAP_COMMAND"])
    let commands = action.split(separator: "\n").filter { $0.contains("run:") || $0.contains("bash \"") }
    XCTAssertEqual(commands.map { $0.contains("${{") }, [false, false, false, false])
  }

  func testActionlintPassesTheJobTheActionAndTheManualsWorkflow() throws {
    let project = try repository()
    try XCTSkipIf(try project.shell("command -v actionlint").status != 0, "actionlint is not installed")
    try project.write("*.png filter=lfs", to: ".gitattributes")
    try project.run("init", "ios app", "--ci", "github").expect(0)
    let manual = try String(contentsOfFile: Repository.path("docs/ci.md"), encoding: .utf8)
    let example = try XCTUnwrap(manual.matches(of: /(?s)```yaml\n(name: .*?)```/).last)
    try project.write(String(example.1), to: ".github/workflows/shards.yml")
    // actionlint checks a workflow's steps and not an action's, so the action is given to it as a workflow.
    let action = try project.text(".github/actions/tempura-snap/action.yml")
    let inputs = action.matches(of: /\n  (\w+):\n    description/).map { "\($0.1): {type: string}" }
    let steps = try XCTUnwrap(action.firstRange(of: "  steps:\n"))
    let job = action[steps.lowerBound...].split(separator: "\n").map { "  \($0)\n" }.joined()
    let trigger = "on: {workflow_call: {inputs: {\(inputs.joined(separator: ", "))}}}\n"
    try project.write(trigger + "jobs:\n  a:\n    runs-on: ubuntu-latest\n" + job, to: ".github/workflows/action.yml")
    try project.shell("actionlint && shellcheck .github/actions/tempura-snap/job").expect(0)
  }
}
