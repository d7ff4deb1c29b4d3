/// One variable in terms of others, which are kept in index order.
struct Row {
  var subject: Int
  var constant: Double
  var terms: [Term]

  func coefficient(of variable: Int) -> Double {
    position(of: variable).map { terms[$0].coefficient } ?? 0
  }

  private func position(of variable: Int) -> Int? {
    var (low, high) = (0, terms.count)
    while low < high {
      let middle = (low + high) / 2
      if terms[middle].variable < variable { low = middle + 1 } else { high = middle }
    }
    return low < terms.count && terms[low].variable == variable ? low : nil
  }

  /// Rearranges the equation so that one of its terms becomes the subject.
  mutating func solve(for variable: Int) {
    guard let index = position(of: variable) else { return }
    let factor = -1 / terms.remove(at: index).coefficient
    constant *= factor
    for index in terms.indices { terms[index].coefficient *= factor }
    let former = subject
    terms.insert(
      Term(variable: former, coefficient: -factor), at: terms.firstIndex { $0.variable > former } ?? terms.count)
    subject = variable
  }

  /// Replaces `other`'s subject by its terms, and names each variable that is new here. `spare` lends its storage.
  mutating func substitute(_ other: Row, spare: inout [Term], didGain: (Int) -> Void) {
    guard let index = position(of: other.subject) else { return }
    let factor = terms.remove(at: index).coefficient
    constant += factor * other.constant
    spare.removeAll(keepingCapacity: true)
    var next = 0
    for term in other.terms {
      while next < terms.count, terms[next].variable < term.variable {
        spare.append(terms[next])
        next += 1
      }
      var coefficient = factor * term.coefficient
      if next < terms.count, terms[next].variable == term.variable {
        coefficient += terms[next].coefficient
        next += 1
      } else {
        didGain(term.variable)
      }
      if !coefficient.isNearZero { spare.append(Term(variable: term.variable, coefficient: coefficient)) }
    }
    spare.append(contentsOf: terms[next...])
    swap(&terms, &spare)
  }
}
