import Foundation
import SnapAdapterJob
import SnapModel

/// One pass of quick checks over an app's copies, on every core.
///
/// A module's declarations are repaired until they build, after those of the modules below it. Its bodies are then
/// checked on whichever cores are free, and get their traps. A repair that other modules could tell is left to the
/// caller, so that the order of the checks decides nothing.
struct QuickSearch: Sendable {
  private typealias Module = AppCopies.Module

  /// Each check reads the whole module again, and one long check would leave the other cores idle.
  private static let filesInOneCheck: Int = 128
  private static let filesInLargeModule: Int = 64

  private let check: QuickCheck
  private let copies: Locked<AppCopies>
  private let progress: BuildProgress
  /// The modules that a check in this pass may import.
  private let imported: Set<String>
  private let queue: OperationQueue = OperationQueue()
  private let bodyErrors: Locked<[String: [CompilerError]]> = Locked([:])
  private let failures: Locked<[String: any Error]> = Locked([:])
  private let counts: Locked<(done: Int, total: Int)> = Locked((0, 0))

  init(check: QuickCheck, copies: Locked<AppCopies>, progress: BuildProgress) {
    (self.check, self.copies, self.progress) = (check, copies, progress)
    imported = copies.value.modulesThatChecksMayImport
    queue.maxConcurrentOperationCount = ProcessInfo.processInfo.activeProcessorCount
  }

  /// Returns the errors in bodies that need more than a trap. Throws those that no repair could take away.
  func run() throws -> [CompilerError] {
    let modules = copies.value.modules
    var operations: [String: Operation] = [:]
    for module in modules {
      let operation = operation(for: module) {
        try settle(module)
        startCheckingBodies(of: module)
      }
      // Others wait for it.
      operation.queuePriority = .veryHigh
      for below in module.dependencies.compactMap({ operations[$0] }) { operation.addDependency(below) }
      operations[module.name] = operation
    }
    queue.addOperations(modules.compactMap { operations[$0.name] }, waitUntilFinished: false)
    queue.waitUntilAllOperationsAreFinished()
    if let failure = modules.lazy.compactMap({ failures.value[$0.name] }).first { throw failure }
    return bodyErrors.value.sorted { $0.key < $1.key }.flatMap(\.value)
  }

  private func operation(for module: Module, work: @escaping @Sendable () throws -> Void) -> Operation {
    counts.withValue { $0.total += 1 }
    return BlockOperation {
      // A module above one that failed would lose its import.
      guard failures.value.isEmpty else { return }
      do { try work() } catch { failures.withValue { $0[module.name] = error } }
      counts.withValue {
        $0.done += 1
        progress.step($0.done, of: $0.total)
      }
    }
  }

  private func settle(_ module: Module) throws {
    let isImportable = check.canImport(module.name) || !imported.contains(module.name)
    if copies.value.states[module.name]?.areSignaturesSettled == true, isImportable { return }
    let files = copies.value.paths(of: module)
    var suspects: Set<String>?
    var rounds = 0
    while true {
      var log = copies.value.makeLog()
      let scope = suspects.map(QuickCheck.Scope.declarations) ?? .allDeclarations
      if try check.run(scope, in: module.name, files: files, log: &log) {
        if suspects == nil { break }
        suspects = nil
        continue
      }
      rounds += 1
      let proposal = try copies.value.proposal(for: module, errors: log.errors, isOfSignatures: true)
      let hasChanged = try copies.withValue { try $0.accept(proposal) }
      guard hasChanged || suspects != nil, rounds <= AppCopies.mostRounds else { throw copies.value.failure(log) }
      // In a large module it is quicker to settle the files with errors before all are checked again.
      let failed = Set(log.errors.compactMap(copies.value.path))
      suspects = hasChanged && files.count - failed.count > Self.filesInLargeModule ? failed : nil
    }
    try copies.withValue {
      $0.states[module.name]?.areSignaturesSettled = true
      try $0.save(module)
    }
  }

  private func startCheckingBodies(of module: Module) {
    let copies = copies.value
    let files = copies.paths(of: module)
    let unchecked = (copies.states[module.name]?.unchecked ?? []).sorted().map(copies.path)
    if unchecked.isEmpty { return }
    let count = (unchecked.count + Self.filesInOneCheck - 1) / Self.filesInOneCheck
    let errors = Locked([[CompilerError]](repeating: [], count: count))
    let trapping = operation(for: module) { try trap(errors.value.flatMap { $0 }, in: module) }
    trapping.queuePriority = .high
    for part in 0..<count {
      let chosen = Set(stride(from: part, to: unchecked.count, by: count).map { unchecked[$0] })
      let checking = operation(for: module) {
        var log = copies.makeLog()
        _ = try check.run(.bodies(of: chosen), in: module.name, files: files, log: &log)
        errors.withValue { $0[part] = log.errors }
      }
      // Small modules are kept for last, when they fill the cores that a large one's last check leaves idle.
      checking.queuePriority = files.count > Self.filesInLargeModule ? .normal : .low
      trapping.addDependency(checking)
      queue.addOperation(checking)
    }
    queue.addOperation(trapping)
  }

  private func trap(_ errors: [CompilerError], in module: Module) throws {
    let proposal = try copies.value.proposal(for: module, errors: errors, isOfSignatures: false)
    guard proposal?.isOnlyTraps == true else { return bodyErrors.withValue { $0[module.name] = errors } }
    let hasChanged = try copies.withValue { copies in
      copies.states[module.name]?.unchecked = []
      return try copies.accept(proposal)
    }
    if hasChanged { startCheckingBodies(of: module) }
  }
}
