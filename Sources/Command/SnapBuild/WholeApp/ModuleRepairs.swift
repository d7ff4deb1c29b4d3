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

  /// Covers the module's interface, the searches of the modules below it, its flags, this library and the compiler.
  let key: String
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
  /// Those of them whose private declarations have changed.
  var redeclared: Set<String> = []
  /// Of each copy before any repair.
  private var digests: [String: String]
  /// As the adapter gave them.
  private var outlines: [String: String]

  /// What still holds of an earlier run's. A file whose bodies or private declarations have changed is searched again.
  init(of module: AdapterJob.AdaptedModule, key: String, copies: [String: String], in work: Folder) throws(InputError) {
    let digests = copies.mapValues { Digest(of: $0).description }
    let stored: ModuleRepairs? = try work.read(Self.file(for: module.name)).flatMap { StoredJSON.decode($0) }
    // A private declaration that is mended may bring back others, which more files have a trap for.
    let redeclared = module.outlines.keys.filter { module.outlines[$0] != stored?.outlines[$0] }
    guard let stored, stored.key == key, !redeclared.contains(where: { stored.files[$0]?.hasLosses == true }) else {
      (self.key, self.digests, outlines, unchecked) = (key, digests, module.outlines, Set(copies.keys))
      return
    }
    self = stored
    self.redeclared.formUnion(redeclared)
    for (path, digest) in digests where digest != stored.digests[path] {
      unmarked.insert(path)
      guard let old = files.removeValue(forKey: path) else { continue }
      if !old.repairs.isEmpty { unchecked.insert(path) }
      if old.hasLosses { (areSignaturesSettled, doubtful) = (false, nil) }
    }
    files = files.filter { digests[$0.key] != nil }
    unchecked.formIntersection(digests.keys)
    (self.digests, outlines) = (digests, module.outlines)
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
