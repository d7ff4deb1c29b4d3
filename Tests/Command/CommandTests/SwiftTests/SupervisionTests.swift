import Foundation
import XCTest

/// The command's handling of builds and test processes, with shell scripts in place of the toolchain.
///
/// That the toolchain speaks as these scripts do is for `ToolchainBuildTests` to show.
final class SupervisionTests: XCTestCase {
  /// Speaks as XCTest does. A test's name says what it does, and each start is noted in `log`.
  private static let testExecutable = #"""
    case "$*" in
      *swift-testing*) exit 69 ;;
      --list-tests)
        if grep -q BadProperty tests && [ -n "$TEMPURA_SNAP_HANDOFF" ]; then
          echo "Tests/Suite.swift:3: Fatal error: no image"; kill -ILL $$
        fi
        echo "Listing 3 tests in debug.xctest:"; cat tests; exit ;;
    esac
    for test in $(if [ -n "$1" ]; then echo "$1" | tr , ' '; else cat tests; fi); do
      name="Suite.${test#*/}"
      echo "${test#*/}" >> log
      echo "unfinished output Test Case '$name' started at 09:41"
      case $test in
        *Traps) echo "App/Screen.swift:7: Fatal error: Index out of range"; kill -ILL $$ ;;
        *Exits) exit 0 ;;
        *Hangs) while :; do echo busy; sleep 0.1; done ;;
        *Fails) echo "$PWD/Tests/Suite.swift:12: error: $name : XCTAssertTrue failed"; status=1 ;;
      esac
      echo "Test Case '$name' passed (0.0 seconds)"
    done
    exit ${status:-0}
    """#

  /// Answers the questions that follow a build.
  private static let queries = #"""
    case "$*" in
      *--show-bin-path*) echo "warning: not the answer" >&2; echo "$PWD/products"; exit ;;
      *dump-package*) echo '{"name": "App", "targets": [{"name": "Module", "type": "test"}]}'; exit ;;
    esac

    """#

  private func verify(
    tests: [String], build: String = "echo built >> log", locales: String = "en", keeping kept: String = "",
    arguments: [String] = []
  ) throws -> (
    outcome: TestProject.Outcome, log: [String]
  ) {
    let settings = "swift: {package: .}\nmatrix: {locales: [\(locales)]}\nsimulator: {keepTests: [\(kept)]}\n"
    let project = try TestProject(settings: settings)
    try project.write("", to: "Package.swift")
    try project.write(tests.map { "Module.Suite/\($0)\n" }.joined(), to: "tests")
    for (path, script) in ["bin/swift": Self.queries + build, "products/AppPackageTests.xctest": Self.testExecutable] {
      try project.write("#!/bin/sh\n\(script)\n", to: path)
      XCTAssertEqual(chmod(project.folder[path].path, 0o755), 0)
    }
    let environment = ["PATH": project.folder["bin"].path + ":/usr/bin:/bin", "TEMPURA_SNAP_TEST_TIMEOUT": "2"]
    let outcome = try project.start(
      [TestProject.executable.path, "verify", "--jobs", "1"] + arguments, environment: environment
    ).wait()
    let log = String(decoding: (try? project.bytes("log")) ?? [], as: UTF8.self)
    return (outcome, log.split(separator: "\n").map(String.init))
  }

  func testBuildsOnceAndRunsTheTestsForEachLocale() throws {
    let (outcome, log) = try verify(tests: ["testFails"], locales: "en, it")
    outcome.expect(2, saying: "Tests/Suite.swift:12", "Module.Suite/testFails failed: XCTAssertTrue failed")
    XCTAssertEqual(log, ["built", "testFails", "testFails"])
  }

  func testACrashIsNamedAndTheOthersStillRun() throws {
    let (outcome, log) = try verify(tests: ["testFirst", "testTraps", "testExits", "testLast"])
    outcome.expect(
      2, saying: "App/Screen.swift:7", "Module.Suite/testTraps crashed: Index out of range",
      "Module.Suite/testExits crashed: it exited with status 0")
    XCTAssertEqual(log, ["built", "testFirst", "testTraps", "testExits", "testLast"])
  }

  func testACrashWhileTheTestsAreListedIsPlaced() throws {
    try verify(tests: ["testBadProperty"]).outcome
      .expect(2, saying: "Tests/Suite.swift:3: a test case's stored property crashed: no image")
  }

  func testTestsThatStayOnTheSimulatorAreNotStarted() throws {
    let tests = ["testFirst", "testTraps", "testLast"]
    XCTAssertEqual(try verify(tests: tests, keeping: "'*Traps'").log, ["built", "testFirst", "testLast"])
    try verify(tests: tests, keeping: "Traps").outcome.expect(
      2, saying: "tempura-snap.yaml:3", "no test matches 'Traps'")
  }

  func testAHangIsNamedAndWaitedForOnlyOnce() throws {
    let (outcome, log) = try verify(tests: ["testHangs", "testLast"], locales: "en, it")
    outcome.expect(2, saying: "Module.Suite/testHangs hung")
    XCTAssertEqual(log, ["built", "testHangs", "testLast", "testLast"])
  }

  func testABuildErrorIsPlacedAndNoOldTestRuns() throws {
    let build = #"echo "$PWD/Sources/A.swift:3:9: error: cannot find 'x' in scope"; exit 1"#
    let (outcome, log) = try verify(tests: ["testFirst"], build: build)
    outcome.expect(2, saying: "Sources/A.swift:3:9", "cannot find 'x' in scope")
    XCTAssertEqual(log, [])
  }

  func testOnlyTheChosenTestsRun() throws {
    let spellings = ["Module.Suite/testB", "Module/Suite/testB", "Suite/testB", "*B"]
    for name in spellings {
      let (outcome, log) = try verify(tests: ["testA", "testB", "testBFails"], arguments: ["--only-testing", name])
      outcome.expect(2, saying: "the chosen tests take no snapshot")
      XCTAssertEqual(log, ["built", "testB"], name)
    }
    for name in ["Module", "Suite", "Module/Suite"] {
      XCTAssertEqual(
        try verify(tests: ["testA", "testB"], arguments: ["--only-testing", name]).log, ["built", "testA", "testB"])
    }
  }

  func testAChoiceOfTestsThatCannotBeMetIsAnError() throws {
    let (outcome, log) = try verify(tests: ["testA"], arguments: ["--only-testing", "Suite", "--only-testing", "Suit"])
    outcome.expect(2, saying: "no test matches 'Suit'; one is called Module.Suite/testA")
    XCTAssertEqual(log, ["built"])
    try verify(tests: ["testA"], arguments: ["--only-testing", "Suite", "."]).outcome.expect(2, saying: "takes no path")
    try TestProject().run("verify", "--only-testing", "Suite").expect(2, saying: "needs a 'swift' key")
  }
}
