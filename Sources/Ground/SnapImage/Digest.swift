internal import CXXHash

/// An XXH3 hash of 128 bits.
package struct Digest: Hashable, Sendable, CustomStringConvertible {
  private let high: UInt64
  private let low: UInt64

  package init(of buffer: UnsafeRawBufferPointer) {
    let hash = snap_xxh3_128(buffer.baseAddress, buffer.count)
    (high, low) = (hash.high64, hash.low64)
  }

  package init(of bytes: [UInt8]) { self = bytes.withUnsafeBytes { Digest(of: $0) } }
  package init(of bytes: ArraySlice<UInt8>) { self = bytes.withUnsafeBytes { Digest(of: $0) } }
  package init(of text: String) { self.init(of: Array(text.utf8)) }

  /// From the 16 stored bytes.
  package init?(bytes: some Collection<UInt8>) {
    guard bytes.count == 16 else { return nil }
    high = bytes.prefix(8).reduce(0) { $0 << 8 | UInt64($1) }
    low = bytes.dropFirst(8).reduce(0) { $0 << 8 | UInt64($1) }
  }

  /// Most significant first, as `xxhsum` prints them.
  package var bytes: [UInt8] { withUnsafeBytes(of: (high.bigEndian, low.bigEndian)) { Array($0) } }

  package var description: String { bytes.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

  fileprivate var words: (UInt64, UInt64) { (high.bigEndian, low.bigEndian) }
}

/// The digest of several pieces laid end to end.
package struct DigestBuilder: Sendable {
  private var bytes: [UInt8] = []

  package init() {}

  package var digest: Digest { Digest(of: bytes) }

  package mutating func append(_ piece: some Sequence<UInt8>) { bytes.append(contentsOf: piece) }
  package mutating func append(_ text: String) { append(text.utf8) }
  package mutating func append(_ digest: Digest) { withUnsafeBytes(of: digest.words) { bytes += $0 } }
  package mutating func append(_ number: Int) { withUnsafeBytes(of: Int64(number).bigEndian) { bytes += $0 } }
}

/// The digest of a picture: its width, its height, then the digest of each row's straight RGBA bytes.
///
/// Most rows of a screen repeat the one above, and this form lets them cost nothing.
package struct PixelDigester {
  private var builder: DigestBuilder = DigestBuilder()

  package init(width: Int, height: Int) {
    builder.append(width)
    builder.append(height)
  }

  package var digest: Digest { builder.digest }

  package mutating func append(row: UnsafeBufferPointer<UInt32>, times: Int = 1) {
    let digest = Digest(of: UnsafeRawBufferPointer(row))
    for _ in 0..<times { builder.append(digest) }
  }
}
