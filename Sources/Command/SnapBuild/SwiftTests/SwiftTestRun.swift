import Foundation
import SnapFiles
import SnapModel
import SnapRunner

/// Builds a package's tests once, and runs them in a fresh process for each device and locale.
struct SwiftTestRun {
  static let timeoutVariable: String = "TEMPURA_SNAP_TEST_TIMEOUT"

  let request: SwiftTestRequest
  let package: URL
  let progress: BuildProgress
  var resources: ModuleResources = ModuleResources()
  /// Added to each test process's.
  var environment: [String: String] = [:]
  /// Where the processes' empty home folders go. Without it they share the user's.
  var homes: Folder?

  /// `build` gives the test programs.
  func run(after build: () throws -> [URL]) -> TestFindings {
    var findings = TestFindings()
    do {
      let patience = try Self.patience(in: ProcessInfo.processInfo.environment)
      let libraries: [any TestLibrary] = [XCTestLibrary(), SwiftTestingLibrary()]
      let supervisors = try build().flatMap { executable in
        try libraries.map {
          try TestSupervisor(
            executable: executable, folder: package, library: $0, patience: patience,
            environment: environments.first ?? [:])
        }
      }
      let tests = supervisors.flatMap(\.tests)
      let kept = try keptTests(among: tests)
      findings = runProcesses(supervisors, skipping: kept.union(try unchosenTests(among: tests)))
      request.skippedTests.value = kept.union(findings.skipped)
    } catch let failure as TestBuild.Failure {
      findings.errors = failure.errors
    } catch {
      findings.errors = [error as? InputError ?? InputError("\(error)")]
    }
    var seen: Set<InputError> = []
    findings.errors = findings.errors.map(fromProjectRoot).filter { seen.insert($0).inserted }
    return findings
  }

  private func keptTests(among tests: [String]) throws(InputError) -> Set<String> {
    var kept: Set<String> = []
    for (pattern, location) in request.project.simulator.keptTests {
      // Where tests are chosen, its target may not have been built.
      guard tests.contains(where: pattern.matches) || !request.chosenTests.isEmpty else {
        let example = tests.first.map { ", such as \($0)" } ?? ""
        throw InputError(
          "no test matches '\(pattern.pattern)'; a pattern matches a name from its start\(example)", at: location)
      }
      kept.formUnion(tests.filter(pattern.matches))
    }
    return kept
  }

  private func unchosenTests(among tests: [String]) throws(InputError) -> [String] {
    let patterns = request.chosenTests
    if let unmatched = patterns.first(where: { !tests.contains(where: $0.matches) }) {
      let example = tests.first.map { "; one is called \($0)" } ?? ""
      throw InputError("no test matches '\(unmatched.text)'\(example)")
    }
    return patterns.isEmpty ? [] : tests.filter { test in !patterns.contains { $0.matches(test) } }
  }

  /// One for each process.
  private var environments: [[String: String]] {
    // Naming each frame of a crash takes the runtime many seconds.
    let quickCrashes = ["SWIFT_BACKTRACE": ProcessInfo.processInfo.environment["SWIFT_BACKTRACE"] ?? "enable=no"]
    let common = resources.environment.merging(quickCrashes) { $1 }.merging(environment) { $1 }
      .merging(ReferenceGuard.environment(for: request.project)) { $1 }
    return request.processes.map { $0.merging(common) { $1 } }
  }

  private func runProcesses(_ supervisors: [TestSupervisor], skipping skipped: Set<String>) -> TestFindings {
    let findings = Locked([TestFindings](repeating: TestFindings(), count: environments.count))
    let done = Locked(0)
    progress.begin("Running the tests")
    let queue = OperationQueue()
    queue.maxConcurrentOperationCount = max(request.jobs, 1)
    for (index, environment) in environments.enumerated() {
      queue.addOperation {
        let found = supervisors.map { $0.run(environment: environment, homes: homes, skipping: skipped) }
        findings.withValue { $0[index] = TestFindings(joining: found) }
        done.withValue {
          $0 += 1
          progress.step($0, of: request.processes.count)
        }
      }
    }
    queue.waitUntilAllOperationsAreFinished()
    return TestFindings(joining: findings.value)
  }

  private func fromProjectRoot(_ error: InputError) -> InputError {
    guard let file = error.location?.file, file.hasPrefix("/") else { return error }
    var error = error
    error.location?.file = request.project.label(of: request.project.path(file))
    return error
  }

  /// How long one test may take.
  private static func patience(in environment: [String: String]) throws(InputError) -> Duration {
    guard let text = environment[timeoutVariable], !text.isEmpty else { return .seconds(60) }
    guard let seconds = UInt32(text), seconds > 0 else {
      throw InputError("\(timeoutVariable) must be a whole number of seconds above zero, not '\(text)'")
    }
    return .seconds(seconds)
  }
}
