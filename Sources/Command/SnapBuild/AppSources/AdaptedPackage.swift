import Foundation
import SnapAdapterJob
import SnapFiles
import SnapModel
import SnapRunner

/// The generated package that holds the copies of an app's sources, under the project's work folder.
struct AdaptedPackage {
  let project: Project
  let work: Folder
  let progress: BuildProgress
  /// The folder of this library's own manifest.
  let library: String
  /// Nil where the library's sources are built along with the app's.
  let builtLibrary: BuiltLibrary?
  /// Debug information slows each rebuild. SwiftPM finds the tests through the index, but not through the part of it
  /// that covers the system's modules, which takes seconds.
  private(set) var buildFlags: [String] = ["-debug-info-format", "none", "-Xswiftc", "-index-ignore-system-modules"]
  let moduleCache: ModuleCache
  private let adapter: String
  private var adapterEnvironment: [String: String] = [:]
  private let knownProductsFolder: Locked<URL?> = Locked(nil)

  init(in project: Project, progress: BuildProgress) throws(InputError) {
    let toolkit = try Toolkit()
    (self.project, work, self.progress, library) = (project, project.workFolder, progress, toolkit.library)
    moduleCache = ModuleCache(in: work)
    let toolchain = try TargetInformation.current()
    if toolchain.hasQuickLinker { buildFlags += ["-Xswiftc", "-use-ld=lld"] }
    guard let shipped = try toolkit.shippedLibrary() else {
      (builtLibrary, adapter) = (nil, try toolkit.adapter(buildingIn: work.path + "/adapter", progress: progress))
      return
    }
    buildFlags += moduleCache.compilerFlags.flatMap { ["-Xswiftc", $0] }
    let built = try LibraryCache(shipped: shipped, sources: library, progress: progress).library(for: toolchain)
    (builtLibrary, adapter, adapterEnvironment) = (built, built.adapter, toolchain.hostEnvironment)
  }

  var url: URL { URL(fileURLWithPath: work.path + "/package", isDirectory: true) }

  func makeJob(modules: [AdapterJob.Module], choosing tests: [TestPattern]) -> AdapterJob {
    var job = AdapterJob(library: library, modules: modules)
    job.isLibraryBuilt = builtLibrary != nil
    job.chosenNames = tests.map(\.firstName)
    job.cacheFile = work.path + "/plain-bodies.json"
    return job
  }

  /// Call it once, before any build.
  mutating func adapt(_ job: AdapterJob) throws(InputError) -> AdapterJob.Result {
    // This library's manifest reads it, in every SwiftPM process that is started from here on.
    setenv("TEMPURA_SNAP_OWN_HYDRA", job.modules.contains { $0.name == "Hydra" } ? "1" : "", 1)
    progress.begin("Adapting the sources")
    if let builtLibrary {
      let certain = job.modules.filter { $0.isTest || $0.name == job.mainModule }
      try moduleCache.startFilling(for: builtLibrary, languageModes: certain.map(\.languageMode))
    }
    var result: AdapterJob.Result = try ask("adapt", job)
    result.errors = result.errors.map { InputError($0.message, at: fromRoot($0.location)) }
    buildFlags += try builtLibrary?.buildFlags(linking: result.products) ?? []
    return result
  }

  /// Runs the adapter. Several threads may ask at once.
  func ask<Answer: Decodable>(_ task: String, _ job: some Encodable) throws(InputError) -> Answer {
    let name = UUID().uuidString
    let (input, output) = ("job-\(name).json", "result-\(name).json")
    defer { for file in [input, output] { try? work.remove(file) } }
    try work.write(StoredJSON.encode(job), to: input)
    let command = [adapter, task, "\(work.path)/\(input)", "\(work.path)/\(output)"]
    try Toolkit.run(command, environment: adapterEnvironment, failure: "the source adapter failed", progress: progress)
    guard let bytes = try work.read(output), let answer = try? JSONDecoder().decode(Answer.self, from: Data(bytes))
    else {
      throw InputError("the source adapter gave no result")
    }
    return answer
  }

  /// Makes these the package's files.
  func write(_ files: [String: String]) throws(InputError) {
    for stale in work.files(under: "package", where: { _, entry in !entry.name.hasPrefix(".") })
    where files[String(stale.trimmingPrefix("package/"))] == nil {
      try work.remove(stale)
    }
    for (name, text) in files { try write(text, to: name) }
  }

  /// Leaves an unchanged file alone, so that the build is incremental.
  func write(_ text: String, to name: String) throws(InputError) {
    try work.update(Array(text.utf8), at: "package/" + name)
  }

  /// Of a package that has been built. Its targets are known, which saves asking SwiftPM.
  func testPrograms(of result: AdapterJob.Result) throws(InputError) -> [URL] {
    try TestProducts.programs(
      in: try productsFolder(), package: AdapterJob.packageName,
      targets: result.builtModules.filter(\.isTest).map(\.name))
  }

  /// SwiftPM plans a build on one core, so it is asked for the products' folder meanwhile.
  func findingProductsFolder<Value>(during build: () throws -> Value) rethrows -> Value {
    let asking = DispatchGroup()
    // Whoever needs the folder asks again, and gets the error.
    DispatchQueue.global().async(group: asking) { _ = try? productsFolder() }
    defer { asking.wait() }
    return try build()
  }

  func productsFolder() throws(InputError) -> URL {
    if let known = knownProductsFolder.value { return known }
    let folder = try TestProducts.folder(of: url, flags: buildFlags)
    knownProductsFolder.value = folder
    return folder
  }

  func testRun(_ request: SwiftTestRequest, job: AdapterJob, result: AdapterJob.Result) -> SwiftTestRun {
    SwiftTestRun(
      request: request, package: url, progress: progress, resources: resources(of: job, result),
      environment: environment(for: result), homes: work)
  }

  func fromRoot(_ location: SourceLocation?) -> SourceLocation? {
    location.map { SourceLocation(file: project.label(of: project.path($0.file)), line: $0.line) }
  }

  /// The app's, or those of the modules that the tests import, so that each of two apps finds its own storyboards.
  private func resources(of job: AdapterJob, _ result: AdapterJob.Result) -> ModuleResources {
    var folders: [String: [String]] = [:]
    for tests in job.modules where tests.isTest {
      let imported = job.mainModule.map { [$0] } ?? result.imports[tests.name] ?? []
      folders[tests.name] = job.modules.filter { imported.contains($0.name) }.flatMap(\.resources)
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
}

extension Project {
  var workFolder: Folder { folder(at: path(Self.workFolderName)) }
}

extension Folder {
  /// Writes only if the file has other bytes.
  func update(_ bytes: [UInt8], at file: String) throws(InputError) {
    if try read(file) != bytes { try write(bytes, to: file) }
  }
}
