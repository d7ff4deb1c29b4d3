/// Asks for an expression to be zero, and says what it costs to miss on each side.
package struct Constraint: Sendable {
  package enum Penalty: Sendable, Equatable {
    case free
    /// Any miss at a higher priority outweighs every miss at a lower one. Among layouts that are equally good at
    /// every priority, the one with the least miss times `tieBreak` wins.
    case cost(priority: Float, tieBreak: Double = 0)
    case forbidden
  }

  /// Names a constraint that a solver holds.
  package struct ID: Hashable, Sendable {
    let index: Int
  }

  package var expression: LinearExpression
  package var above: Penalty
  package var below: Penalty

  package init(_ expression: LinearExpression, above: Penalty, below: Penalty) {
    self.expression = expression
    self.above = above
    self.below = below
  }

  package var isRequired: Bool { above == .forbidden || below == .forbidden }
  package var isRequiredEquality: Bool { above == .forbidden && below == .forbidden }
}

/// A required constraint could not be added, because of these others.
package struct Conflict: Error, Sendable {
  package let constraints: [Constraint.ID]
}
