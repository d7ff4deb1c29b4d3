import Foundation
import SnapFiles
import SnapModel
import SnapResources
import SnapStore

extension Run {
  /// Fills in what the run covered and depended on.
  func completeRecord() {
    guard options.mode.keepsResults else { return }
    if let plan { recordOrphans(of: plan) }
    // A test process cannot know whether another failed, and `prune` checks the Swift sources.
    guard handoff != nil || !record.orphans.isEmpty || results.contains(where: \.isFailure) else { return }
    let files = [project.file].compactMap { $0 } + project.fonts + resources.filesRead.map(\.path) + sharedInputs
    record.inputs.merge(checker.inputs.digests(of: files)) { first, _ in first }
    if results.contains(where: { $0.status == .changed }), let recorded = LockFile(in: project.rootFolder) {
      record.drift = LockFile(fonts: fonts).drift(since: recorded)
    }
  }

  private func recordOrphans(of plan: Plan) {
    record.plan = plan.digest
    record.references = checker.references.folder.label
    let claimed = plan.claimed.union(results.map(\.name))
    // A Swift test that fails early leaves its later snapshots unclaimed.
    let didAllReport = results.allSatisfy { $0.status != .error || plan.claimed.contains($0.name) }
    guard options.selection.isWhole, record.errors.isEmpty, didAllReport, !claimed.isEmpty || record.shard != nil else {
      return
    }
    let search = OrphanSearch(project: project, references: checker.references, claimed: claimed)
    record.isComplete = options.paths.map { Set($0) == Set(project.defaultPaths) && project.swift == nil } ?? true
    record.orphans = record.isComplete ? search.inProject : search.inClaimedSuites
  }
}

extension Project {
  /// Without a `resources` key: the project, and any of `paths` that lies outside it.
  func resourceLibrary(for paths: [String]) -> ResourceLibrary {
    let outside = paths.filter { !FilePath.isInside($0, root) }.map {
      FilePath.isFolder($0) ? $0 : FilePath.parent(of: $0)
    }
    var roots = resources ?? [root] + outside
    if case .sources(let modules, _) = swift { roots += modules.flatMap(\.resources) }
    if case .package(let folder) = swift, !roots.contains(where: { FilePath.isInside(folder, $0) }) {
      roots.append(folder)
    }
    return ResourceLibrary(roots: roots.map { URL(fileURLWithPath: $0) }, base: URL(fileURLWithPath: root)) {
      isExcluded($0)
    }
  }

  /// Every Swift file that the project's tests may be built from.
  package var swiftSources: [String] {
    SwiftFiles.all(in: swift?.sourcePaths ?? [])
  }
}
