import SnapModel

/// What comes before the root element. Illustrator writes a document type that defines a few plain entities, which the
/// XML reader would refuse. They are put in place here, once and not inside each other, and none is ever fetched.
enum SVGProlog {
  private static let newline: UInt8 = UInt8(ascii: "\n")

  /// The lines keep their numbers.
  static func withoutDocumentType(_ bytes: [UInt8], _ reading: Reading) throws -> [UInt8] {
    var entities: [ArraySlice<UInt8>: ArraySlice<UInt8>] = [:]
    var rest = bytes[...]
    var documentType: Int?
    while let start = rest.firstIndex(of: UInt8(ascii: "<")) {
      rest = rest[start...]
      if rest.starts(with: "<!--".utf8) {
        rest = after("-->", in: rest)
      } else if rest.starts(with: "<?".utf8) {
        if rest.starts(with: "<?xml-stylesheet".utf8) { reading.omit("what is in other files is left out") }
        rest = after("?>", in: rest)
      } else if rest.starts(with: "<!".utf8) {
        documentType = documentType ?? start
        let words = declaration(&rest)
        if words.count == 3, words[0].elementsEqual("<!ENTITY".utf8) { entities[words[1]] = words[2] }
      } else {
        guard let documentType else { break }
        let lineBreaks = bytes[documentType..<start].filter { $0 == newline }
        return try Array(bytes[..<documentType]) + lineBreaks + expanding(entities, in: rest)
      }
    }
    return bytes
  }

  private static func after(_ end: String, in bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    bytes[(bytes.firstRange(of: end.utf8)?.upperBound ?? bytes.endIndex)...]
  }

  /// The words and quoted values up to the end of a declaration, or to the start of those inside it.
  private static func declaration(_ rest: inout ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    var words: [ArraySlice<UInt8>] = []
    while let first = rest.first, !"[>".utf8.contains(first) {
      if first <= 32 {
        rest = rest.dropFirst()
        continue
      }
      let isQuoted = "\"'".utf8.contains(first)
      let word = isQuoted ? rest.dropFirst().prefix { $0 != first } : rest.prefix { $0 > 32 && !"[>".utf8.contains($0) }
      rest = rest[word.endIndex...].dropFirst(isQuoted ? 1 : 0)
      if words.count < 4 { words.append(word) }
    }
    return words
  }

  private static func expanding(_ entities: [ArraySlice<UInt8>: ArraySlice<UInt8>], in body: ArraySlice<UInt8>) throws
    -> [UInt8]
  {
    guard !entities.isEmpty else { return Array(body) }
    var (result, rest): ([UInt8], ArraySlice<UInt8>) = ([], body)
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "&"), let end = rest.prefix(64).firstIndex(of: UInt8(ascii: ";")),
        let value = entities[rest[..<end]]
      {
        guard !value.contains(UInt8(ascii: "<")) else {
          throw InputError("XML entities that hold markup are not expanded")
        }
        result += value.map { $0 == newline ? 32 : $0 }
        rest = rest[(end + 1)...]
        try Limit.fileBytes.check(result.count)
      } else {
        result.append(byte)
      }
    }
    return result
  }
}
