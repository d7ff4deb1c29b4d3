import SnapAdapterJob
import SnapModel

// Has the adapter mark the code that a repair may have given another meaning.
extension AppCopies {
  mutating func markDoubts() throws(InputError) {
    guard modules.contains(where: hasUnknownDoubts) else { return try markChangedFiles() }
    let jobs = modules.map { module in
      var job = DoubtJob.Module(name: module.name, files: module.originals.keys.sorted().map(path))
      (job.isTest, job.visible) = (module.isTest, closure(of: module).map(\.name))
      job.repairs = states[module.name]?.repairs.filter { $0.kind != .trap } ?? []
      job.placeholders = states[module.name]?.placeholders.map(\.name) ?? []
      return job
    }
    var result = RepairResult()
    if jobs.contains(where: { !$0.repairs.isEmpty || !$0.placeholders.isEmpty }) {
      package.progress.begin("Finding the users of what does not build")
      result = try package.ask("doubt", DoubtJob(library: package.library, root: package.project.root, modules: jobs))
      try apply(result)
    }
    for module in adapted.modules {
      // What a module that is left out has lost may concern those below it, so building it must bring this round again.
      states[module.name]?.doubtful = module.isBuilt ? result.doubtful[module.name] ?? [] : nil
      states[module.name]?.finishMarking()
    }
  }

  /// A new declaration changes what is in doubt only by a name that is missing or lost.
  private func hasUnknownDoubts(_ module: Module) -> Bool {
    guard let state = states[module.name], state.doubtful != nil else { return true }
    if state.redeclared.isEmpty { return false }
    let names = closure(of: module).flatMap { states[$0.name]?.namesInQuestion ?? [] }
    // An initializer is part of the interface even where it is private.
    let words = Set(names.compactMap { $0.prefix { $0 != "(" }.split(separator: ".").last }).subtracting(["init"])
    return state.redeclared.contains { adapted.files[$0]?.hasWord(among: words) == true }
  }

  private mutating func markChangedFiles() throws(InputError) {
    for module in modules {
      guard let state = states[module.name], let doubtful = state.doubtful else { continue }
      let files = state.unmarked.filter { module.originals[$0] != nil }.sorted().map(path)
      if !files.isEmpty, !doubtful.isEmpty {
        try apply(package.ask("mark", MarkJob(root: package.project.root, files: files, doubtful: doubtful)))
      }
      states[module.name]?.finishMarking()
    }
  }
}
