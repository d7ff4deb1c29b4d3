import SnapSolver
import XCTest

final class SolverTests: XCTestCase {
  private func equal(_ expression: LinearExpression, _ penalty: Constraint.Penalty = .forbidden) -> Constraint {
    Constraint(expression, above: penalty, below: penalty)
  }

  func testNoNumberOfWeakConstraintsBeatsAStrongerOne() throws {
    var solver = Solver()
    let x = solver.makeVariable()
    for _ in 0..<2000 { try solver.add(equal(LinearExpression(x, times: 1000), .cost(priority: 750))) }
    try solver.add(equal(LinearExpression(x, plus: -10), .cost(priority: 751)))
    solver.solve()
    XCTAssertEqual(solver[x], 10, accuracy: 1e-6)
  }

  func testAConflictNamesItsCausesAndLeavesTheSolverUsable() throws {
    var solver = Solver()
    let (x, y, z) = (solver.makeVariable(), solver.makeVariable(), solver.makeVariable())
    let first = try solver.add(equal(LinearExpression(x, plus: -10)))
    try solver.add(equal(LinearExpression(z, plus: -3)))
    let second = try solver.add(
      Constraint(LinearExpression(y).minus(LinearExpression(x)), above: .free, below: .forbidden))
    XCTAssertThrowsError(try solver.add(equal(LinearExpression(y, plus: -5)))) {
      XCTAssertEqual(($0 as? Conflict)?.constraints, [first, second])
    }
    try solver.add(equal(LinearExpression(y, plus: -15)))
    solver.solve()
    XCTAssertEqual([solver[x], solver[y], solver[z]], [10, 15, 3])
  }

  func testTieBreaksDecideOnlyBetweenEqualPriorities() throws {
    var solver = Solver()
    let (x, y) = (solver.makeVariable(), solver.makeVariable())
    try solver.add(equal(LinearExpression(x).plus(LinearExpression(y)).plus(-100)))
    try solver.add(equal(LinearExpression(x, plus: -10), .cost(priority: 250, tieBreak: 1)))
    try solver.add(equal(LinearExpression(y, plus: -10), .cost(priority: 250, tieBreak: 2)))
    solver.solve()
    XCTAssertEqual(solver[x], 90)
    XCTAssertTrue(solver.undecidedVariables().isSuperset(of: [x, y]))
    try solver.add(equal(LinearExpression(x, plus: -30), .cost(priority: 1)))
    solver.solve()
    XCTAssertEqual(solver[x], 30)
    XCTAssertTrue(solver.undecidedVariables().isDisjoint(with: [x, y]))
  }
}
