import Foundation

/// Reads a pipe a line at a time, without waiting long.
struct LineReader {
  /// A longer line is passed on in pieces, so that endless output cannot fill the memory.
  private static let longestLine: Int = 1 << 20
  private static let waitInMilliseconds: Int32 = 100

  private let handle: FileHandle
  private var partial: [UInt8] = []
  private(set) var isClosed: Bool = false

  init(_ handle: FileHandle) {
    self.handle = handle
  }

  /// The lines completed by what arrives within a moment; nil if nothing does.
  mutating func next() -> [String]? {
    var request = pollfd(fd: handle.fileDescriptor, events: Int16(POLLIN), revents: 0)
    guard !isClosed, poll(&request, 1, Self.waitInMilliseconds) > 0 else { return nil }
    let data = [UInt8](handle.availableData)
    isClosed = data.isEmpty
    var pieces = (partial + data).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    partial = isClosed || pieces.last?.count ?? 0 > Self.longestLine ? [] : Array(pieces.removeLast())
    return pieces.filter { !$0.isEmpty }.map { String(decoding: $0, as: UTF8.self) }
  }
}
