import SnapAdapterJob
import SnapFiles
import SnapModel

struct Adapter {
  private let job: AdapterJob

  init(_ job: AdapterJob) {
    self.job = job
  }

  func adapt() -> AdapterJob.Result {
    var result = AdapterJob.Result()
    let cache = PlainBodyCache(for: job)
    let (job, files) = read(with: cache, reportingTo: &result.errors)
    let index = TypeIndex(app: files, library: Library(at: job.library, cache: cache))
    ObjectMethods(index: index).apply()
    InheritedDefaults(index: index).apply()
    ExtensionOverrides(index: index).apply(besides: ForeignOverrides(index: index).apply())
    MainActorTests(index: index).apply()
    let optionals = OptionalRequirements(index: index)
    optionals.apply()
    let testModules = job.modules.filter { $0.isTest && job.isTolerant }.map(\.name)
    // Only our SwiftUI has the types that these are rewritten to.
    let hasSwiftUI = !job.absent.contains("SwiftUI") && !job.modules.contains { $0.name == "SwiftUI" }
    if hasSwiftUI { result.previewCount = PreviewTests(job: job, files: files, index: index).apply() }
    files.forEachInParallel { file in
      if hasSwiftUI, file.importedModules.contains("SwiftUI") {
        EntryMacro(file: file).walk(file.tree)
        AvailableViews(file: file).walk(file.tree)
      }
      let others = OtherFiles(than: file, index: index, optionals: optionals)
      ObjectiveCSyntax(file: file).walk(file.tree)
      AppleOnlyCode(file: file, others: others).walk(file.tree)
      if file.importedModules.contains("Nimble") { NimbleCalls(file: file).walk(file.tree) }
      if testModules.contains(file.module) { OwnSnapshotHelpers(file: file).walk(file.tree) }
      CallSites(file: file, others: others).walk(file.tree)
    }
    result.absentImports = Imports(job: job, files: files, index: index).apply()
    let registered = InterfaceClasses(index: index, job: job).apply()
    let generated = GeneratedPackage(job: job, files: files, registered: registered, index: index)
    result.files = generated.contents
    (result.modules, result.products) = (generated.modules, generated.products)
    for module in job.modules { result.imports[module.name] = generated.importedModules(of: module).sorted() }
    result.diagnostics = files.flatMap(\.diagnostics)
    cache?.save(files + index.library.protocolFiles)
    return result
  }

  /// The job with only the modules that are to be built, and their files.
  private func read(with cache: PlainBodyCache?, reportingTo errors: inout [InputError]) -> (AdapterJob, [SourceFile]) {
    var files: [String: [SourceFile]] = [:]
    let importable = job.isTolerant ? PlatformConditions.frameworks.union(job.unbuilt) : []
    var uses: [String: Int] = [:]
    var waiting = job.modules.filter { !job.isTolerant || $0.isTest || $0.name == job.mainModule }[...]
    while let module = waiting.popFirst() {
      guard files[module.name] == nil else { continue }
      let spellings = module.files.map { path in
        // A file that two modules share gets two spellings, since the compiler's errors name no module.
        let earlier = job.isTolerant ? uses.updateValue(uses[path, default: 0] + 1, forKey: path) ?? 0 : 0
        return FilePath.parent(of: path) + String(repeating: "/.", count: earlier) + "/" + FilePath.name(of: path)
      }
      let parsed = spellings.mapInParallel { path in
        Result { () throws(InputError) in
          try SourceFile(
            path: path, module: module.name, separatesAddedCode: job.isTolerant, importable: importable,
            isInPackage: module.isInPackage, cache: cache)
        }
      }
      files[module.name] = parsed.compactMap { try? $0.get() }
      for case .failure(let error) in parsed { errors.append(error) }
      let imported = (files[module.name] ?? []).flatMap(\.importedModules) + module.dependencies
      waiting += job.modules.filter { imported.contains($0.name) }
    }
    var needed = job
    needed.modules.removeAll { files[$0.name] == nil }
    let neededFiles = needed.modules.flatMap { files[$0.name] ?? [] }
    if !job.isTolerant { needed.absent += Imports.optionalFrameworks(in: neededFiles) }
    return (needed, neededFiles)
  }
}
