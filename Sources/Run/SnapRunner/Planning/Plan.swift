import Foundation
import SnapFiles
import SnapImage
import SnapModel
import SnapStore

/// Every snapshot that a run will take from files, settled before anything is written.
package struct Plan: Sendable {
  /// One case in one variant: a subject to build, and the pictures to take of it.
  package struct Job: Sendable {
    package let testCase: SnapshotCase
    package let variant: Variant
    package var outputs: [Output]

    /// Those of its files, whose resources are preferred.
    var folders: [URL] { testCase.inputs.map { URL(fileURLWithPath: FilePath.parent(of: $0), isDirectory: true) } }
  }

  package struct Output: Sendable {
    package let origin: SnapshotOrigin
    /// Nil for the screen itself.
    let scrollView: Context.ScrollView?
  }

  package private(set) var jobs: [Job] = []
  package private(set) var errors: [InputError]
  /// The names of all the loaded cases, whatever the filters and the shard.
  package private(set) var claimed: Set<SnapshotName> = []
  /// The files that define them.
  let inputs: Set<String>
  /// As `SUITE/CASE`, whatever the filters and the shard.
  let cases: Set<String>
  /// Of the names that pass the filters, so that all shards share it.
  let digest: String
  /// How many pass the filters, in all shards.
  package let matchCount: Int

  private static let mostSnapshots: Double = 1_000_000

  /// `paths` are those that the files were found under, if the user named any. `omitting` picks the snapshots to
  /// leave out; they stay claimed.
  package init(
    _ files: [LoadedCases], errors: [InputError] = [], under paths: [String]? = nil, in project: Project,
    selection: Selection, omitting: ([Job]) -> Set<SnapshotName> = { _ in [] }
  ) {
    self.errors = errors + files.flatMap(\.errors)
    inputs = Set(files.lazy.flatMap(\.cases).flatMap(\.inputs))
    let resources = project.resourceLibrary(for: paths ?? project.defaultPaths)
    var claims = NameClaims()
    var clashing: Set<String?> = []
    var all: [Job] = []
    for testCase in files.lazy.flatMap(\.cases) {
      let owner = NameClaims.Owner(suite: testCase.suite, caseName: testCase.name, location: testCase.location)
      var matrix = selection.axes.overriding(testCase.matrix).overriding(project.matrix)
      do {
        matrix = try matrix.expandingAllLocales(from: resources)
      } catch {
        if !self.errors.contains(error) { self.errors.append(error) }
        continue
      }
      let scrollViews = testCase.context.scrollViews ?? project.context.scrollViews ?? []
      guard Double(claimed.count) + matrix.size * Double(1 + scrollViews.count) <= Self.mostSnapshots else {
        self.errors.append(InputError("over the limit of 1,000,000 snapshots a run", at: testCase.location))
        continue
      }
      let jobs = Self.jobs(for: testCase, in: matrix, scrollViews: scrollViews)
      let names = jobs.flatMap(\.outputs).map(\.origin.name)
      claimed.formUnion(names)
      all += jobs
      guard let clash = names.compactMap({ claims.claim($0.folded, for: owner) }).first else { continue }
      self.errors.append(clash.error)
      clashing.formUnion([clash.earlier.location?.file, testCase.location?.file])
    }
    all.removeAll { clashing.contains($0.testCase.location?.file) }
    let omitted = omitting(all)
    all.removeAll { omitted.contains($0.outputs[0].origin.name) }
    cases = Set(all.map { "\($0.testCase.suite)/\($0.testCase.name)" })
    let matches = all.flatMap(\.outputs).map(\.origin.name).filter(selection.passesFilters).sorted()
    matchCount = matches.count
    digest = Digest(of: matches.map(\.description).joined(separator: "\n")).description
    let taken = selection.shard?.share(of: matches) ?? Set(matches)
    for var job in all {
      job.outputs.removeAll { !taken.contains($0.origin.name) }
      if !job.outputs.isEmpty { jobs.append(job) }
    }
  }

  package var origins: [SnapshotOrigin] { jobs.flatMap(\.outputs).map(\.origin) }

  private static func jobs(for testCase: SnapshotCase, in matrix: Matrix, scrollViews: [Context.ScrollView]) -> [Job] {
    matrix.variants.map { variant in
      let outputs = ([nil] + scrollViews).map { (scrollView: Context.ScrollView?) in
        let origin = SnapshotOrigin(
          suite: testCase.suite, case: scrollView?.caseName(in: testCase.name) ?? testCase.name, variant: variant.label,
          location: testCase.location, inputs: testCase.inputs)
        return Output(origin: origin, scrollView: scrollView)
      }
      return Job(testCase: testCase, variant: variant, outputs: outputs)
    }
  }
}
