internal import CHarfBuzz
import SnapModel

/// Names a font file and tells its versions apart.
package struct FontFingerprint: Hashable, Sendable, Codable, Comparable {
  /// The file's name, without its folder.
  package let name: String
  /// Sixteen hexadecimal digits.
  package let digest: String

  package static func < (first: FontFingerprint, second: FontFingerprint) -> Bool {
    (first.name, first.digest) < (second.name, second.digest)
  }
}

/// A font file mapped into memory, so that only the pages in use are ever read. It is never unmapped.
struct FontFile: @unchecked Sendable {
  let blob: OpaquePointer
  let fingerprint: FontFingerprint

  var faceCount: Int { Int(hb_face_count(blob)) }

  init(path: String) throws(InputError) {
    let location = SourceLocation(file: path)
    guard let blob = hb_blob_create_from_file_or_fail(path) else {
      throw InputError("cannot read the font file", at: location)
    }
    var length: UInt32 = 0
    let bytes = UnsafeRawBufferPointer(start: hb_blob_get_data(blob, &length), count: Int(length))
    if let fault = Self.fault(in: bytes, faceCount: Int(hb_face_count(blob))) {
      hb_blob_destroy(blob)
      throw InputError(fault, at: location)
    }
    self.blob = blob
    fingerprint = FontFingerprint(name: String(path.split(separator: "/").last ?? ""), digest: Self.digest(of: bytes))
  }

  /// HarfBuzz treats a table that is cut off as absent, and would draw nothing in silence.
  private static func fault(in bytes: UnsafeRawBufferPointer, faceCount: Int) -> String? {
    if bytes.starts(with: "version https://git-lfs".utf8) {
      return "the font is a Git LFS pointer; run 'git lfs pull'"
    }
    guard faceCount > 0 else { return "not a TrueType or OpenType font" }
    func number(at offset: Int, width: Int = 4) -> Int {
      offset + width <= bytes.count ? bytes[offset..<offset + width].reduce(0) { $0 << 8 | Int($1) } : bytes.count
    }
    let isCollection = bytes.starts(with: "ttcf".utf8)
    for face in 0..<faceCount {
      let directory = isCollection ? number(at: 12 + 4 * face) : 0
      for table in 0..<number(at: directory + 4, width: 2) {
        let record = directory + 12 + 16 * table
        if number(at: record + 8) + number(at: record + 12) > bytes.count { return "the font file is cut off" }
      }
    }
    return nil
  }

  /// FNV-1a of the length and the first page, whose table directory holds a checksum of every table.
  private static func digest(of bytes: UnsafeRawBufferPointer) -> String {
    let hash = bytes.prefix(4096).reduce(0xCBF2_9CE4_8422_2325 ^ UInt64(bytes.count)) {
      ($0 ^ UInt64($1)) &* 0x100_0000_01B3
    }
    let digits = String(hash, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }
}
