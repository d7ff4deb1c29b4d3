import Foundation

/// Reads the user's text files, in whichever Unicode encoding an editor saved them.
package enum TextFile {
  /// The file's bytes, within the size limit. Errors call the file `name`.
  package static func bytes(at url: URL, name: String) throws(InputError) -> Data {
    let location = SourceLocation(file: name)
    var status = stat()
    guard stat(url.path, &status) == 0 else {
      throw InputError("cannot read the file: \(String(cString: strerror(errno)))", at: location)
    }
    guard status.st_mode & S_IFMT == S_IFREG else { throw InputError("not a regular file", at: location) }
    try Limit.fileBytes.check(Int(status.st_size), at: location)
    do {
      return try Data(contentsOf: url)
    } catch {
      throw InputError("cannot read the file: \(error.localizedDescription)", at: location)
    }
  }

  package static func read(at url: URL, name: String) throws(InputError) -> String {
    try decode(bytes(at: url, name: name), name: name)
  }

  /// Takes UTF-8, or UTF-16 in either byte order, with or without a byte order mark.
  package static func decode(_ data: Data, name: String) throws(InputError) -> String {
    let bytes = [UInt8](data)
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return try decodeUTF8(bytes.dropFirst(3), name: name) }
    if bytes.starts(with: [0xFF, 0xFE]) { return try decodeUTF16(bytes.dropFirst(2), highByte: 1, name: name) }
    if bytes.starts(with: [0xFE, 0xFF]) { return try decodeUTF16(bytes.dropFirst(2), highByte: 0, name: name) }
    // Every format we read starts with an ASCII character, so one zero byte gives unmarked UTF-16 away.
    if bytes.count >= 2, (bytes[0] == 0) != (bytes[1] == 0) {
      return try decodeUTF16(bytes[...], highByte: bytes[0] == 0 ? 0 : 1, name: name)
    }
    return try decodeUTF8(bytes[...], name: name)
  }

  private static func decodeUTF8(_ bytes: ArraySlice<UInt8>, name: String) throws(InputError) -> String {
    if let text = String(validating: bytes, as: UTF8.self) { return text }
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let line = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil }.map { $0 + 1 }
    throw InputError("not valid UTF-8; save the file as UTF-8 or UTF-16", at: SourceLocation(file: name, line: line))
  }

  private static func decodeUTF16(_ bytes: ArraySlice<UInt8>, highByte: Int, name: String) throws(InputError) -> String
  {
    let units = stride(from: bytes.startIndex, to: bytes.endIndex - 1, by: 2).map {
      UInt16(bytes[$0 + highByte]) << 8 | UInt16(bytes[$0 + 1 - highByte])
    }
    guard bytes.count.isMultiple(of: 2), let text = String(validating: units, as: UTF16.self) else {
      throw InputError("not valid UTF-16; save the file as UTF-8", at: SourceLocation(file: name))
    }
    return text
  }
}
