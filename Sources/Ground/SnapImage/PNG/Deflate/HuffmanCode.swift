/// A canonical Huffman code, as deflate (RFC 1951) defines it.
struct HuffmanCode {
  /// In bits, for each symbol. Zero for one that is not used.
  let lengths: [UInt8]
  /// Each reversed, since deflate writes a code from its most significant bit and all else from the least.
  let codes: [UInt16]

  /// Decoders refuse a code that is not complete, so at least two symbols get one.
  init(counts: [Int], longest: Int) {
    var counts = counts
    for symbol in 0..<2 where counts.count(where: { $0 > 0 }) < 2 { counts[symbol] = max(counts[symbol], 1) }
    var lengths = Self.lengths(for: counts)
    // Evening out the counts makes the tree shallower. It is seldom needed, and then costs a fraction of a per cent.
    while lengths.contains(where: { $0 > longest }) {
      counts = counts.map { ($0 + 1) / 2 }
      lengths = Self.lengths(for: counts)
    }
    self.lengths = lengths
    codes = Self.codes(for: lengths)
  }

  /// Joins the two lightest nodes until one is left. Joined nodes come out in order of weight, so no heap is needed.
  private static func lengths(for counts: [Int]) -> [UInt8] {
    // A key holds the count above the symbol, so that ties have one order.
    let leaves = counts.indices.filter { counts[$0] > 0 }.map { counts[$0] << 16 | $0 }.sorted()
    var weights = leaves.map { $0 >> 16 }
    var parents = [Int](repeating: 0, count: 2 * leaves.count - 1)
    var (nextLeaf, nextJoined) = (0, leaves.count)
    while weights.count < parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf =
          nextLeaf < leaves.count && (nextJoined == weights.count || weights[nextLeaf] <= weights[nextJoined])
        let node = takesLeaf ? nextLeaf : nextJoined
        if takesLeaf { nextLeaf += 1 } else { nextJoined += 1 }
        weight += weights[node]
        parents[node] = weights.count
      }
      weights.append(weight)
    }
    var depths = [UInt8](repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    var lengths = [UInt8](repeating: 0, count: counts.count)
    for (node, leaf) in leaves.enumerated() { lengths[leaf & 0xFFFF] = depths[node] }
    return lengths
  }

  private static func codes(for lengths: [UInt8]) -> [UInt16] {
    var codesOfLength = [Int](repeating: 0, count: 16)
    for length in lengths where length > 0 { codesOfLength[Int(length)] += 1 }
    var next = [Int](repeating: 0, count: 16)
    for length in 1..<16 { next[length] = (next[length - 1] + codesOfLength[length - 1]) << 1 }
    return lengths.map { length in
      var (code, reversed) = (next[Int(length)], 0)
      next[Int(length)] += 1
      for _ in 0..<length { (code, reversed) = (code >> 1, reversed << 1 | code & 1) }
      return UInt16(reversed)
    }
  }
}
