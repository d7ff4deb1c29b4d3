import Foundation

/// A temporary folder that is deleted with this object.
package final class ScratchFolder: Sendable {
  package let url: URL

  package init(named name: String = "scratch") throws {
    url = FileManager.default.temporaryDirectory.appendingPathComponent("\(name)-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(at: url)
  }

  package subscript(path: String) -> URL {
    url.appendingPathComponent(path)
  }

  @discardableResult
  package func write(_ data: Data, to path: String) throws -> URL {
    let file = self[path]
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
    return file
  }

  @discardableResult
  package func write(_ text: String, to path: String) throws -> URL {
    try write(Data(text.utf8), to: path)
  }
}
