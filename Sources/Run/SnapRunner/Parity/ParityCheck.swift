import SnapAnalysis
import SnapFiles
import SnapModel
import SnapStore

/// Scores our references against those that a simulator recorded for the same calls. It only reads.
package struct ParityCheck: Sendable {
  private let project: Project
  /// The last run's, which explain misses.
  private let results: [SnapshotName: SnapshotResult]
  private let errors: [InputError]

  package init(_ project: Project) {
    self.project = project
    let folder = project.resultsFolder
    let run = folder.runners.reversed().lazy.compactMap { try? folder.run(of: $0) }.first
    results = Dictionary((run?.results ?? []).map { ($0.name, $0) }) { first, _ in first }
    errors = run?.record.errors ?? []
  }

  /// The simulator's pictures, from the project root: every PNG under `paths`, else those in a library's folders.
  package func simulatorFiles(under paths: [String]) -> [String] {
    var files: Set<String> = []
    var walker = FolderWalker(followsLinks: false)
    for root in paths.isEmpty ? [project.root] : paths {
      walker.walk(root) { item in
        if [project.snapshots, project.output].contains(where: { FilePath.isInside(item.path, $0) }) { return false }
        if item.entry.isFolder { return item.isRoot || project.isSearched(item.path) }
        let file = project.label(of: item.path)
        if file.hasSuffix(".png"), !item.isHidden, !paths.isEmpty || isAmongReferences(file) { files.insert(file) }
        return false
      }
    }
    return files.sorted()
  }

  @MainActor package func score(_ files: [String], jobs: Int) -> [Result<ParityResult, InputError>] {
    let queue = WorkQueue<Result<ParityResult, InputError>>(threads: jobs)
    let early = files.flatMap { file in queue.add { Result { () throws(InputError) in try score(file) } } }
    return early + queue.finish()
  }

  private func score(_ file: String) throws(InputError) -> ParityResult {
    let (name, references) = (name(of: file), project.referenceFolder)
    guard let ours = try references.read(name.file) else {
      return ParityResult(notDrawn: file, cause: reasonForAbsence(of: name, stem: FilePath.stem(of: file)))
    }
    return try ParityResult(
      simulator: (file, Folder.read(project.path(file), label: file) ?? []),
      ours: (references.label(of: name.file), ours),
      diagnostics: results[name]?.diagnostics ?? [])
  }

  private func name(of file: String) -> SnapshotName {
    let folder = project.label(of: FilePath.parent(of: project.path(file)))
    return SnapshotName(folder: folder, stem: FilePath.stem(of: file), pathExtension: "png", variant: simulator)
  }

  /// Its system is that of the version in the project file, if the matrix has it, and else the matrix's first.
  private var simulator: VariantLabel {
    let systems = project.matrix[.system] ?? []
    let stated = project.simulator.systemVersion.map { SystemVersion(of: $0).rawValue }
    return VariantLabel([.system: systems.first { $0 == stated } ?? systems.first ?? Axis.system.defaultValue])
  }

  /// A call may choose any folder, which then has a counterpart among ours.
  private func isAmongReferences(_ file: String) -> Bool {
    SnapshotName.isInLibraryFolder(file)
      || project.referenceFolder.entries(in: name(of: file).suitePath).contains { !$0.isFolder }
  }

  private func reasonForAbsence(of name: SnapshotName, stem: String) -> String {
    if let result = results[name] { return result.status == .error ? result.message ?? "" : "it has not been recorded" }
    let suite = FilePath.name(of: name.suitePath)
    let test = stem.prefix { $0 != "." && $0 != "@" }
    let error = errors.first { error in
      // A test is named as `Module.Type/method`, and its pictures start with the method.
      error.message.matches(of: /(\w+)[\/.](\w+)\b(?![\/.]\w)/).contains {
        suite.hasSuffix($0.1) && (test + "_").hasPrefix($0.2 + "_")
      }
    }
    return error?.description
      ?? "no call has recorded it: its test may be gone or skipped, or it may name another simulator"
  }
}
