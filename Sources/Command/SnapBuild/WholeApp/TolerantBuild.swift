import Foundation
import SnapAdapterJob
import SnapFiles
import SnapImage
import SnapModel

/// Builds an app's copies, and has the adapter repair them after each failure, until they build.
///
/// Declarations are settled first, module by module, with a quick check. Then real builds find the errors in bodies.
final class TolerantBuild {
  private typealias Module = AdapterJob.AdaptedModule

  /// After this many rounds in a module's bodies, whole bodies are replaced and not statements.
  private static let fineRounds: Int = 4
  /// Every round removes code, so this is only reached where a repair brings its own error back.
  private static let mostRounds: Int = 40

  private let package: AdaptedPackage
  private let adapted: AdapterJob.Result
  private(set) var states: [String: ModuleRepairs] = [:]
  /// For each path that the compiler may name, the module and the copy's path within the package.
  private var owners: [String: (module: Module, copy: String)] = [:]
  private var rounds: [String: Int] = [:]
  private var check: SignatureCheck??

  init(_ adapted: AdapterJob.Result, of job: AdapterJob, in package: AdaptedPackage) throws(InputError) {
    (self.package, self.adapted) = (package, adapted)
    let library = Self.digestOfSurroundings(in: job)
    for module in adapted.modules {
      let copies = copies(of: module)
      let generated = copies.filter { module.originals[$0.key] == nil }.map(\.value).sorted()
      let facts =
        [library, module.interface] + module.flags + generated + module.dependencies.compactMap { states[$0]?.key }
      let key = Digest(of: StoredJSON.encode(facts)).description
      states[module.name] = try ModuleRepairs(of: module.name, key: key, copies: copies, in: package.work)
      for copy in copies.keys { owners[path(of: copy)] = (module, copy) }
      for (copy, original) in module.originals { owners[original] = (module, copy) }
    }
  }

  /// Throws the errors that no repair could take away.
  func run() throws {
    var files = adapted.files
    for module in adapted.modules { files.merge(copies(of: module)) { $1 } }
    for state in states.values { files.merge(state.files.mapValues(\.text)) { $1 } }
    try package.write(files)
    // A search that is cut short, or fails, has still come part of the way.
    defer { for module in adapted.modules { try? save(module) } }
    for round in 1... {
      for module in adapted.modules where states[module.name]?.areSignaturesSettled == false { try settle(module) }
      try markDoubts()
      var log = makeLog()
      package.progress.begin(round == 1 ? "Building the app" : "Building the app with more traps, round \(round)")
      if try build(["--build-tests"], log: &log) { return }
      let failed = Dictionary(grouping: log.errors) { owners[$0.location.file]?.module.name ?? "" }
      var hasChanged = false
      for module in adapted.modules {
        guard let errors = failed[module.name] else { continue }
        hasChanged = try repair(module, errors: errors, isOfSignatures: false) || hasChanged
      }
      guard hasChanged else { throw failure(log) }
    }
  }

  // MARK: Rounds

  private func settle(_ module: Module) throws {
    if check == nil { check = .some(try prepareCheck()) }
    if let check = check ?? nil {
      for below in adapted.modules where module.dependencies.contains(below.name) && !check.hasResult(for: below.name) {
        try settle(below)
      }
      package.progress.begin("Checking the declarations of \(module.name)")
      let files = copies(of: module).keys.sorted().map(path)
      for round in 0... {
        var log = makeLog()
        if try check.run(module, files: files, log: &log) { break }
        guard round < Self.mostRounds, try repair(module, errors: log.errors, isOfSignatures: true) else {
          throw failure(log)
        }
      }
    }
    states[module.name]?.areSignaturesSettled = true
    try save(module)
  }

  private func prepareCheck() throws -> SignatureCheck? {
    var log = makeLog()
    package.progress.begin("Building what the app imports")
    guard try build(["--target", AdapterJob.baseTarget], log: &log) else { throw failure(log) }
    let products = try TestProducts.folder(of: package.url, flags: package.buildFlags)
    return SignatureCheck(builtProducts: products.path, work: package.work)
  }

  /// Returns whether anything was changed.
  private func repair(_ module: Module, errors: [CompilerError], isOfSignatures: Bool) throws -> Bool {
    if !isOfSignatures { rounds[module.name, default: 0] += 1 }
    guard rounds[module.name, default: 0] <= Self.mostRounds else { return false }
    var seen: Set<CompilerError> = []
    let own = errors.filter { seen.insert($0).inserted && owners[$0.location.file]?.module.name == module.name }
    let causes = Causes(states: closure(of: module).compactMap { states[$0.name] })
    var job = RepairJob(
      errors: Dictionary(grouping: own.map(causes.explaining)) { path(of: owners[$0.location.file]?.copy ?? "") },
      placeholders: states[module.name]?.placeholders ?? [], placeholderFile: path(of: Self.placeholderFile(of: module))
    )
    (job.isTest, job.isOfSignatures) = (module.isTest, isOfSignatures)
    job.isCoarse = rounds[module.name, default: 0] > Self.fineRounds
    let result: RepairResult = try package.ask("repair", job)
    guard result.syntaxErrors.isEmpty else { throw TestBuild.Failure(errors: result.syntaxErrors.map(inputError)) }
    let changesSignatures =
      result.placeholders != job.placeholders || result.repairs.values.joined().contains { $0.kind != .trap }
    states[module.name]?.placeholders = result.placeholders
    try apply(result)
    for above in adapted.modules
    where changesSignatures && closure(of: above).contains(where: { $0.name == module.name }) {
      states[above.name]?.areSignaturesSettled = false
      states[above.name]?.doubtful = nil
    }
    return !result.files.isEmpty
  }

  private func markDoubts() throws(InputError) {
    guard states.values.contains(where: { $0.doubtful == nil }) else { return try markChangedFiles() }
    let modules = adapted.modules.map { module in
      var job = DoubtJob.Module(name: module.name, files: module.originals.keys.sorted().map(path))
      (job.isTest, job.visible) = (module.isTest, closure(of: module).map(\.name))
      job.repairs = states[module.name]?.repairs.filter { $0.kind != .trap } ?? []
      job.placeholders = states[module.name]?.placeholders.map(\.name) ?? []
      return job
    }
    var result = RepairResult()
    if modules.contains(where: { !$0.repairs.isEmpty || !$0.placeholders.isEmpty }) {
      package.progress.begin("Finding the users of what does not build")
      result = try package.ask(
        "doubt", DoubtJob(library: package.library, root: package.project.root, modules: modules))
      try apply(result)
    }
    for module in adapted.modules {
      states[module.name]?.doubtful = result.doubtful[module.name] ?? []
      states[module.name]?.unmarked = []
    }
  }

  private func markChangedFiles() throws(InputError) {
    for module in adapted.modules {
      guard let state = states[module.name], let doubtful = state.doubtful else { continue }
      let files = state.unmarked.filter { module.originals[$0] != nil }.sorted().map(path)
      if !files.isEmpty, !doubtful.isEmpty {
        try apply(package.ask("mark", MarkJob(root: package.project.root, files: files, doubtful: doubtful)))
      }
      states[module.name]?.unmarked = []
    }
  }

  private func apply(_ result: RepairResult) throws(InputError) {
    for path in Set(result.files.keys).union(result.repairs.keys) {
      guard let (module, copy) = owners[path] else { continue }
      var file = states[module.name]?.files[copy] ?? .init(text: adapted.files[copy] ?? "")
      file.text = result.files[path] ?? file.text
      for repair in result.repairs[path] ?? [] where !file.repairs.contains(repair) { file.repairs.append(repair) }
      states[module.name]?.files[copy] = file
      try package.write(file.text, to: copy)
    }
  }

  private func build(_ arguments: [String], log: inout CompilerLog) throws(InputError) -> Bool {
    let ending = try SwiftBuild.run(arguments + package.buildFlags, in: package.url, progress: package.progress) {
      log.read($0)
    }
    if ending == ChildProcess.notFound { throw InputError("Swift tests need 'swift' on the PATH") }
    return ending == .exited(0)
  }

  // MARK: Bookkeeping

  private static func placeholderFile(of module: Module) -> String { module.folder + "Placeholders.adapted.swift" }

  /// What the app's Swift code can use of this library and of C. With more of it, less needs repair.
  private static func digestOfSurroundings(in job: AdapterJob) -> String {
    var builder = DigestBuilder()
    let layers = ["Apple", "App", "Testing", "Command/tempura-snap-adapter"].map { "\(job.library)/Sources/\($0)" }
    builder.append(StoredJSON.encode(job.absent + job.unbuilt))
    for file in SwiftFiles.all(in: layers) + job.modules.flatMap({ $0.cCode?.headers ?? [] }) {
      builder.append((try? Folder.read(file, label: file)) ?? [])
    }
    return builder.digest.description
  }

  private func copies(of module: Module) -> [String: String] {
    adapted.files.filter { $0.key.hasPrefix(module.folder) }.merging([Self.placeholderFile(of: module): ""]) { $1 }
  }

  private func path(of copy: String) -> String {
    "\(FilePath.resolved(package.work.path) ?? package.work.path)/package/\(copy)"
  }

  /// The module and all below it.
  private func closure(of module: Module) -> [Module] {
    var names: Set<String> = [module.name]
    for other in adapted.modules.reversed() where names.contains(other.name) { names.formUnion(other.dependencies) }
    return adapted.modules.filter { names.contains($0.name) }
  }

  private func save(_ module: Module) throws(InputError) {
    try states[module.name]?.save(as: module.name, in: package.work)
  }

  private func makeLog() -> CompilerLog {
    CompilerLog { [owners] in owners[$0] != nil }
  }

  private func inputError(_ error: CompilerError) -> InputError {
    InputError(error.message, at: package.fromRoot(error.location))
  }

  private func failure(_ log: CompilerLog) -> TestBuild.Failure {
    var seen: Set<InputError> = []
    let errors = log.errors.map(inputError).filter { seen.insert($0).inserted }
    return TestBuild.Failure(errors: errors.isEmpty ? [InputError("the app does not build:\(log.tail)")] : errors)
  }
}
