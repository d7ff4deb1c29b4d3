package struct Variable: Hashable, Sendable {
  let index: Int
}

/// A constant plus a weighted sum of variables.
package struct LinearExpression: Sendable {
  var terms: [Term]
  package var constant: Double

  package init(constant: Double = 0) {
    terms = []
    self.constant = constant
  }

  package init(_ variable: Variable, times coefficient: Double = 1, plus constant: Double = 0) {
    terms = [Term(variable: variable.index, coefficient: coefficient)]
    self.constant = constant
  }

  package var isFinite: Bool { constant.isFinite && terms.allSatisfy { $0.coefficient.isFinite } }

  package mutating func add(_ variable: Variable, times coefficient: Double = 1) {
    if let index = terms.firstIndex(where: { $0.variable == variable.index }) {
      terms[index].coefficient += coefficient
      if terms[index].coefficient.isNearZero { terms.remove(at: index) }
    } else if !coefficient.isNearZero {
      if terms.capacity < 4 { terms.reserveCapacity(6) }
      terms.append(Term(variable: variable.index, coefficient: coefficient))
    }
  }

  package mutating func add(_ other: LinearExpression, times factor: Double = 1) {
    constant += other.constant * factor
    for term in other.terms { add(Variable(index: term.variable), times: term.coefficient * factor) }
  }

  package consuming func plus(_ other: LinearExpression, times factor: Double = 1) -> LinearExpression {
    add(other, times: factor)
    return self
  }

  package consuming func plus(_ amount: Double) -> LinearExpression {
    constant += amount
    return self
  }

  package consuming func minus(_ other: LinearExpression) -> LinearExpression {
    plus(other, times: -1)
  }
}

struct Term: Sendable {
  var variable: Int
  var coefficient: Double
}

extension Double {
  /// The solver's one epsilon: far above rounding error at screen sizes, and far below a pixel.
  var isNearZero: Bool { abs(self) < 1e-7 }
}
