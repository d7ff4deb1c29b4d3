internal import CImageCodecs

/// A whole PNG file whose header has been read. Nothing is decompressed until `decode`.
package struct PNGFile: Sendable {
  package let bytes: [UInt8]
  package let width: Int
  package let height: Int
  private let isSixteenBit: Bool
  private let endChunkOffset: Int

  static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]
  /// The most bytes that one byte of deflated data can stand for.
  private static let bestCompression: Int = 1032

  package init(_ bytes: [UInt8]) throws(ImageError) {
    guard !bytes.isEmpty else { throw .empty }
    guard bytes.starts(with: Self.signature.prefix(bytes.count)) else { throw .notPNG }
    guard var chunk = PNGChunk(at: Self.signature.count, in: bytes) else { throw .cutOff }
    if chunk.type == PNGChunk.type(named: "CgBI") { throw .corrupt("Xcode has compressed it into a private format") }
    guard chunk.type == PNGChunk.type(named: "IHDR"), chunk.data.count == 13 else { throw .corrupt("it has no header") }
    let header = chunk.data.lowerBound
    (width, height) = (bytes.number(at: header), bytes.number(at: header + 4))
    try ImageError.checkSize(width: width, height: height)
    let end = PNGChunk.type(named: "IEND")
    while chunk.type != end {
      guard let next = PNGChunk(at: chunk.whole.upperBound, in: bytes) else { throw .cutOff }
      chunk = next
    }
    (self.bytes, isSixteenBit, endChunkOffset) = (bytes, bytes[header + 8] == 16, chunk.whole.lowerBound)
  }

  /// From bytes that this module has just written.
  init(written bytes: [UInt8], width: Int, height: Int) {
    (self.bytes, self.width, self.height, isSixteenBit, endChunkOffset) = (
      bytes, width, height, false, bytes.count - 12
    )
  }

  /// The data of the first chunk of a type; nil if there is none or its checksum is wrong.
  package func chunk(_ type: String) -> ArraySlice<UInt8>? {
    find(type).flatMap { $0.isIntact(in: bytes) ? bytes[$0.data] : nil }
  }

  /// A digest of the whole file less its first chunk of a type, which adding that chunk does not change.
  package func digest(excluding type: String) -> Digest {
    let gap = find(type)?.whole ?? endChunkOffset..<endChunkOffset
    var builder = DigestBuilder()
    builder.append(Digest(of: bytes[..<gap.lowerBound]))
    builder.append(Digest(of: bytes[gap.upperBound...]))
    return builder.digest
  }

  /// The file with one more chunk, after the image data.
  package func bytes(adding type: String, data: [UInt8]) -> [UInt8] {
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count + data.count + 12)
    result += bytes[..<endChunkOffset]
    result.append(chunk: type, data: data)
    result += bytes[endChunkOffset...]
    return result
  }

  /// The stored samples, with no gamma or profile applied. Of 16-bit samples, the high bytes.
  package func decode() throws(ImageError) -> Bitmap { try decode(takingLowBytes: false) }

  /// The low bytes of 16-bit samples; nil when they only repeat the high bytes, as in a widened 8-bit picture.
  package func decodeLowBytes() throws(ImageError) -> Bitmap? {
    guard isSixteenBit else { return nil }
    let low = try decode(takingLowBytes: true)
    return try low == decode() ? nil : low
  }

  private func decode(takingLowBytes: Bool) throws(ImageError) -> Bitmap {
    guard width * height / 8 <= bytes.count * Self.bestCompression else {
      throw .corrupt("it has too little data for \(width)x\(height) pixels")
    }
    return try Bitmap(width: width, height: height) {
      snap_png_decode(bytes, bytes.count, $0, width, height, takingLowBytes, &$1)
    }
  }

  private func find(_ name: String) -> PNGChunk? {
    let type = PNGChunk.type(named: name)
    var offset = Self.signature.count
    while offset < endChunkOffset, let chunk = PNGChunk(at: offset, in: bytes) {
      if chunk.type == type { return chunk }
      offset = chunk.whole.upperBound
    }
    return nil
  }
}
