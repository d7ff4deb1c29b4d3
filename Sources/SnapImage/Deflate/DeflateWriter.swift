/// Writes literals and matches that the caller has found as a zlib stream (RFC 1950 and 1951).
struct DeflateWriter: ~Copyable {
  static let window: Int = 32_768

  /// From the lowest bit: 9 bits of literal or length symbol, 5 of distance symbol, then 5 and 13 extra bits.
  private let tokens: UnsafeMutablePointer<UInt32> = .allocate(capacity: blockTokens)
  private var tokenCount: Int = 0
  private var output: [UInt8] = [0x78, 0x01]
  private var pendingBits: BitWriter.Pending = BitWriter.Pending()

  private static var blockTokens: Int { 32_768 }
  private static var endOfBlock: Int { 256 }
  /// The distance symbol of a literal, which has no code.
  private static var noDistance: Int { 31 }

  deinit { tokens.deallocate() }

  @inline(__always)
  mutating func add(literal: UInt32) { add(token: literal & 0xFF | UInt32(Self.noDistance) << 9) }

  /// Copies `length` bytes, at least 3, from `distance` bytes back.
  @inline(__always)
  mutating func addMatch(length: Int, distance: Int) {
    let far = Self.split(distance &- 1, symbolBits: 1)
    let distanceBits = far.symbol &<< 9 | far.extra &<< 19
    var rest = length
    while rest == 258 || rest > 260 {
      add(token: UInt32(truncatingIfNeeded: 285 | distanceBits))
      rest &-= 258
    }
    while rest > 0 {
      let piece = rest > 257 ? 128 : rest
      let long = Self.split(piece &- 3, symbolBits: 2)
      add(token: UInt32(truncatingIfNeeded: (257 &+ long.symbol) | long.extra &<< 14 | distanceBits))
      rest &-= piece
    }
  }

  mutating func finish(checksum: Int) -> [UInt8] {
    writeBlock(isLast: true)
    if pendingBits.count > 0 { output.append(UInt8(pendingBits.value)) }
    output.append(number: checksum)
    return output
  }

  /// Lengths and distances are coded like floating-point numbers: the leading bits choose the symbol.
  @inline(__always)
  private static func split(_ value: Int, symbolBits: Int) -> (symbol: Int, extra: Int) {
    let extraBits = 63 &- (value | 1 &<< symbolBits).leadingZeroBitCount &- symbolBits
    return ((extraBits &<< symbolBits) &+ (value &>> extraBits), value & (1 &<< extraBits &- 1))
  }

  @inline(__always)
  private mutating func add(token: UInt32) {
    tokens[tokenCount] = token
    tokenCount &+= 1
    if tokenCount == Self.blockTokens { writeBlock(isLast: false) }
  }

  @inline(never)
  private mutating func writeBlock(isLast: Bool) {
    let block = UnsafeBufferPointer(start: tokens, count: tokenCount)
    var (symbolCounts, distanceCounts) = ([Int](repeating: 0, count: 286), [Int](repeating: 0, count: 32))
    for token in block {
      symbolCounts[Int(token & 511)] &+= 1
      distanceCounts[Int(token >> 9 & 31)] &+= 1
    }
    symbolCounts[Self.endOfBlock] = 1
    let symbols = HuffmanCode(counts: symbolCounts, longest: 15)
    let distances = HuffmanCode(counts: Array(distanceCounts[..<30]), longest: 15)
    let symbolTable = Self.table(symbols) { $0 == 285 ? 0 : max(0, ($0 - 261) / 4) }
    let distanceTable = Self.table(distances) { max(0, $0 / 2 - 1) } + [.zero, .zero]
    var pending = pendingBits
    output += [UInt8](unsafeUninitializedCapacity: 6 * block.count + 1024) { buffer, count in
      guard let start = buffer.baseAddress else { return }
      var bits = BitWriter(next: start, pending: pending)
      bits.write(isLast ? 0b101 : 0b100, count: 3)
      Self.describe(symbols, distances, to: &bits)
      for token in block {
        let (symbol, distance) = (symbolTable[Int(token & 511)], distanceTable[Int(token >> 9 & 31)])
        let first = Int(symbol.x) | Int(token >> 14 & 31) &<< Int(symbol.y)
        let second = Int(distance.x) | Int(token >> 19) &<< Int(distance.y)
        bits.write(first | second &<< Int(symbol.z), count: Int(symbol.z &+ distance.z))
      }
      bits.write(Self.endOfBlock, in: symbols)
      (count, pending) = (bits.next - start, bits.pending)
    }
    (pendingBits, tokenCount) = (pending, 0)
  }

  /// For each symbol: its code, the code's length, and that length with the extra bits.
  private static func table(_ code: HuffmanCode, extraBits: (Int) -> Int) -> [SIMD3<UInt16>] {
    code.codes.indices.map { symbol in
      let length = UInt16(code.lengths[symbol])
      return SIMD3(code.codes[symbol], length, length + UInt16(extraBits(symbol)))
    }
  }

  /// The block's header: both codes' lengths, themselves coded, with runs of zeros shortened.
  private static func describe(_ symbols: HuffmanCode, _ distances: HuffmanCode, to bits: inout BitWriter) {
    var rest = (symbols.lengths + distances.lengths)[...]
    var entries: [(symbol: Int, extra: Int, extraBits: Int)] = []
    while let length = rest.first {
      let zeros = rest.prefix(138).prefix { $0 == 0 }.count
      entries.append(zeros > 10 ? (18, zeros - 11, 7) : zeros > 2 ? (17, zeros - 3, 3) : (Int(length), 0, 0))
      rest = rest.dropFirst(zeros > 2 ? zeros : 1)
    }
    var counts = [Int](repeating: 0, count: 19)
    for entry in entries { counts[entry.symbol] += 1 }
    let code = HuffmanCode(counts: counts, longest: 7)
    bits.write(symbols.lengths.count - 257, count: 5)
    bits.write(distances.lengths.count - 1, count: 5)
    bits.write(counts.count - 4, count: 4)
    for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15] {
      bits.write(Int(code.lengths[symbol]), count: 3)
    }
    for entry in entries {
      bits.write(entry.symbol, in: code)
      bits.write(entry.extra, count: entry.extraBits)
    }
  }
}

/// Stores eight bytes at each write, so the buffer needs that much to spare.
private struct BitWriter {
  struct Pending {
    var value: Int = 0
    var count: Int = 0
  }

  var next: UnsafeMutablePointer<UInt8>
  var pending: Pending

  /// At most 48 bits.
  @inline(__always)
  mutating func write(_ value: Int, count: Int) {
    let (all, total) = (pending.value | value &<< pending.count, pending.count &+ count)
    UnsafeMutableRawPointer(next).storeBytes(of: all.littleEndian, as: Int.self)
    next += total &>> 3
    pending = Pending(value: all &>> (total & ~7), count: total & 7)
  }

  @inline(__always)
  mutating func write(_ symbol: Int, in code: HuffmanCode) {
    write(Int(code.codes[symbol]), count: Int(code.lengths[symbol]))
  }
}
