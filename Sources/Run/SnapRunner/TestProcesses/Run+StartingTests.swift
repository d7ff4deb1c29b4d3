import Foundation
import SnapModel
import SnapStore

/// Swift tests for the command to build and start.
package struct SwiftTestRequest: Sendable {
  package let project: Project
  package let settings: SwiftSettings
  /// For each fresh process, one to a device and locale, what to add to its environment.
  package let processes: [[String: String]]
  /// Empty to run all.
  package let chosenTests: [TestPattern]
  /// How many may run at once.
  package let jobs: Int
  /// Whoever runs the tests adds those that were skipped or disabled in any process.
  package let skippedTests: Locked<Set<String>> = Locked([])
}

extension Run {
  /// Has `start` run the project's Swift tests, if it has any and no path was named, and takes in their results.
  ///
  /// `start` returns build errors, crashes and the tests' ordinary failures.
  package func includeSwiftTests(_ start: (SwiftTestRequest) -> [InputError]) {
    guard let settings = project.swift, options.paths == nil else { return }
    let work = project.path(Project.workFolderName)
    guard (try? FileManager.default.destinationOfSymbolicLink(atPath: work)) == nil else {
      let advice = "a symbolic link, which could lead to files that are not ours; delete it"
      return report(InputError(advice, at: SourceLocation(file: Project.workFolderName)))
    }
    record.ranSwiftTests = true
    sharedInputs = project.swiftSources
    _ = checker.inputs.digests(of: sharedInputs)
    let parts = ResultsFolder(project.folder(at: project.path("\(Project.workFolderName)/results-\(getpid())")))
    var handoff: Handoff
    do {
      handoff = Handoff(project, options: options, variants: try variants(), results: parts.folder.path)
    } catch {
      return report(error)
    }
    let processes = handoff.slices.indices.map { index in
      handoff.sliceIndex = index
      let device = handoff.slices[index]["device"].flatMap { try? project.device(named: $0) }
      return (device?.simulatorVariables ?? [:]).merging([Handoff.variable: handoff.text]) { $1 }
    }
    func removeParts() {
      for runner in parts.runners { try? parts.remove(runner: runner) }
      rmdir(parts.folder.path)
    }
    removeParts()
    defer { removeParts() }
    let request = SwiftTestRequest(
      project: project, settings: settings, processes: processes, chosenTests: options.selection.tests,
      jobs: options.jobs)
    let errors = start(request)
    skippedTests = request.skippedTests.value
    for error in errors { report(error) }
    take(parts, expectingRecords: errors.isEmpty)
  }

  private func take(_ parts: ResultsFolder, expectingRecords: Bool) {
    var taken: [SnapshotResult] = []
    for runner in parts.runners {
      do {
        taken += try parts.results(of: runner)
        let part = try parts.record(of: runner)
        if part == nil, expectingRecords { report(InputError("a Swift test process ended before its tests did")) }
        for error in part?.errors ?? [] { report(error) }
        if let part { record.includeInputs(of: part) }
      } catch {
        report(error)
      }
    }
    var names = NameClaims()
    for (index, result) in (results + taken.sorted { $0.name < $1.name }).enumerated() {
      let owner = NameClaims.Owner(suite: result.suite, caseName: result.caseName, location: result.location)
      if let clash = names.claim(result.name.folded, for: owner) { report(clash.error) }
      if index >= results.count { deliver(result) }
    }
  }
}
