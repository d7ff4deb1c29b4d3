import Foundation

extension String {
  /// Whether this Swift code has one of the names, in a comment or a string too.
  func hasWord(among names: Set<Substring>) -> Bool {
    let words = utf8.split { $0 < 0x80 && $0 != UInt8(ascii: "_") && isalnum(Int32($0)) == 0 }
    return words.contains { names.contains(Substring($0)) }
  }
}
