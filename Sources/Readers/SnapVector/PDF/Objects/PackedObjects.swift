import SnapModel

/// qpdf inflates the streams that hold objects and cross-references by itself, and follows a stream's length from
/// object to object, both without limit. So a file is looked over for those before qpdf sees it.
enum PackedObjects {
  private static let largest: Limit = Limit(maximum: 20_000_000, name: "20 MB of compressed objects")

  /// Returns whether the file has such streams.
  static func check(_ bytes: [UInt8], _ reading: Reading) throws -> Bool {
    var lexer = PDFLexer(bytes)
    var (streams, lengths): (Set<Int32>, Set<Int32>) = ([], [])
    var (hasAny, packedCount) = (false, 0)
    for start in keywords(in: bytes) {
      lexer.position = start + 3
      let value = try? lexer.next()
      let isStream = (try? lexer.next())?.word == "stream"
      try reading.spend(steps: lexer.position - start)
      guard isStream, case .dictionary(let entries) = value else { continue }
      if case .reference(let length) = entries["Length"] {
        lengths.insert(length.number)
        if let number = number(before: start, in: bytes) { streams.insert(number) }
      }
      guard entries["First"] != nil || entries["W"] != nil else { continue }
      hasAny = true
      guard try isDeflated(entries) else { continue }
      packedCount += try Inflation(bytes[lexer.position...].drop(while: PDFLexer.isSpace), reading).bytes.count
      try largest.check(packedCount)
    }
    try Limit.nesting.check(streams.intersection(lengths).count)
    return hasAny
  }

  /// Where each `obj` that follows a number starts. Those in streams count too, as a damaged file is searched for them.
  private static func keywords(in bytes: [UInt8]) -> [Int] {
    guard bytes.count > 3 else { return [] }
    return (1..<bytes.count - 2).filter {
      bytes[$0 + 2] == UInt8(ascii: "j") && bytes[$0 + 1] == UInt8(ascii: "b") && bytes[$0] == UInt8(ascii: "o")
        && PDFLexer.isSpace(bytes[$0 - 1])
    }
  }

  private static func number(before keyword: Int, in bytes: [UInt8]) -> Int32? {
    let words = bytes[..<keyword].suffix(40).split(whereSeparator: PDFLexer.isSpace)
    return words.dropLast().last.flatMap { Int32(String(decoding: $0, as: UTF8.self)) }
  }

  /// Throws for any filter but the one that every tool writes.
  private static func isDeflated(_ entries: [String: PDFValue]) throws -> Bool {
    func only(_ value: PDFValue?) -> PDFValue? {
      if case .array(let values) = value, values.count <= 1 { values.first } else { value }
    }
    let unusual = InputError("the PDF's objects are compressed in an unusual way; export it again")
    switch only(entries["DecodeParms"]) {
    case nil, .null: break
    case .dictionary(let parameters):
      guard parameters.values.allSatisfy({ $0.number != nil }) else { throw unusual }
      _ = try PDFStream.predictor { parameters[$0]?.number.map { Int($0.limited(to: -1e9...1e9)) } }
    default: throw unusual
    }
    guard let filter = only(entries["Filter"]) else { return false }
    guard filter.name == "FlateDecode" else { throw unusual }
    return true
  }
}
