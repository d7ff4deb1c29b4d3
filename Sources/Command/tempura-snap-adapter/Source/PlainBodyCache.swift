import Foundation
import SnapAdapterJob
import SnapFiles
import SnapImage

/// The plain bodies of the files as the last run read them. It only saves time, so one that is lost is no error.
struct PlainBodyCache {
  private struct Stored: Codable {
    /// Covers this program, and all in a job that decides which rewrites a file gets.
    let key: String
    /// By `SourceFile.identity`.
    let files: [String: PlainBodies]
  }

  private let url: URL
  private let stored: Stored

  init?(for job: AdapterJob) {
    guard let path = job.cacheFile, let program = Bundle.main.executableURL.flatMap({ try? Data(contentsOf: $0) })
    else { return nil }
    let modules = job.modules.map { "\($0.name) \($0.isTest)" }
    let facts = [modules, job.absent, ["\(job.isTolerant)"]]
    let key = Digest(of: Array(program) + StoredJSON.encode(facts)).description
    url = URL(fileURLWithPath: path)
    let found: Stored? = (try? Data(contentsOf: url)).flatMap { StoredJSON.decode($0) }
    stored = found.flatMap { $0.key == key ? $0 : nil } ?? Stored(key: key, files: [:])
  }

  subscript(identity: String) -> PlainBodies? { stored.files[identity] }

  /// Call it once the files have had all their rewrites.
  func save(_ files: [SourceFile]) {
    guard Set(files.map(\.identity)) != Set(stored.files.keys) else { return }
    let found = Dictionary(files.mapInParallel { ($0.identity, $0.plainBodies) }) { first, _ in first }
    try? Data(StoredJSON.encode(Stored(key: stored.key, files: found))).write(to: url, options: .atomic)
  }
}
