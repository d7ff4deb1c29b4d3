import SnapAdapterJob
import SnapModel

/// Builds an app's copies, and has the adapter repair them after each failure, until they build.
///
/// Quick checks find nearly all the errors, so that the app is usually compiled once. Builds find the rest.
final class TolerantBuild {
  private let package: AdaptedPackage
  private let copies: Locked<AppCopies>
  private var check: QuickCheck??

  var states: [String: ModuleRepairs] { copies.value.states }

  init(_ adapted: AdapterJob.Result, of job: AdapterJob, in package: AdaptedPackage) throws(InputError) {
    self.package = package
    copies = Locked(try AppCopies(adapted, of: job, in: package))
  }

  /// Throws the errors that no repair could take away.
  func run() throws {
    try copies.value.writePackage()
    // A search that is cut short, or fails, has still come part of the way.
    defer { try? copies.value.saveAll() }
    for round in 1... {
      try search()
      try copies.withValue { try $0.markDoubts() }
      var log = copies.value.makeLog()
      package.progress.begin(round == 1 ? "Building the app" : "Building the app with more traps, round \(round)")
      if try build(["--build-tests"], log: &log) { return }
      guard try repairBodies(log.errors) else { throw copies.value.failure(log) }
    }
  }

  private func search() throws {
    guard copies.value.needsSearch else { return }
    if check == nil { check = .some(try prepareCheck()) }
    package.progress.begin("Checking what builds")
    while copies.value.needsSearch {
      let search = (check ?? nil).map { QuickSearch(check: $0, copies: copies, progress: package.progress) }
      let errors = try search?.run() ?? []
      copies.withValue { copies in
        for module in copies.modules {
          copies.states[module.name]?.areSignaturesSettled = true
          copies.states[module.name]?.unchecked = []
        }
      }
      // An error that no repair takes away is left for the build to report.
      _ = try repairBodies(errors)
    }
  }

  private func prepareCheck() throws -> QuickCheck? {
    var log = copies.value.makeLog()
    package.progress.begin("Building what the app imports")
    guard try build(["--target", AdapterJob.baseTarget], log: &log) else { throw copies.value.failure(log) }
    let products = try package.productsFolder()
    return try QuickCheck(of: copies.value.modules.map(\.name), builtProducts: products.path, work: package.work)
  }

  /// Returns whether anything was changed.
  private func repairBodies(_ errors: [CompilerError]) throws -> Bool {
    try copies.withValue { copies in
      let changes = try copies.modules.map { module in
        try copies.accept(copies.proposal(for: module, errors: errors, isOfSignatures: false))
      }
      return changes.contains(true)
    }
  }

  private func build(_ arguments: [String], log: inout CompilerLog) throws -> Bool {
    let ending = try package.findingProductsFolder {
      try SwiftBuild.run(arguments + package.buildFlags, in: package.url, progress: package.progress) { log.read($0) }
    }
    if ending == ChildProcess.notFound { throw InputError("Swift tests need 'swift' on the PATH") }
    return ending == .exited(0)
  }
}
