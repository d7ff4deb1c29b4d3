import Foundation
import SnapAdapterJob
import SnapFiles
import SnapModel
import SnapRunner

/// An iOS app's sources, as a generated package under the project's work folder.
struct AdaptedApp {
  /// Debug information slows each rebuild. The index has to stay, since SwiftPM finds the tests through it.
  private static let buildFlags: [String] = ["-debug-info-format", "none"]

  let request: SwiftTestRequest
  let modules: [SwiftSettings.Module]
  let tests: [String]

  private var work: Folder { request.project.folder(at: request.project.path(Project.workFolderName)) }

  func run() -> [InputError] {
    do {
      let result = try adapt()
      guard result.errors.isEmpty else {
        return result.errors.map { InputError($0.message, at: fromRoot($0.location)) }
      }
      try write(result.files)
      let package = URL(fileURLWithPath: work.path + "/package", isDirectory: true)
      let run = SwiftTestRun(
        request: request, package: package, resources: resources(for: result),
        environment: environment(for: result), buildFlags: Self.buildFlags, homes: work
      )
      return MissingAPI.summarizing(run.run())
    } catch {
      return [error]
    }
  }

  /// Those of the modules that the tests import, so that each of two apps finds its own `Main.storyboard`.
  private func resources(for result: AdapterJob.Result) -> ModuleResources {
    var folders: [String: [String]] = [:]
    for name in tests.map(Self.name(ofTests:)) {
      let imported = result.imports[name] ?? []
      folders[name] = modules.filter { imported.contains($0.name) }.flatMap(\.resources)
    }
    return ModuleResources(folders)
  }

  private func environment(for result: AdapterJob.Result) -> [String: String] {
    // Linux takes at most 128 kB in one variable.
    let notes = result.diagnostics.prefix(200).map { Diagnostic($0.code, $0.message, at: fromRoot($0.location)) }
    // Whatever asks the host after all gets the same answer everywhere.
    let fixed = ["TZ": "UTC", "LC_ALL": "C.UTF-8", "SWIFT_DETERMINISTIC_HASHING": "1"]
    return fixed.merging(AppDiagnostics(notes).environment) { first, _ in first }
  }

  private func fromRoot(_ location: SourceLocation?) -> SourceLocation? {
    location.map { SourceLocation(file: request.project.label(of: $0.file), line: $0.line) }
  }

  private func adapt() throws(InputError) -> AdapterJob.Result {
    let toolkit = try Toolkit()
    let sources = modules.map { module in
      AdapterJob.Module(
        name: module.name,
        files: SwiftFiles.sources(in: module.sources, excluding: module.exclude + tests + module.shims)
          + SwiftFiles.sources(in: module.shims),
        resources: module.resources, dependencies: module.dependencies, defines: module.defines,
        swiftVersion: module.swiftVersion)
    }
    let suites = tests.map { folder in
      let files = SwiftFiles.sources(in: [folder], excluding: modules.flatMap { $0.exclude + $0.shims })
      return AdapterJob.Module(
        name: Self.name(ofTests: folder), files: files, defines: modules.flatMap(\.defines), isTest: true)
    }
    try check(sources + suites)
    let (job, result) = ("job-\(getpid()).json", "result-\(getpid()).json")
    defer { for file in [job, result] { try? work.remove(file) } }
    try work.write(StoredJSON.encode(AdapterJob(library: toolkit.library, modules: sources + suites)), to: job)
    let adapter = try toolkit.adapter(buildingIn: work.path + "/adapter")
    try Toolkit.run([adapter, "\(work.path)/\(job)", "\(work.path)/\(result)"], failure: "the source adapter failed")
    guard let bytes = try work.read(result),
      let decoded = try? JSONDecoder().decode(AdapterJob.Result.self, from: Data(bytes))
    else {
      throw InputError("the source adapter gave no result")
    }
    return decoded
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

  /// Leaves unchanged files alone, so that the build is incremental.
  private func write(_ files: [String: String]) throws(InputError) {
    for stale in work.files(under: "package", where: { _, entry in !entry.name.hasPrefix(".") })
    where files[String(stale.trimmingPrefix("package/"))] == nil {
      try work.remove(stale)
    }
    for (name, text) in files where try work.read("package/" + name) != Array(text.utf8) {
      try work.write(Array(text.utf8), to: "package/" + name)
    }
  }

  private static func name(ofTests folder: String) -> String {
    String((FilePath.components(of: folder).last ?? "Tests").map { $0.isLetter || $0.isNumber ? $0 : "_" })
  }
}
