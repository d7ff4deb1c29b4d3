internal import CZlib
import SnapImage
import SnapModel
import SnapStore

/// Gets input past the checksums and the compression of a reference, which chance alone would never satisfy.
enum ReferenceInput {
  private static let bitmap: Bitmap = Bitmap(width: 4, height: 3, repeating: 0xFF00_00FF)
  private static let largestArea: Int = 1_000_000

  /// The input is a JPEG or PNG file, a chunk's notes as JSON, or else a chunk's data.
  static func read(_ bytes: [UInt8]) throws {
    if bytes.first == 0xFF {
      _ = try DisplayedImage(decoding: bytes)
      return
    }
    let file: [UInt8]
    if bytes.first == 0x89 {
      file = withRightChecksums(bytes)
    } else {
      let data = bytes.first == UInt8(ascii: "{") ? chunk(holding: bytes) : bytes
      file = PNGFile(encoding: bitmap).bytes(adding: "tsNP", data: data)
    }
    let (reference, header) = (try Reference(file, label: "a.png"), try PNGFile(file))
    _ = reference.boundDigest
    guard header.width * header.height <= largestArea else { return }
    let picture = try reference.decode()
    _ = try DisplayedImage(decoding: file)
    _ = reference.notes(for: picture)?.tree
    _ = Comparison(picture, Picture(bitmap)).summary
  }

  private static func chunk(holding notes: [UInt8]) -> [UInt8] {
    var size = compressBound(uLong(notes.count))
    var deflated = [UInt8](repeating: 0, count: Int(size))
    compress2(&deflated, &size, notes, uLong(notes.count), 1)
    let digests: [UInt8] = bitmap.digest.bytes + bitmap.digest.bytes
    return [0, UInt8(Versions.referenceFormat)] + digests + bigEndian(notes.count) + deflated.prefix(Int(size))
  }

  private static func withRightChecksums(_ bytes: [UInt8]) -> [UInt8] {
    var (file, start) = (bytes, 8)
    while start + 12 <= file.count {
      let end = start + 8 + file[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
      guard end + 4 <= file.count else { break }
      let covered = Array(file[start + 4..<end])
      file.replaceSubrange(end..<end + 4, with: bigEndian(Int(crc32(0, covered, uInt(covered.count)))))
      start = end + 4
    }
    return file
  }

  private static func bigEndian(_ number: Int) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
