/// The candidate that the fewest edits turn `name` into, ignoring letter case. Ties go to the first in sort order.
package func nearestName(to name: String, among candidates: some Sequence<String>) -> String? {
  // Longer input is no misspelling, and the comparison is quadratic.
  let longestCompared = 64
  let typed = Array(name.lowercased().utf8.prefix(longestCompared))
  return candidates.map { (editDistance(typed, Array($0.lowercased().utf8.prefix(longestCompared))), $0) }
    .min { $0 < $1 }?.1
}

/// Counts insertions, deletions, replacements and swaps of neighbours.
private func editDistance(_ first: [UInt8], _ second: [UInt8]) -> Int {
  var beforePrevious: [Int] = []
  var previous = Array(0...second.count)
  for i in first.indices {
    var row = [i + 1]
    for j in second.indices {
      var cost = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (first[i] == second[j] ? 0 : 1))
      if i > 0, j > 0, first[i] == second[j - 1], first[i - 1] == second[j] {
        cost = min(cost, beforePrevious[j - 1] + 1)
      }
      row.append(cost)
    }
    (beforePrevious, previous) = (previous, row)
  }
  return previous[second.count]
}
