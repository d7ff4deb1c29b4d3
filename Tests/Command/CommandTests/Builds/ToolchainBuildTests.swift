import XCTest

/// The command against the real SwiftPM, XCTest, Swift Testing and runtime, whose wording and products it relies on.
///
/// The package does not depend on this one, so it builds in seconds.
final class ToolchainBuildTests: XCTestCase {
  private static let manifest = """
    // swift-tools-version: 6.2
    import PackageDescription
    let package = Package(name: "my app", targets: [.testTarget(name: "Old"), .testTarget(name: "New")])
    """

  /// Each test that is not cut short leaves a file, so one that is passed over shows.
  private static let xcTests = """
    import XCTest
    func note(_ name: String) { XCTAssertTrue(FileManager.default.createFile(atPath: "ran/" + name, contents: nil)) }
    final class Suite: XCTestCase {
      func test1Fails() { XCTFail("old failure") }
      func test2Traps() { fatalError("old trap") }
      func test3Passes() { print("no line break", terminator: ""); note("old-passes") }
      func test4Skips() throws { note("old-skips"); throw XCTSkip() }
      func test5Requires() { precondition(Bool.random() && false, "old precondition") }
      func test6Asserts() { assert(Bool.random() && false, "old assertion") }
      func test7Exits() { exit(0) }
      func test8Hangs() { while ProcessInfo.processInfo.environment["HANG"] != nil { sleep(1) } }
      func test9Last() { note("old-last") }
    }
    """

  private static let swiftTests = """
    import Foundation
    import Testing
    func note(_ name: String) { #expect(FileManager.default.createFile(atPath: "ran/" + name, contents: nil)) }
    struct Group {
      @Test func fails() { Issue.record("new failure") }
      @Test func traps() { fatalError("new trap") }
      @Test func isKnown() { withKnownIssue { Issue.record("known failure") } }
      @Test(.disabled()) func isDisabled() { note("new-disabled") }
      @Test(arguments: [1, 2]) func each(number: Int) { note("new-\\(number)") }
      @Test func hangs() { while ProcessInfo.processInfo.environment["HANG"] != nil { sleep(1) } }
      @Test func last() { note("new-last") }
    }
    """

  private static let faults = [
    "Tests/Old/Old.swift:4: Old.Suite/test1Fails failed: failed - old failure",
    "Old/Old.swift:5: Old.Suite/test2Traps crashed: old trap",
    "Old/Old.swift:8: Old.Suite/test5Requires crashed: old precondition",
    "Old/Old.swift:9: Old.Suite/test6Asserts crashed: old assertion",
    "Old.Suite/test7Exits crashed: it exited with status 0",
    "Tests/New/New.swift:5: New.Group/fails() failed: Issue recorded; new failure",
    "New/New.swift:6: New.Group/traps() crashed: new trap",
  ]

  private func project() throws -> TestProject {
    let project = try TestProject(settings: TestProject.tinyMatrix + "swift: {package: .}\n")
    try project.write(Self.manifest, to: "Package.swift")
    try project.write(Self.xcTests, to: "Tests/Old/Old.swift")
    try project.write(Self.swiftTests, to: "Tests/New/New.swift")
    try project.write("", to: "ran/.keep")
    return project
  }

  private func check(_ outcome: TestProject.Outcome, of project: TestProject, reports faults: [String]) {
    for fault in faults { outcome.expect(2, saying: fault) }
    XCTAssertEqual(outcome.errors.split(separator: "\n").count { $0.hasPrefix("error:") }, faults.count, outcome.errors)
    XCTAssertEqual(
      project.files(in: "ran"), [".keep", "new-1", "new-2", "new-last", "old-last", "old-passes", "old-skips"])
  }

  func testFailuresCrashesAndHangsAreNamedAndTheOtherTestsRun() throws {
    let project = try project()
    let outcome = try project.run("verify", environment: ["HANG": "1", "TEMPURA_SNAP_TEST_TIMEOUT": "5"])
    check(outcome, of: project, reports: Self.faults + ["Old.Suite/test8Hangs hung", "New.Group/hangs() hung"])
  }

  /// It is the default from Swift 6.4, and makes a program for each test target, under other names in another folder.
  func testABuildInWhichSwiftPMCrashesIsTriedOnceMore() throws {
    var project = try project()
    let script =
      "#!/bin/sh\n[ -e crashed ] || { touch crashed; ulimit -c 0; kill -SEGV $$; }\necho 'second try'; exit 1\n"
    try project.write(script, to: ".bin/swift")
    try project.shell("chmod +x .bin/swift").expect(0)
    project.environment["PATH"] = project.folder[".bin"].path + ":/usr/bin:/bin"
    try project.run("verify").expect(2, saying: "second try")
  }

  func testTheProgramsOfTheOtherBuildSystemAreFound() throws {
    var project = try project()
    try project.wrapSwift(adding: ["--build-system", "swiftbuild"])
    var outcome = try project.run("verify")
    // In 6.3 this system often crashes by itself, in libdispatch, before any test is built.
    for _ in 0..<8 where outcome.errors.contains("the tests do not build") && outcome.errors.contains("libdispatch") {
      outcome = try project.run("verify")
    }
    check(outcome, of: project, reports: Self.faults)
    XCTAssertEqual(project.files(in: ".build").filter { $0.hasSuffix(".xctest") }, [])
  }
}
