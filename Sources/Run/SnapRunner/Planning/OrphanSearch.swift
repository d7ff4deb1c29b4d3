import Foundation
import SnapFiles
import SnapStore

/// Finds the references that no case claims, among those whose owner is accounted for.
struct OrphanSearch {
  let project: Project
  let references: ReferenceStore
  let claimed: Set<SnapshotName>

  /// For a run of the whole project, which also accounts for suites whose files are gone.
  var inProject: [SnapshotName] {
    let suites = Set(claimed.map(\.suitePath))
    return references.names().filter { name in
      !claimed.contains(name) && (suites.contains(name.suitePath) || !mayHaveOwnerElsewhere(name.suitePath))
    }.sorted()
  }

  /// For a run of some files. Another file may set the same `suite`, so these are for telling, not for deleting.
  var inClaimedSuites: [SnapshotName] {
    Set(claimed.map(\.suitePath)).flatMap { references.names(inSuite: $0) }.filter { !claimed.contains($0) }.sorted()
  }

  /// Whether the suite belongs to a file outside the project's paths, or to tests that only `swift test` runs.
  private func mayHaveOwnerElsewhere(_ suitePath: String) -> Bool {
    let suite = suitePath.removingPercentEncoding ?? suitePath
    var parts = FilePath.components(of: suite)
    guard SourceSearch.kind(of: suite) == .interfaceBuilder else {
      let isSwiftType = parts.count == 1 && suite.contains(".")
      return isSwiftType && project.swift == nil || exists(SourceSearch.caseFileSuffixes.map { suite + $0 })
    }
    parts.insert("Base.lproj", at: parts.count - 1)
    return exists([suite, parts.joined(separator: "/")])
  }

  private func exists(_ files: [String]) -> Bool {
    files.map(project.path).contains { file in
      FilePath.exists(file) && !project.defaultPaths.contains { FilePath.isInside(file, $0) }
    }
  }
}
