import SnapAdapterJob
import SnapFiles
import SnapModel
import SnapRunner

/// An app whose modules the project file lists. All of its code must build.
struct ListedApp {
  let request: SwiftTestRequest
  let modules: [SwiftSettings.Module]
  let tests: [String]
  let progress: BuildProgress

  func run() -> [InputError] {
    do {
      var package = try AdaptedPackage(in: request.project, progress: progress)
      defer { package.moduleCache.waitUntilFilled() }
      let job = package.makeJob(modules: try jobModules(), choosing: request.chosenTests)
      let result = try package.adapt(job)
      // The compiler would stop at the first.
      let absent = result.absentImports.sorted { $0.key < $1.key }.flatMap { name, places in
        places.map { InputError("no such module '\(name)'", at: package.fromRoot($0)) }
      }
      guard result.errors.isEmpty, absent.isEmpty else { return result.errors + MissingAPI.summarizing(absent) }
      try package.write(result.files)
      let findings = package.testRun(request, job: job, result: result).run {
        try package.findingProductsFolder {
          try TestBuild.run(in: package.url, flags: package.buildFlags, progress: progress)
        }
        return try package.testPrograms(of: result)
      }
      return MissingAPI.summarizing(findings.errors)
    } catch {
      return [error]
    }
  }

  private func jobModules() throws(InputError) -> [AdapterJob.Module] {
    let sources = modules.map { module in
      AdapterJob.Module(
        name: module.name,
        files: SwiftFiles.sources(in: module.sources, excluding: module.exclude + tests + module.shims)
          + SwiftFiles.sources(in: module.shims),
        resources: module.resources, dependencies: module.dependencies, defines: module.defines,
        swiftVersion: module.swiftVersion ?? 5)
    }
    let suites = tests.map { folder in
      let files = SwiftFiles.sources(in: [folder], excluding: modules.flatMap { $0.exclude + $0.shims })
      return AdapterJob.Module(
        name: Self.name(ofTests: folder), files: files, defines: modules.flatMap(\.defines), isTest: true)
    }
    try check(sources + suites)
    return sources + suites
  }

  private func check(_ all: [AdapterJob.Module]) throws(InputError) {
    let file = SourceLocation(file: Project.fileName)
    guard !tests.isEmpty else { throw InputError("'swift.tests' must name a folder of snapshot tests", at: file) }
    var names: Set<String> = []
    for module in all {
      if module.files.isEmpty { throw InputError("the module '\(module.name)' has no Swift file", at: file) }
      if !names.insert(module.name).inserted {
        throw InputError("there are two modules named '\(module.name)'", at: file)
      }
    }
  }

  private static func name(ofTests folder: String) -> String {
    String((FilePath.components(of: folder).last ?? "Tests").map { $0.isLetter || $0.isNumber ? $0 : "_" })
  }
}
