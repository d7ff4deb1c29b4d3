internal import CZlib

/// Profiles are told apart by their primaries, since every tool has its own name for the same one.
struct ICCProfile {
  private let name: String
  private let bytes: [UInt8]

  /// The primaries lie well within this, and no more is inflated.
  private static let bytesRead: Int = 1 << 16
  private static let tagTableOffset: Int = 132

  init(name: String, bytes: [UInt8]) {
    (self.name, self.bytes) = (name, bytes)
  }

  /// From a PNG's `iCCP` chunk.
  init(chunk: ArraySlice<UInt8>) {
    let label = chunk.prefix(79).prefix { $0 != 0 }
    name = String(decoding: label.filter { (32..<127).contains($0) }, as: UTF8.self)
    bytes = chunk.dropFirst(label.count + 2).withUnsafeBufferPointer { packed in
      [UInt8](unsafeUninitializedCapacity: Self.bytesRead) { output, count in
        var length = uLongf(Self.bytesRead)
        uncompress(output.baseAddress, &length, packed.baseAddress, uLong(packed.count))
        count = Int(length)
      }
    }
  }

  var identity: ColorProfile {
    guard bytes.count >= Self.tagTableOffset else { return .other(name) }
    if bytes[16..<20].elementsEqual("GRAY".utf8) { return .sRGB }
    // The X of each red and green primary, adapted to D50.
    if isNear("rXYZ", 0.4361), isNear("gXYZ", 0.3851) { return .sRGB }
    if isNear("rXYZ", 0.5151), isNear("gXYZ", 0.2920) { return .displayP3 }
    return .other(name)
  }

  private func isNear(_ tag: String, _ expected: Double) -> Bool {
    let entries = stride(from: Self.tagTableOffset, through: bytes.count - 12, by: 12)
      .prefix(bytes.number(at: Self.tagTableOffset - 4))
    guard let entry = entries.first(where: { bytes[$0..<$0 + 4].elementsEqual(tag.utf8) }) else { return false }
    let value = bytes.number(at: entry + 4) + 8
    return value + 4 <= bytes.count && abs(Double(bytes.number(at: value)) / 65_536 - expected) < 0.003
  }
}
