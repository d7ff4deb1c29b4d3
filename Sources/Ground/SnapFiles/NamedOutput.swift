import Foundation
import SnapModel

/// A file that the user named on the command line, which may be a link, a pipe or a device.
package struct NamedOutput: Sendable {
  private let folder: Folder
  private let name: String

  /// `path` is absolute, and messages give it from `base`.
  package init(_ path: String, from base: String) {
    let parent = FilePath.parent(of: path)
    folder = Folder(path: parent, label: FilePath.relative(parent, to: base))
    name = FilePath.relative(path, to: parent)
  }

  package var label: String { folder.label(of: name) }

  /// Replaces a regular file in one step, and writes through anything else.
  package func write(_ bytes: [UInt8]) throws(InputError) {
    let path = folder.path + "/" + name
    var status = stat()
    guard lstat(path, &status) == 0, FolderEntry.Kind(mode: status.st_mode) != .file else {
      return try folder.write(bytes, to: name)
    }
    do throws(Descriptor.Failure) {
      // Opening a pipe that nothing reads would otherwise wait for ever.
      let file = try Descriptor(path, flags: O_WRONLY | O_CREAT | O_TRUNC | O_NONBLOCK)
      guard fcntl(file.number, F_SETFL, 0) == 0 else { throw Descriptor.Failure() }
      try file.write(bytes)
    } catch {
      let reason = error.code == ENXIO ? "nothing is reading from it" : error.reason
      throw InputError("cannot write the file: \(reason)", at: SourceLocation(file: label))
    }
  }
}
