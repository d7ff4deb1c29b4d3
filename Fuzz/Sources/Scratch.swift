import Foundation
import SnapRunner

/// Gives input to the readers that take a file.
enum Scratch {
  /// Beside the copies of `Fixtures` that Tools/fuzz makes, so that the seeds' includes and resources are found.
  static let folder: URL = URL(fileURLWithPath: FileManager.default.currentDirectoryPath, isDirectory: true)

  static func withFile(_ bytes: [UInt8], named name: String, _ body: (SourceFile) throws -> Void) throws {
    let url = folder.appendingPathComponent(name)
    try Data(bytes).write(to: url)
    defer { try? FileManager.default.removeItem(at: url) }
    let kind = SourceSearch.kind(of: name) ?? .caseFile
    try body(SourceFile(kind: kind, url: url, name: name, suite: "fuzz", projectRoot: folder))
  }
}
