extension InputError {
  /// For a file that could not be parsed: an error that names Git's conflict markers if it has any, else this one.
  package func namingConflictMarkers(in bytes: some Sequence<UInt8>) -> InputError {
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    guard let file = location?.file, let first = lines.firstIndex(where: { $0.starts(with: "<<<<<<<".utf8) }),
      lines[first...].contains(where: { $0.starts(with: ">>>>>>>".utf8) })
    else { return self }
    return InputError(
      "Git's conflict markers are still in the file; resolve the conflict",
      at: SourceLocation(file: file, line: first + 1))
  }
}
