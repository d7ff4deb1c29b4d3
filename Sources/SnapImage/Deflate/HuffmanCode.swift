/// A canonical prefix code, as RFC 1951 defines it.
struct HuffmanCode {
  /// In bits; zero for a symbol that is never used.
  private(set) var lengths: [UInt8]
  /// With the first bit lowest, ready to write.
  private(set) var codes: [UInt16]

  init(counts: [Int], longest: Int) {
    var counts = counts
    // Decoders insist on a complete code, which takes two symbols.
    for symbol in 0..<2 where counts.count(where: { $0 > 0 }) < 2 { counts[symbol] = max(counts[symbol], 1) }
    lengths = Self.optimalLengths(counts)
    while lengths.contains(where: { $0 > longest }) {
      counts = counts.map { ($0 + 3) / 4 }
      lengths = Self.optimalLengths(counts)
    }
    var next = [Int](repeating: 0, count: longest + 2)
    for length in lengths where length > 0 { next[Int(length) + 1] += 1 }
    for length in 1...longest { next[length] = (next[length - 1] + next[length]) << 1 }
    codes = lengths.map { length in
      var (code, reversed) = (next[Int(length)], 0)
      next[Int(length)] += 1
      for _ in 0..<length { (code, reversed) = (code >> 1, reversed << 1 | code & 1) }
      return UInt16(reversed)
    }
  }

  /// Leaves sorted by weight and the nodes made from them form two queues, each with its lightest first.
  private static func optimalLengths(_ counts: [Int]) -> [UInt8] {
    let leaves = counts.indices.filter { counts[$0] > 0 }.map { counts[$0] << 16 | $0 }.sorted()
    var weights = leaves.map { $0 >> 16 }
    var parents = [Int](repeating: 0, count: 2 * leaves.count - 1)
    var (leaf, node) = (0, leaves.count)
    while weights.count < parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf = leaf < leaves.count && (node == weights.count || weights[leaf] <= weights[node])
        let child = takesLeaf ? leaf : node
        if takesLeaf { leaf += 1 } else { node += 1 }
        parents[child] = weights.count
        weight += weights[child]
      }
      weights.append(weight)
    }
    var depths = [UInt8](repeating: 0, count: parents.count)
    for index in parents.indices.dropLast().reversed() { depths[index] = depths[parents[index]] + 1 }
    var lengths = [UInt8](repeating: 0, count: counts.count)
    for (index, leaf) in leaves.enumerated() { lengths[leaf & 0xFFFF] = depths[index] }
    return lengths
  }
}
