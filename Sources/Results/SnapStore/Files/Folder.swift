import Foundation
import SnapModel

/// A folder whose files are named by relative paths. See `Folder+Writing` for what keeps changes inside it.
package struct Folder: Sendable {
  package struct Entry: Sendable {
    package var name: String
    /// False for a symbolic link, so that no walk follows one.
    package var isFolder: Bool
  }

  /// Absolute.
  package let path: String
  /// What messages call it: its path from the project root.
  package let label: String

  /// No PNG within the limit on pixels is larger.
  private static let largestFile: Int = 1 << 30

  package init(path: String, label: String) {
    self.path = path
    self.label = label
  }

  package func label(of file: String) -> String {
    label == "." || label.isEmpty ? file : "\(label)/\(file)"
  }

  /// Nil when there is no such file.
  package func read(_ file: String) throws(InputError) -> [UInt8]? {
    try Self.read(path + "/" + file, label: label(of: file))
  }

  package static func read(_ path: String, label: @autoclosure () -> String) throws(InputError) -> [UInt8]? {
    let reason: String
    do {
      // Opening a named pipe would otherwise wait for a writer.
      let file = try Descriptor(path, flags: O_RDONLY | O_NONBLOCK)
      let status = file.status
      let isRegular = status.st_mode & S_IFMT == S_IFREG
      if isRegular, status.st_size <= largestFile { return try file.read(count: Int(status.st_size)) }
      reason = isRegular ? "it is over 1 GB" : "it is not a regular file"
    } catch {
      if error.code == ENOENT || error.code == ENOTDIR { return nil }
      reason = error.reason
    }
    throw InputError("cannot read the file: \(reason)", at: SourceLocation(file: label()))
  }

  /// In order of name; empty when the folder cannot be listed.
  package func entries(in folder: String = "") -> [Entry] {
    guard let listing = opendir(path + "/" + folder) else { return [] }
    defer { closedir(listing) }
    var entries: [Entry] = []
    while let entry = readdir(listing) {
      let name = String(cString: (UnsafeRawPointer(entry) + Self.nameOffset).assumingMemoryBound(to: CChar.self))
      if name == "." || name == ".." { continue }
      var isFolder = entry.pointee.d_type == DT_DIR
      var status = stat()
      if entry.pointee.d_type == DT_UNKNOWN, fstatat(dirfd(listing), name, &status, AT_SYMLINK_NOFOLLOW) == 0 {
        isFolder = status.st_mode & S_IFMT == S_IFDIR
      }
      entries.append(Entry(name: name, isFolder: isFolder))
    }
    return entries.sorted { $0.name < $1.name }
  }

  /// The paths of the files at any depth, leaving out what `isWanted` refuses and all that is below it.
  package func files(under folder: String = "", where isWanted: (String, Entry) -> Bool = { _, _ in true }) -> [String]
  {
    entries(in: folder).flatMap { entry -> [String] in
      let path = folder.isEmpty ? entry.name : "\(folder)/\(entry.name)"
      guard isWanted(path, entry) else { return [] }
      return entry.isFolder ? files(under: path, where: isWanted) : [path]
    }
  }

  /// An entry may be shorter than its C type, so its name is read in place and not copied as a tuple.
  private static let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
}
