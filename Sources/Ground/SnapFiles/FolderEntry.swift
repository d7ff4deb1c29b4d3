import Foundation

/// A name in a folder, and what it names.
package struct FolderEntry: Sendable {
  package enum Kind: Sendable {
    case file, folder, link
    /// A pipe, a socket or a device.
    case other

    init(mode: mode_t) {
      switch mode & S_IFMT {
      case S_IFREG: self = .file
      case S_IFDIR: self = .folder
      case S_IFLNK: self = .link
      default: self = .other
      }
    }
  }

  package var name: String
  package var kind: Kind

  package var isFolder: Bool { kind == .folder }
  package var isHidden: Bool { name.utf8.first == UInt8(ascii: ".") }

  /// In order of name; empty when the folder cannot be listed.
  package static func all(in folder: String) -> [FolderEntry] {
    guard let listing = opendir(folder) else { return [] }
    defer { closedir(listing) }
    var entries: [FolderEntry] = []
    while let entry = readdir(listing) {
      let name = String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
      if name == "." || name == ".." { continue }
      var status = stat()
      // As C's DTTOIF does. Some file systems give no type, and must be asked.
      status.st_mode = mode_t(entry.pointee.d_type) << 12
      if entry.pointee.d_type == DT_UNKNOWN { fstatat(dirfd(listing), name, &status, AT_SYMLINK_NOFOLLOW) }
      entries.append(FolderEntry(name: name, kind: Kind(mode: status.st_mode)))
    }
    return entries.sorted { $0.name < $1.name }
  }

  /// An entry may be shorter than its C type, so its name is read in place and not copied as a tuple.
  private static let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
}
