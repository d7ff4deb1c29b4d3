import Foundation
import SnapModel

/// Every change walks down from the folder one name at a time, refusing `..` and symbolic links, so none lands outside.
extension Folder {
  /// Replaces a file in one step: a reader, a kill or a full disk sees the old file or the new one, whole.
  ///
  /// Only a regular file is replaced. With `syncing`, the new bytes reach the disk before the old ones go, which also
  /// covers a power cut.
  package func write(_ bytes: [UInt8], to file: String, syncing: Bool = false) throws(InputError) {
    var status = stat()
    if lstat(path + "/" + file, &status) == 0, FolderEntry.Kind(mode: status.st_mode) != .file {
      let message = "cannot write the file: a symbolic link, pipe, device or folder has its name"
      throw InputError(message, at: SourceLocation(file: label(of: file)))
    }
    // Another run may rename the draft, or remove a folder that it has emptied, at any moment.
    var attempts = 1000
    while true {
      do {
        let (folder, name) = try openParent(of: file, creating: true)
        return try Self.replace(name, in: folder, with: bytes, syncing: syncing)
      } catch {
        attempts -= 1
        if error.code != ENOENT || attempts == 0 { throw failure("write", file, error) }
      }
    }
  }

  /// Deletes a file, if it is there, and the folders that this leaves empty.
  package func remove(_ file: String) throws(InputError) {
    do {
      let (folder, name) = try openParent(of: file, creating: false)
      guard unlinkat(folder.number, name, 0) == 0 else { throw Descriptor.Failure() }
    } catch let error as Descriptor.Failure where error.code != ENOENT {
      throw failure("delete", file, error)
    } catch {
      return
    }
    var parts = FilePath.components(of: file).dropLast()
    while !parts.isEmpty, let (folder, name) = try? openParent(of: parts.joined(separator: "/"), creating: false),
      unlinkat(folder.number, name, AT_REMOVEDIR) == 0
    {
      parts.removeLast()
    }
  }

  /// A new file, locked until it is closed; nil when the name is taken.
  package func createLocked(_ file: String) throws(InputError) -> Descriptor? {
    do throws(Descriptor.Failure) {
      let (folder, name) = try openParent(of: file, creating: true)
      let created = try Descriptor(name, in: folder, flags: O_WRONLY | O_CREAT | O_EXCL | O_APPEND)
      flock(created.number, LOCK_EX)
      return created
    } catch {
      if error.code == EEXIST { return nil }
      throw failure("write", file, error)
    }
  }

  /// Whether a living process still holds the file that `createLocked` gave it.
  package func isLocked(_ file: String) -> Bool {
    guard let opened = try? Descriptor(path + "/" + file, flags: O_RDONLY | O_NONBLOCK) else { return false }
    return flock(opened.number, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK
  }

  package func failure(_ action: String, _ file: String, _ error: Descriptor.Failure) -> InputError {
    let isLink = error.code == ENOTDIR || error.code == ELOOP
    let reason = isLink ? "a symbolic link or a file stands where a folder should be" : error.reason
    return InputError("cannot \(action) the file: \(reason)", at: SourceLocation(file: label(of: file)))
  }

  /// The draft's name depends on the file alone, so the next write takes over one that a killed run left behind.
  private static func replace(_ name: String, in folder: Descriptor, with bytes: [UInt8], syncing: Bool)
    throws(Descriptor.Failure)
  {
    let draftName = ".\(name).draft"
    let draft = try Descriptor(draftName, in: folder, flags: O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK)
    defer { withExtendedLifetime(draft) {} }
    while flock(draft.number, LOCK_EX) != 0, errno == EINTR {}
    var named = stat()
    guard fstatat(folder.number, draftName, &named, AT_SYMLINK_NOFOLLOW) == 0, named.st_ino == draft.status.st_ino
    else { throw Descriptor.Failure(code: ENOENT) }
    do throws(Descriptor.Failure) {
      guard named.st_nlink == 1, named.st_size == 0 else { throw Descriptor.Failure(code: ENOENT) }
      try draft.write(bytes)
      if syncing, fdatasync(draft.number) != 0, errno != EINVAL { throw Descriptor.Failure() }
      guard renameat(folder.number, draftName, folder.number, name) == 0 else { throw Descriptor.Failure() }
    } catch {
      unlinkat(folder.number, draftName, 0)
      throw error
    }
  }

  private func openParent(of file: String, creating: Bool) throws(Descriptor.Failure) -> (Descriptor, String) {
    var parts = FilePath.components(of: file).map(String.init)
    guard !parts.contains(".."), !file.utf8.contains(0), let name = parts.popLast() else {
      throw Descriptor.Failure(code: EINVAL)
    }
    if creating { try Self.create(path) }
    var folder = try Descriptor(path, flags: O_RDONLY | O_DIRECTORY)
    for part in parts {
      if creating, mkdirat(folder.number, part, 0o777) != 0, errno != EEXIST { throw Descriptor.Failure() }
      folder = try Descriptor(part, in: folder, flags: O_RDONLY | O_DIRECTORY | O_NOFOLLOW)
    }
    return (folder, name)
  }

  private static func create(_ path: String) throws(Descriptor.Failure) {
    if FilePath.exists(path) || path == "/" { return }
    try create(FilePath.parent(of: path))
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw Descriptor.Failure() }
  }
}
