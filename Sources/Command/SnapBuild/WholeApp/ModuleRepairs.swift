import Foundation
import SnapAdapterJob
import SnapFiles
import SnapImage
import SnapModel

/// All that was changed in one module's copies to make them build. It is kept, so that the next run need not search.
struct ModuleRepairs: Codable {
  struct File: Codable {
    var text: String
    var repairs: [Repair] = []

    var hasLosses: Bool { repairs.contains { $0.kind != .trap } }
  }

  /// Digests of what the repairs depend on.
  struct Key: Codable, Equatable {
    /// This library, the compiler and the module's flags.
    let tools: String
    /// The module's interface, and the searches of the modules below it.
    let declarations: String
  }

  let key: Key
  /// New whenever the search starts afresh, so that those of the modules above do too.
  private(set) var searchID: String = UUID().uuidString
  /// Only those that were changed, by their paths within the package.
  var files: [String: File] = [:]
  var placeholders: [Placeholder] = []
  /// Whether its declarations are known to build, with the modules below it as they are now.
  var areSignaturesSettled: Bool = false
  /// The copies whose bodies may have errors that a quick check would find.
  var unchecked: Set<String> = []
  /// The losses whose users in this module are marked. Nil until they have been worked out.
  var doubtful: [Repair]?
  /// The copies that have changed since they were marked.
  var unmarked: Set<String> = []
  /// Those of them whose declarations have changed.
  var redeclared: Set<String> = []
  /// Of each copy before any repair.
  private var digests: [String: String]
  /// As the adapter gave them.
  private var outlines: [String: String]
  private(set) var members: [AdapterJob.LeafMember]

  /// For a module that has yet to be searched.
  init(of module: AdapterJob.AdaptedModule, key: Key, copies: [String: String]) {
    (self.key, outlines, members) = (key, module.outlines, module.members)
    digests = copies.mapValues { Digest(of: $0).description }
    unchecked = Set(copies.keys)
  }

  static func stored(as module: String, in work: Folder) throws(InputError) -> ModuleRepairs? {
    try work.read(file(for: module)).flatMap { StoredJSON.decode($0) }
  }

  /// Takes over what still holds of an earlier run's. A file is searched again if it was edited, or if `changes` may
  /// have mended it.
  mutating func keep(_ stored: ModuleRepairs, after changes: MemberChanges, copies: [String: String]) {
    guard stored.key.tools == key.tools else { return }
    let edited = digests.keys.filter { digests[$0] != stored.digests[$0] }
    let redeclared = outlines.keys.filter { outlines[$0] != stored.outlines[$0] }
    let mended = stored.files.filter { changes.mayMend($0.value.repairs, in: copies[$0.key] ?? "") }.keys
    // A declaration that is mended may bring back others, which more files have a trap for.
    let mayMendLoss = (redeclared + mended).contains { stored.files[$0]?.hasLosses == true }
    guard stored.key == key, !changes.hasRedeclaration, !mayMendLoss else {
      // No repair is kept. A file that needed none seldom does now, and the build would tell.
      let repaired = stored.files.filter { !$0.value.repairs.isEmpty }.keys
      return unchecked.formIntersection(stored.unchecked.union(edited + repaired))
    }

    let current = self
    self = stored
    (digests, outlines, members) = (current.digests, current.outlines, current.members)
    self.redeclared.formUnion(redeclared)
    for path in edited + mended { discardRepairs(of: path) }
    files = files.filter { current.digests[$0.key] != nil }
    unchecked.formIntersection(digests.keys)
  }

  private mutating func discardRepairs(of path: String) {
    unmarked.insert(path)
    guard let old = files.removeValue(forKey: path) else { return }
    if !old.repairs.isEmpty { unchecked.insert(path) }
    if old.hasLosses { (areSignaturesSettled, doubtful) = (false, nil) }
  }

  var repairs: [Repair] { files.sorted { $0.key < $1.key }.flatMap(\.value.repairs) }

  /// Of its placeholders, and of the declarations that it has lost.
  var namesInQuestion: [String] {
    placeholders.map(\.name) + repairs.filter { $0.kind == .declaration }.flatMap { [$0.name] + $0.members }
  }

  mutating func finishMarking() { (unmarked, redeclared) = ([], []) }

  func save(as module: String, in work: Folder) throws(InputError) {
    try work.update(StoredJSON.encode(self), at: Self.file(for: module))
  }

  private static func file(for module: String) -> String { "repairs/\(module).json" }
}
