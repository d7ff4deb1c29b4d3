import SnapFiles
import SnapModel

/// Runs the compiler on a module without generating code, which takes a fraction of the time of a build.
///
/// It has the flags that SwiftPM gives that module, so it finds no error that a build would not.
struct QuickCheck: Sendable {
  enum Scope {
    /// If they have no error, the modules that are checked afterwards can import this one.
    case allDeclarations
    case declarations(of: Set<String>)
    case bodies(of: Set<String>)
  }

  private struct Plan: Decodable {
    let swiftCommands: [String: Command]
  }

  private struct Command: Decodable {
    let moduleName: String
    let executable: String
    let importPath: String
    let otherArguments: [String]
  }

  /// The flags that ask for a build's products, each with the number of its values.
  private static let productFlags: [String: Int] = [
    "-incremental": 0, "-enable-batch-mode": 0, "-serialize-diagnostics": 0, "-parseable-output": 0,
    "-emit-objc-header": 0, "-emit-objc-header-path": 1, "-index-store-path": 1,
  ]
  private static let skipBodies: String = "-experimental-skip-all-function-bodies"

  /// By module.
  private var frontends: [String: Frontend] = [:]
  private let work: Folder

  /// Nil where SwiftPM or the driver keeps its plan in another form. The search then goes by builds alone, and is slower.
  init?(of modules: [String], builtProducts: String, work: Folder) throws(InputError) {
    guard let bytes = try? Folder.read(builtProducts + "/description.json", label: ""),
      let plan: Plan = StoredJSON.decode(bytes)
    else { return nil }
    self.work = work
    let commands = Dictionary(plan.swiftCommands.values.map { ($0.moduleName, $0) }) { $1 }
    var byFlags: [[String]: Frontend] = [:]
    for module in modules {
      guard let command = commands[module] else { return nil }
      let flags =
        ["-I", work.path + "/signatures", "-I", command.importPath] + Self.withoutProducts(command.otherArguments)
      if byFlags[flags] == nil { byFlags[flags] = try Frontend(driver: command.executable, flags: flags, work: work) }
      guard let frontend = byFlags[flags] else { return nil }
      frontends[module] = frontend
    }
  }

  func canImport(_ module: String) -> Bool { FilePath.exists(signatures(of: module)) }

  /// For a module whose declarations are no longer those that were checked.
  static func forgetSignatures(of module: String, in work: Folder) throws(InputError) {
    try work.remove(signaturesFile(of: module))
  }

  /// Returns whether there was no error. `files` are all of the module's. Several checks may run at once.
  func run(_ scope: Scope, in module: String, files: [String], log: inout CompilerLog) throws(InputError) -> Bool {
    guard let frontend = frontends[module] else { throw InputError("SwiftPM has no plan for \(module)") }
    return try frontend.run(["-module-name", module] + arguments(for: scope, module, files), log: &log)
  }

  private func arguments(for scope: Scope, _ module: String, _ files: [String]) -> [String] {
    switch scope {
    case .allDeclarations: ["-emit-module", "-o", signatures(of: module), Self.skipBodies] + files
    case .declarations(let chosen): checking(chosen, among: files) + [Self.skipBodies]
    case .bodies(let chosen): checking(chosen, among: files)
    }
  }

  private func checking(_ chosen: Set<String>, among files: [String]) -> [String] {
    ["-typecheck"] + files.flatMap { chosen.contains($0) ? ["-primary-file", $0] : [$0] }
  }

  private func signatures(of module: String) -> String { work.path + "/" + Self.signaturesFile(of: module) }
  private static func signaturesFile(of module: String) -> String { "signatures/\(module).swiftmodule" }

  private static func withoutProducts(_ arguments: [String]) -> [String] {
    var (kept, rest): ([String], ArraySlice<String>) = ([], arguments[...])
    while let argument = rest.popFirst() {
      if let valueCount = productFlags[argument] { rest = rest.dropFirst(valueCount) } else { kept.append(argument) }
    }
    return kept
  }
}
