import Foundation
import SnapAdapterJob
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
  private static let skipBodies: [String] = ["-Xfrontend", "-experimental-skip-all-function-bodies"]
  private static let emptyFile: String = "signatures/Empty.swift"

  private let commands: [String: Command]
  private let work: Folder

  /// Nil where SwiftPM keeps its plan in another form. The search then goes by builds alone, and is slower.
  init?(of modules: [String], builtProducts: String, work: Folder) throws(InputError) {
    guard let bytes = try? Folder.read(builtProducts + "/description.json", label: ""),
      let plan: Plan = StoredJSON.decode(bytes)
    else { return nil }
    let commands = Dictionary(plan.swiftCommands.values.map { ($0.moduleName, $0) }) { $1 }
    guard modules.allSatisfy({ commands[$0] != nil }) else { return nil }
    (self.commands, self.work) = (commands, work)
    try work.update([], at: Self.emptyFile)
  }

  func canImport(_ module: String) -> Bool { FilePath.exists(signatures(of: module)) }

  /// Returns whether there was no error. `files` are all of the module's. Several checks may run at once.
  func run(_ scope: Scope, in module: String, files: [String], log: inout CompilerLog) throws(InputError) -> Bool {
    guard let command = commands[module] else { throw InputError("SwiftPM has no plan for \(module)") }
    let common = ["-module-name", module, "-I", work.path + "/signatures", "-I", command.importPath, "-wmo"]
    let arguments = common + Self.withoutProducts(command.otherArguments) + arguments(for: scope, module, files)

    let list = "signatures/\(UUID().uuidString).arguments"
    let quoted = arguments.map { "\"" + $0.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"") + "\"\n" }
    try work.write(Array(quoted.joined().utf8), to: list)
    defer { try? work.remove(list) }
    let ending = try ChildProcess(command: [command.executable, "@\(work.path)/\(list)"]).run { line in
      log.read(line)
      return true
    }
    return ending == .exited(0)
  }

  private func arguments(for scope: Scope, _ module: String, _ files: [String]) -> [String] {
    switch scope {
    case .allDeclarations: ["-emit-module", "-o", signatures(of: module)] + Self.skipBodies + files
    case .declarations(let chosen): checking(chosen, among: files) + Self.skipBodies
    case .bodies(let chosen): checking(chosen, among: files)
    }
  }

  /// The driver has no flag to check only some files, so they go past it, and it gets an empty one.
  private func checking(_ chosen: Set<String>, among files: [String]) -> [String] {
    let inputs = files.flatMap { chosen.contains($0) ? ["-primary-file", $0] : [$0] }
    return ["-typecheck", "\(work.path)/\(Self.emptyFile)"] + inputs.flatMap { ["-Xfrontend", $0] }
  }

  private func signatures(of module: String) -> String { "\(work.path)/signatures/\(module).swiftmodule" }

  private static func withoutProducts(_ arguments: [String]) -> [String] {
    var (kept, rest): ([String], ArraySlice<String>) = ([], arguments[...])
    while let argument = rest.popFirst() {
      if let valueCount = productFlags[argument] { rest = rest.dropFirst(valueCount) } else { kept.append(argument) }
    }
    return kept
  }
}
