import TestSupport
import XCTest

/// `ci/job`, with releases that wrap the command under test, and an apt that installs into a scratch folder.
final class CIScriptTests: XCTestCase {
  private func project() throws -> TestProject {
    var project = try TestProject(settings: nil)
    try project.write(TestProject.tinyMatrix, to: "my app/tempura-snap.yaml")
    try write(color: "red", in: project)
    try project.run("record", in: "my app").expect(0)
    let scripts = [
      "usr/bin/tempura-snap": "exec '\(TestProject.executable.path)' \"$@\"",
      "usr/share/tempura-snap/Tools/install-packages": "echo installed the libraries",
      "mocks/apt-get": "for last; do :; done; case $last in *.deb) dpkg-deb -x \"$last\" \"$SCRATCH/system\";; esac",
      "mocks/dpkg": "case $1 in --listfiles) find \"$SCRATCH/system\";; *) echo amd64;; esac",
      "mocks/sudo": "exec \"$@\"", "mocks/swift": "echo \"Swift ${SWIFT:-6}\"",
    ]
    for (file, text) in scripts { try project.write("#!/bin/sh\n\(text)\n", to: "stage/" + file) }
    let control = "Package: tempura-snap\nVersion: 1\nArchitecture: all\nMaintainer: a\nDescription: a\n"
    try project.write(control, to: "stage/DEBIAN/control")
    try project.shell(
      "chmod -R 755 stage && mv stage/mocks . && tar -C stage -czf 'a release.tgz' usr && dpkg-deb -Zgzip -b stage a.deb"
    ).expect(0)
    let root = project.folder.url.path
    project.environment = [
      "SCRATCH": root, "RUNNER_TEMP": root + "/temp", "TEMPURA_SNAP_DIRECTORY": "my app",
      "TEMPURA_SNAP_RELEASE": "a release.tgz", "PATH": "\(root)/mocks:/usr/bin:/bin",
    ]
    return project
  }

  private func write(color: String, cases: String = "a: {}, b: {}", in project: TestProject) throws {
    try project.write(
      "view: {id: box, backgroundColor: \(color)}\ncases: {\(cases)}", to: "my app/Fixtures/box.snap.yaml")
  }

  @discardableResult
  private func job(_ step: String, _ environment: [String: String] = [:], in project: TestProject) throws
    -> TestProject.Outcome
  {
    try project.start(["bash", Repository.path("ci/job"), step], environment: environment).wait()
  }

  func testATarballIsInstalledAndAChangeLeavesAReportAndASummary() throws {
    let project = try project()
    try job("install", ["GITHUB_PATH": "path"], in: project).expect(0, saying: "installed the libraries", "renderer")
    try project.shell("\"$(cat path)/tempura-snap\" --version").expect(0)
    try job("verify", in: project).expect(0, saying: "2 passed")
    try write(color: "blue", in: project)
    try job("verify", in: project).expect(1, saying: "2 changed")
    for file in ["report.html", "junit.xml"] { XCTAssertTrue(project.exists("snapshot-results/" + file), file) }
    XCTAssertTrue(try project.text("snapshot-results/summary.md").contains("2 changed"))
  }

  func testThePackageOfTheActionsOwnReleaseIsTheDefault() throws {
    let project = try project()
    try project.write(
      project.bytes("a.deb"), to: "server/us/tool/releases/download/v1.2.3/tempura-snap_1.2.3_amd64.deb")
    var environment = [
      "TEMPURA_SNAP_RELEASE": "", "GITHUB_SERVER_URL": "file://\(project.folder.url.path)/server",
      "TEMPURA_SNAP_ACTION_REPOSITORY": "us/tool", "TEMPURA_SNAP_ACTION_REF": "v1.2.3",
    ]
    try job("install", environment, in: project).expect(0, saying: "installed the libraries")
    XCTAssertTrue(project.exists("system/usr/bin/tempura-snap"))
    try job("verify", in: project).expect(0)
    environment["TEMPURA_SNAP_ACTION_REF"] = "v1.2.4"
    try job("install", environment, in: project).expect(2, saying: "cannot download")
    environment["TEMPURA_SNAP_ACTION_REF"] = "main"
    try job("install", environment, in: project).expect(2, saying: "no release to install")
  }

  func testAWrongReleaseIsRefusedBeforeAnyOfItRuns() throws {
    let project = try project()
    let refused = try job("install", ["TEMPURA_SNAP_SHA256": "00"], in: project).expect(2, saying: "SHA-256")
    XCTAssertEqual(refused.output, "")
    let digest = String(try project.shell("sha256sum 'a release.tgz'").output.prefix(64))
    try job("install", ["TEMPURA_SNAP_SHA256": digest], in: project).expect(0)
    try job("install", ["TEMPURA_SNAP_RELEASE": "mocks/swift"], in: project).expect(2, saying: "neither")
  }

  func testTheCacheKeyFollowsTheReleaseAndTheCompiler() throws {
    let project = try project()
    try job("install", in: project).expect(0)
    var keys = try [[:], [:], ["SWIFT": "7"]].map { try job("cache-key", $0, in: project).expect(0).output }
    try job("install", ["TEMPURA_SNAP_RELEASE": "a.deb"], in: project).expect(0)
    keys.append(try job("cache-key", in: project).output)
    XCTAssertEqual(keys.map { $0 == keys[0] }, [true, true, false, false])
    XCTAssertNotNil(keys[0].wholeMatch(of: /key=tempura-snap-[0-9a-f]{16}\n/))
  }

  func testLintRunsOnceThereIsABaseline() throws {
    let project = try project()
    try job("install", in: project).expect(0)
    try project.run("lint", "--write-baseline", in: "my app").expect(0)
    try project.write("view: {type: label, text: Far too long}", to: "my app/Fixtures/cut.snap.yaml")
    try project.run("record", in: "my app").expect(0)
    try job("verify", in: project).expect(1, saying: "truncated-text")
    try job("verify", ["TEMPURA_SNAP_LINT": "false"], in: project).expect(0)
    try project.remove("my app/tempura-snap.baseline.yaml")
    try job("verify", in: project).expect(0)
    try job("verify", ["TEMPURA_SNAP_LINT": "true"], in: project).expect(1)
  }

  func testShardsOfEitherServiceMerge() throws {
    var project = try project()
    project.environment["CI_PIPELINE_ID"] = "7"
    try job("install", in: project).expect(0)
    try write(color: "blue", in: project)
    try job("verify", ["TEMPURA_SNAP_SHARD": "1/2", "GITHUB_OUTPUT": project.folder["out"].path], in: project).expect(1)
    XCTAssertEqual(try project.text("out"), "shard=1\n")
    try job("merge", in: project).expect(2, saying: "shard 2/2 is absent")
    try job("verify", ["CI_NODE_INDEX": "2", "CI_NODE_TOTAL": "2"], in: project).expect(1)
    try job("merge", in: project).expect(1, saying: "2 changed")
    try job("merge", ["CI_PIPELINE_ID": "8"], in: project).expect(2, saying: "not from '8'")
  }

  func testNamesAndSettingsStayText() throws {
    let project = try project()
    try job("install", in: project).expect(0)
    let name = "$(touch ran) `touch ran` <b>"
    try write(color: "blue", cases: "\"\(name)\": {}, \"a\\n::stop-commands::x\": {}, other: {}", in: project)
    let environment = [
      "TEMPURA_SNAP_ARGUMENTS": "--filter\r\nbox/$(touch ran)*\n\n--filter\nbox/a*", "GITHUB_ACTIONS": "true",
      "GITHUB_STEP_SUMMARY": project.folder["step.md"].path,
    ]
    let outcome = try job("verify", environment, in: project).expect(1, saying: "2 missing")
    XCTAssertFalse(outcome.lines.contains { $0.hasPrefix("::stop") })
    XCTAssertFalse(try project.text("step.md").contains("<b>"))
    try job("verify", ["TEMPURA_SNAP_SHARD": "$(touch ran)"], in: project).expect(2, saying: "a shard is I/N")
    XCTAssertFalse(project.exists("ran") || project.exists("my app/ran"))
  }
}
