import Foundation

/// An open file or folder, closed with this object.
package final class Descriptor: Sendable {
  /// A failed system call.
  package struct Failure: Error {
    var code: Int32 = errno
    var reason: String { String(cString: strerror(code)) }
  }

  let number: Int32

  init(_ path: String, in folder: Descriptor? = nil, flags: Int32) throws(Failure) {
    let opened = openat(folder?.number ?? AT_FDCWD, path, flags | O_CLOEXEC, 0o666)
    guard opened >= 0 else { throw Failure() }
    number = opened
  }

  deinit {
    close(number)
  }

  var status: stat {
    var status = stat()
    fstat(number, &status)
    return status
  }

  func read(count: Int) throws(Failure) -> [UInt8] {
    var failure: Failure?
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      while filled < count, let start = buffer.baseAddress {
        let received = Glibc.read(number, start + filled, count - filled)
        if received < 0, errno == EINTR { continue }
        if received < 0 { failure = Failure() }
        if received <= 0 { break }
        filled += received
      }
    }
    if let failure { throw failure }
    return bytes
  }

  package func write(_ bytes: [UInt8]) throws(Failure) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { Glibc.write(number, $0.baseAddress, $0.count) }
      if written < 0, errno != EINTR { throw Failure() }
      rest = rest.dropFirst(max(written, 0))
    }
  }
}
