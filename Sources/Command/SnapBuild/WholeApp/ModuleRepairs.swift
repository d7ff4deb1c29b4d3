import SnapAdapterJob
import SnapFiles
import SnapImage
import SnapModel

/// All that was changed in one module's copies to make them build. It is kept, so that the next run need not search.
struct ModuleRepairs: Codable {
  struct File: Codable {
    var text: String
    var repairs: [Repair] = []
  }

  /// Covers all but the module's bodies: its declarations, those of the modules below it, its flags, this library and
  /// the compiler.
  let key: String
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
  /// Of each copy before any repair.
  private var digests: [String: String]

  /// What still holds of an earlier run's. A file whose bodies have changed is searched again.
  init(of module: String, key: String, copies: [String: String], in work: Folder) throws(InputError) {
    let digests = copies.mapValues { Digest(of: $0).description }
    guard let stored: ModuleRepairs = try work.read(Self.file(for: module)).flatMap({ StoredJSON.decode($0) }),
      stored.key == key
    else {
      (self.key, self.digests, unchecked) = (key, digests, Set(copies.keys))
      return
    }
    self = stored
    for (path, digest) in digests where digest != stored.digests[path] {
      unmarked.insert(path)
      let lost = files.removeValue(forKey: path)?.repairs ?? []
      if !lost.isEmpty { unchecked.insert(path) }
      if lost.contains(where: { $0.kind != .trap }) { (areSignaturesSettled, doubtful) = (false, nil) }
    }
    files = files.filter { digests[$0.key] != nil }
    unchecked.formIntersection(digests.keys)
    self.digests = digests
  }

  var repairs: [Repair] { files.sorted { $0.key < $1.key }.flatMap(\.value.repairs) }

  func save(as module: String, in work: Folder) throws(InputError) {
    try work.update(StoredJSON.encode(self), at: Self.file(for: module))
  }

  private static func file(for module: String) -> String { "repairs/\(module).json" }
}
