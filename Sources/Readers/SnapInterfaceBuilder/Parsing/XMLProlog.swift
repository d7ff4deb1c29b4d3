import Foundation
import SnapModel

/// What comes before the root element.
enum XMLProlog {
  /// The text as UTF-8 with its line numbers kept. The XML declaration is blanked, because it may name the encoding
  /// that the text was decoded from. A document type is refused, so no entity is ever defined.
  static func normalized(_ text: String, file: String) throws(InputError) -> Data {
    let bytes = Array(text.utf8)
    var result = bytes
    var index = 0
    while let start = bytes[index...].firstIndex(of: UInt8(ascii: "<")) {
      let rest = bytes[start...]
      if rest.starts(with: "<!--".utf8) {
        index = rest.firstRange(of: Array("-->".utf8))?.upperBound ?? bytes.count
      } else if rest.starts(with: "<?".utf8), let end = rest.firstRange(of: Array("?>".utf8))?.upperBound {
        for blanked in start..<end where bytes[blanked] != newline { result[blanked] = UInt8(ascii: " ") }
        index = end
      } else if rest.starts(with: "<!".utf8) {
        throw InputError(
          "XML entities are not expanded; remove the DOCTYPE, which Xcode never writes",
          at: SourceLocation(file: file, line: bytes[..<start].count { $0 == newline } + 1))
      } else {
        return Data(result)
      }
    }
    throw InputError("malformed XML: the file has no elements", at: SourceLocation(file: file, line: 1))
  }

  private static let newline: UInt8 = UInt8(ascii: "\n")
}
