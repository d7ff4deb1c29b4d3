import SnapAdapterJob
import SnapModel

struct Adapter {
  private let job: AdapterJob

  init(_ job: AdapterJob) {
    self.job = job
  }

  func adapt() -> AdapterJob.Result {
    var result = AdapterJob.Result()
    var files: [SourceFile] = []
    for module in job.modules {
      for path in module.files {
        do {
          files.append(try SourceFile(path: path, module: module.name))
        } catch {
          result.errors.append(error)
        }
      }
    }
    let index = TypeIndex(app: files, library: Library(at: job.library))
    ObjectMethods(index: index).apply()
    InheritedDefaults(index: index).apply()
    ExtensionOverrides(index: index).apply(besides: ForeignOverrides(index: index).apply())
    MainActorTests(index: index).apply()
    let optionals = OptionalRequirements(index: index)
    optionals.apply()
    for file in files {
      ObjectiveCSyntax(file: file).walk(file.tree)
      CallSites(file: file, index: index, optionals: optionals).walk(file.tree)
    }
    let registered = InterfaceClasses(index: index, job: job).apply()
    let generated = GeneratedPackage(job: job, files: files, registered: registered, index: index)
    result.files = generated.contents
    for module in job.modules { result.imports[module.name] = generated.importedModules(of: module).sorted() }
    result.diagnostics = files.flatMap(\.diagnostics)
    return result
  }
}
