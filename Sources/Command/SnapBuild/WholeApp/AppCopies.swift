import Foundation
import SnapAdapterJob
import SnapFiles
import SnapImage
import SnapModel

/// The copies of an app's sources, with the repairs that they have had so far.
struct AppCopies {
  typealias Module = AdapterJob.AdaptedModule

  /// After this many rounds in a module's bodies, whole bodies are replaced and not statements.
  private static let fineRounds: Int = 4
  /// Every round removes code, so this is only reached where a repair brings its own error back.
  static let mostRounds: Int = 40

  var states: [String: ModuleRepairs] = [:]
  let package: AdaptedPackage
  let adapted: AdapterJob.Result
  /// The package's, as the compiler spells it.
  private let folder: String
  /// For each path that the compiler may name, the module and the copy's path within the package.
  private var owners: [String: (module: String, copy: String)] = [:]
  private var rounds: [String: Int] = [:]

  init(_ adapted: AdapterJob.Result, of job: AdapterJob, in package: AdaptedPackage) throws(InputError) {
    (self.package, self.adapted) = (package, adapted)
    folder = "\(FilePath.resolved(package.work.path) ?? package.work.path)/package/"
    let surroundings = [Self.digestOfLibrary(in: job), try TargetInformation.current().identity]
    var changes: [String: MemberChanges] = [:]
    for module in adapted.modules {
      let copies = copies(of: module)
      let generated = copies.filter { module.originals[$0.key] == nil }.map(\.value).sorted()
      let below = module.dependencies.compactMap { states[$0]?.searchID }
      let key = ModuleRepairs.Key(
        tools: Digest(of: StoredJSON.encode(surroundings + module.flags)).description,
        declarations: Digest(of: StoredJSON.encode([module.interface] + generated + below)).description)
      var state = ModuleRepairs(of: module, key: key, copies: copies)
      if let stored = try ModuleRepairs.stored(as: module.name, in: package.work) {
        var own = MemberChanges(from: stored.members, to: module.members)
        for name in module.dependencies { changes[name].map { own.add($0) } }
        state.keep(stored, after: own, copies: copies)
        changes[module.name] = own
        if !own.isEmpty { try QuickCheck.forgetSignatures(of: module.name, in: package.work) }
      }
      states[module.name] = state
      for copy in copies.keys { owners[path(of: copy)] = (module.name, copy) }
      for (copy, original) in module.originals { owners[original] = (module.name, copy) }
    }
    if !changes.values.allSatisfy(\.isEmpty) { try saveAll() }
  }

  /// Those to build, each after those that it imports.
  var modules: [Module] { adapted.builtModules }

  var needsSearch: Bool {
    modules.compactMap { states[$0.name] }.contains { !$0.areSignaturesSettled || !$0.unchecked.isEmpty }
  }

  /// A repair of declarations may bring checks in any module above. Without one, only unchecked files are checked.
  var modulesThatChecksMayImport: Set<String> {
    let isSettled = modules.allSatisfy { states[$0.name]?.areSignaturesSettled == true }
    let checked = modules.filter { !isSettled || states[$0.name]?.unchecked.isEmpty == false }
    return Set(checked.flatMap(closure).flatMap(\.dependencies))
  }

  func path(of copy: String) -> String { folder + copy }
  func paths(of module: Module) -> [String] { copies(of: module).keys.sorted().map(path) }
  /// The path of the copy that an error is in.
  func path(of error: CompilerError) -> String? { owners[error.location.file].map { path(of: $0.copy) } }

  func writePackage() throws(InputError) {
    var files = adapted.files
    for module in adapted.modules { files.merge(copies(of: module)) { $1 } }
    for state in states.values { files.merge(state.files.mapValues(\.text)) { $1 } }
    try package.write(files)
  }

  func save(_ module: Module) throws(InputError) {
    try states[module.name]?.save(as: module.name, in: package.work)
  }

  /// Also those that are not built, which a change below them unsettles. The upper ones go first, so that after a kill
  /// they cannot miss such a change.
  func saveAll() throws(InputError) {
    for module in adapted.modules.reversed() { try save(module) }
  }

  // MARK: Errors

  func makeLog() -> CompilerLog {
    CompilerLog { [owners] in owners[$0] != nil }
  }

  func failure(_ log: CompilerLog) -> TestBuild.Failure {
    var seen: Set<InputError> = []
    let errors = log.errors.map(inputError).filter { seen.insert($0).inserted }
    return TestBuild.Failure(errors: errors.isEmpty ? [InputError("the app does not build:\(log.tail)")] : errors)
  }

  private func inputError(_ error: CompilerError) -> InputError {
    InputError(error.message, at: package.fromRoot(error.location))
  }

  // MARK: Repairs

  /// The adapter's answer to the errors in one module. Nothing has been changed yet.
  struct Proposal {
    fileprivate let module: Module
    fileprivate let job: RepairJob
    fileprivate let result: RepairResult

    fileprivate var losses: [Repair] { result.repairs.values.joined().filter { $0.kind != .trap } }

    /// Whether it leaves the declarations as they are, so that no other module can tell.
    var isOnlyTraps: Bool { result.syntaxErrors.isEmpty && result.placeholders == job.placeholders && losses.isEmpty }
  }

  /// Nil if none of the errors is in the module, or if it has had all its rounds.
  func proposal(for module: Module, errors: [CompilerError], isOfSignatures: Bool) throws(InputError) -> Proposal? {
    var seen: Set<CompilerError> = []
    let own = errors.filter { seen.insert($0).inserted && owners[$0.location.file]?.module == module.name }
    let round = rounds[module.name, default: 0] + (isOfSignatures ? 0 : 1)
    guard !own.isEmpty, round <= Self.mostRounds else { return nil }

    let causes = Causes(states: closure(of: module).compactMap { states[$0.name] })
    var job = RepairJob(
      errors: Dictionary(grouping: own.map(causes.explaining)) { path(of: $0) ?? "" },
      placeholders: states[module.name]?.placeholders ?? [], placeholderFile: path(of: Self.placeholderFile(of: module))
    )
    job.visiblePlaceholders = causes.placeholders.sorted()
    (job.isTest, job.isOfSignatures, job.isCoarse) = (module.isTest, isOfSignatures, round > Self.fineRounds)
    return Proposal(module: module, job: job, result: try package.ask("repair", job))
  }

  /// Returns whether anything was changed.
  mutating func accept(_ proposal: Proposal?) throws -> Bool {
    guard let proposal else { return false }
    let (module, result) = (proposal.module, proposal.result)
    guard result.syntaxErrors.isEmpty else { throw TestBuild.Failure(errors: result.syntaxErrors.map(inputError)) }
    if !proposal.job.isOfSignatures { rounds[module.name, default: 0] += 1 }
    states[module.name]?.placeholders = result.placeholders
    try apply(result)
    if result.files.isEmpty { return false }
    states[module.name]?.unchecked.formUnion(proposal.job.errors.keys.compactMap { owners[$0]?.copy })
    if !proposal.isOnlyTraps { unsettle(from: module, after: proposal.losses) }
    return true
  }

  /// For a module whose declarations have changed, and those above it.
  private mutating func unsettle(from module: Module, after losses: [Repair]) {
    let dropped = losses.filter { $0.kind == .declaration }.flatMap { [$0.name] + $0.members }
    let names = Set(dropped.map { $0.prefix { $0 != "(" } }.filter { !$0.isEmpty })
    for above in adapted.modules where closure(of: above).contains(where: { $0.name == module.name }) {
      guard var state = states[above.name] else { continue }
      (state.areSignaturesSettled, state.doubtful) = (false, nil)
      // A guess, which a build makes good.
      for (copy, text) in names.isEmpty ? [:] : copies(of: above) where !state.unchecked.contains(copy) {
        if text.hasWord(among: names) { state.unchecked.insert(copy) }
      }
      states[above.name] = state
    }
  }

  mutating func apply(_ result: RepairResult) throws(InputError) {
    for path in Set(result.files.keys).union(result.repairs.keys) {
      guard let (module, copy) = owners[path] else { continue }
      var file = states[module]?.files[copy] ?? .init(text: adapted.files[copy] ?? "")
      file.text = result.files[path] ?? file.text
      for repair in result.repairs[path] ?? [] where !file.repairs.contains(repair) { file.repairs.append(repair) }
      states[module]?.files[copy] = file
      try package.write(file.text, to: copy)
    }
  }

  // MARK: Bookkeeping

  private static func placeholderFile(of module: Module) -> String { module.folder + "Placeholders.adapted.swift" }

  /// What the app's Swift code can use of this library and of C. With more of it, less needs repair.
  private static func digestOfLibrary(in job: AdapterJob) -> String {
    var builder = DigestBuilder()
    let layers = ["Apple", "App", "Testing", "Command/tempura-snap-adapter"].map { "\(job.library)/Sources/\($0)" }
    builder.append(StoredJSON.encode(job.absent + job.unbuilt))
    for file in SwiftFiles.all(in: layers) + job.modules.flatMap({ $0.cCode?.headers ?? [] }) {
      builder.append((try? Folder.read(file, label: file)) ?? [])
    }
    return builder.digest.description
  }

  /// Before any repair.
  private func copies(of module: Module) -> [String: String] {
    adapted.files.filter { $0.key.hasPrefix(module.folder) }.merging([Self.placeholderFile(of: module): ""]) { $1 }
  }

  /// The module and all below it.
  func closure(of module: Module) -> [Module] {
    var names: Set<String> = [module.name]
    for other in adapted.modules.reversed() where names.contains(other.name) { names.formUnion(other.dependencies) }
    return adapted.modules.filter { names.contains($0.name) }
  }
}
