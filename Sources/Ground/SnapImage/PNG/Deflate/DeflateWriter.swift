/// Writes literals and matches that the caller has found as deflate blocks (RFC 1951), each with its own codes.
struct DeflateWriter: ~Copyable {
  static let window: Int = 32_768
  static let longestMatch: Int = 258
  private static let shortestMatch: Int = 3
  private static let endOfBlock: Int = 256
  private static let longestMatchSymbol: Int = 285
  private static let literalAndLengthSymbols: Int = 286
  private static let distanceSymbols: Int = 30
  private static let tokensInBlock: Int = 1 << 14
  /// A literal's, which takes no bits. Literals and matches can then be written alike, without a branch.
  private static var noDistance: UInt8 { UInt8(distanceSymbols) }

  /// A symbol's code, and how many bits it takes alone and with the extra bits that follow it.
  private struct Spelling {
    var code: UInt16 = 0
    var codeBits: UInt8 = 0
    var allBits: UInt8 = 0
  }

  /// A literal, or `repeats` times the same match.
  private struct Token {
    var symbol: UInt16
    var lengthExtra: UInt8 = 0
    var distanceSymbol: UInt8 = DeflateWriter.noDistance
    var distanceExtra: UInt16 = 0
    var repeats: UInt16 = 1
  }

  private var output: [UInt8] = []
  private var remainder: BitWriter.Remainder = BitWriter.Remainder()
  private let tokens: UnsafeMutablePointer<Token> = .allocate(capacity: tokensInBlock)
  private var tokenCount: Int = 0

  deinit { tokens.deallocate() }

  @inline(__always)
  mutating func append(literal: UInt8) {
    append(Token(symbol: UInt16(literal)))
  }

  /// `length` is at least 3, and may be more than one match can hold.
  @inline(__always)
  mutating func appendMatch(length: Int, distance: Int) {
    var rest = length
    while rest > Self.longestMatch {
      // What is left must still make a match.
      let repeats = min((rest &- Self.shortestMatch) / Self.longestMatch, Int(UInt16.max))
      let piece = repeats > 0 ? Self.longestMatch : rest &- Self.shortestMatch
      append(Self.match(length: piece, distance: distance, repeats: max(repeats, 1)))
      rest &-= piece &* max(repeats, 1)
    }
    append(Self.match(length: rest, distance: distance, repeats: 1))
  }

  /// Call it once.
  mutating func finish() -> [UInt8] {
    writeBlock(isLast: true)
    return output + remainder.bytes
  }

  @inline(__always)
  private mutating func append(_ token: Token) {
    if tokenCount == Self.tokensInBlock { writeBlock(isLast: false) }
    tokens[tokenCount] = token
    tokenCount &+= 1
  }

  // MARK: Symbols

  @inline(__always)
  private static func match(length: Int, distance: Int, repeats: Int) -> Token {
    let (lengthClass, lengthExtra) = split(length &- shortestMatch, leadingBits: 2)
    let (distanceClass, distanceExtra) = split(distance &- 1, leadingBits: 1)
    let isLongest = length == longestMatch
    return Token(
      symbol: UInt16(truncatingIfNeeded: isLongest ? longestMatchSymbol : endOfBlock &+ 1 &+ lengthClass),
      lengthExtra: UInt8(truncatingIfNeeded: isLongest ? 0 : lengthExtra),
      distanceSymbol: UInt8(truncatingIfNeeded: distanceClass),
      distanceExtra: UInt16(truncatingIfNeeded: distanceExtra), repeats: UInt16(truncatingIfNeeded: repeats))
  }

  /// Deflate's tables work as floating point does: a class gives the exponent and leading bits, and the rest follow.
  @inline(__always)
  private static func split(_ number: Int, leadingBits: Int) -> (class: Int, extra: Int) {
    let extraBits = max(Int.bitWidth &- number.leadingZeroBitCount &- leadingBits &- 1, 0)
    return (extraBits &<< leadingBits &+ number &>> extraBits, number & (1 &<< extraBits &- 1))
  }

  @inline(__always)
  private static func extraBits(ofLength symbol: Int) -> Int {
    symbol == longestMatchSymbol ? 0 : max((symbol &- endOfBlock &- 1) &>> 2 &- 1, 0)
  }

  @inline(__always)
  private static func extraBits(ofDistance symbol: Int) -> Int { max(symbol &>> 1 &- 1, 0) }

  // MARK: Blocks

  @inline(never)
  private mutating func writeBlock(isLast: Bool) {
    let block = UnsafeBufferPointer(start: tokens, count: tokenCount)
    var symbolCounts = [Int](repeating: 0, count: Self.literalAndLengthSymbols)
    var distanceCounts = [Int](repeating: 0, count: Self.distanceSymbols + 1)
    for token in block {
      symbolCounts[Int(token.symbol)] &+= Int(token.repeats)
      distanceCounts[Int(token.distanceSymbol)] &+= Int(token.repeats)
    }
    symbolCounts[Self.endOfBlock] = 1
    distanceCounts.removeLast()
    let symbols = HuffmanCode(counts: symbolCounts, longest: 15)
    let distances = HuffmanCode(counts: distanceCounts, longest: 15)

    // A match takes at most 48 bits, and the header under 600 bytes.
    let room = symbolCounts.reduce(0, +) * 6 + 600 + BitWriter.slack
    var remainder = remainder
    output += [UInt8](unsafeUninitializedCapacity: room) { buffer, count in
      guard let start = UnsafeMutableRawPointer(buffer.baseAddress) else { return }
      var bits = BitWriter(at: start, continuing: remainder)
      Self.writeHeader(symbols, distances, isLast: isLast, to: &bits)
      Self.write(block, symbols, distances, to: &bits)
      bits.write(symbols, Self.endOfBlock)
      (count, remainder) = (bits.next - start, bits.remainder)
    }
    (self.remainder, tokenCount) = (remainder, 0)
  }

  private static func write(
    _ block: UnsafeBufferPointer<Token>, _ symbols: HuffmanCode, _ distances: HuffmanCode, to writer: inout BitWriter
  ) {
    let symbolSpellings = spellings(in: symbols, extraBits: extraBits(ofLength:))
    let distanceSpellings = spellings(in: distances, extraBits: extraBits(ofDistance:)) + [Spelling()]
    var bits = writer
    for token in block {
      let (symbol, distance) = (symbolSpellings[Int(token.symbol)], distanceSpellings[Int(token.distanceSymbol)])
      let first = UInt64(symbol.code) | UInt64(token.lengthExtra) &<< UInt64(symbol.codeBits)
      let second = UInt64(distance.code) | UInt64(token.distanceExtra) &<< UInt64(distance.codeBits)
      let (value, count) = (first | second &<< UInt64(symbol.allBits), Int(symbol.allBits &+ distance.allBits))
      bits.write(value, bits: count)
      for _ in 1..<token.repeats { bits.write(value, bits: count) }
    }
    writer = bits
  }

  private static func spellings(in code: HuffmanCode, extraBits: (Int) -> Int) -> [Spelling] {
    code.lengths.enumerated().map { symbol, length in
      Spelling(code: UInt16(code.codes[symbol]), codeBits: length, allBits: length + UInt8(extraBits(symbol)))
    }
  }

  /// The lengths of both codes, themselves in a third.
  private static func writeHeader(
    _ symbols: HuffmanCode, _ distances: HuffmanCode, isLast: Bool, to bits: inout BitWriter
  ) {
    let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    let items = shorteningZeros(in: symbols.lengths + distances.lengths)
    var counts = [Int](repeating: 0, count: order.count)
    for item in items { counts[item.symbol] += 1 }
    let code = HuffmanCode(counts: counts, longest: 7)

    let dynamicCodes: UInt64 = 2
    bits.write(isLast ? 1 : 0, bits: 1)
    bits.write(dynamicCodes, bits: 2)
    bits.write(UInt64(symbols.lengths.count - 257), bits: 5)
    bits.write(UInt64(distances.lengths.count - 1), bits: 5)
    bits.write(UInt64(order.count - 4), bits: 4)
    for symbol in order { bits.write(UInt64(code.lengths[symbol]), bits: 3) }
    for item in items {
      bits.write(code, item.symbol)
      bits.write(UInt64(item.extra), bits: item.extraBits)
    }
  }

  /// Symbol 17 stands for 3 to 10 zeros, and 18 for 11 to 138.
  private static func shorteningZeros(in lengths: [UInt8]) -> [(symbol: Int, extra: Int, extraBits: Int)] {
    var items: [(symbol: Int, extra: Int, extraBits: Int)] = []
    var rest = lengths[...]
    while let first = rest.first {
      let zeros = rest.prefix(138).prefix { $0 == 0 }.count
      switch zeros {
      case 11...: items.append((18, zeros - 11, 7))
      case 3...: items.append((17, zeros - 3, 3))
      default: items.append((Int(first), 0, 0))
      }
      rest = rest.dropFirst(zeros >= 3 ? zeros : 1)
    }
    return items
  }
}

extension BitWriter {
  fileprivate mutating func write(_ code: HuffmanCode, _ symbol: Int) {
    write(UInt64(code.codes[symbol]), bits: Int(code.lengths[symbol]))
  }
}
