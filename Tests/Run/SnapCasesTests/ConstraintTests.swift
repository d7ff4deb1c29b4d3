import SnapRunner
import XCTest

final class ConstraintTests: XCTestCase {
  @MainActor private func project(_ constraints: String, subviews: String = "{id: a}") throws -> CaseProject {
    try CaseProject(
      """
      view:
        subviews: [\(subviews)]
        constraints: [\(constraints)]
      model: {none: [], three: [1, 2, 3], gap: -5}
      context: {size: [200, 100], safeArea: [10, 20, 0, 0], keyboard: 30}
      """)
  }

  @MainActor func testEveryFormOfConstraint() async throws {
    let expected: [String: [Double]] = [
      "a.edges == self.edges": [0, 0, 200, 100],
      "a.edges == safeArea.edges inset 4": [24, 14, 172, 82],
      "a.edges >= self.edges inset 4, a.size == 500 @defaultHigh": [4, 4, 192, 92],
      "a.size == 20, a.center == self.center": [90, 40, 20, 20],
      "a.center=self.center, a.width==0.5*self.width-20, a.height == self.height / 4 + 5": [60, 35, 80, 30],
      "a.center == self.center, a.size == 60 @250, a.width <= self.width * 0.2 @750": [80, 20, 40, 60],
      "a.size == 10, a.left == self.left, 'a.bottom == keyboard.top + {{ gap }}'": [0, 55, 10, 10],
    ]
    for (constraints, frame) in expected {
      XCTAssertEqual(try project(constraints).capture().frame("a"), frame, constraints)
    }
  }

  @MainActor func testAnIDMayStartWithADigitAndHoldHyphens() async throws {
    let capture = try project("a.edges == 8b-C.edges, 8b-C.edges == self.edges-2", subviews: "{id: a}, {id: 8b-C}")
      .capture()
    XCTAssertEqual(capture.frame("a"), [-2, -2, 200, 100])
  }

  @MainActor func testConstraintsThatNameADroppedViewGoWithIt() async throws {
    let subviews = "{id: a}, {if: none, id: b, subviews: [{id: c}]}, {each: none, id: d}"
    let constraints = "a.edges == self.edges @500, a.width == b.width, c.height == a.height, d.top == a.bottom"
    XCTAssertEqual(try project(constraints, subviews: subviews).capture().frame("a"), [0, 0, 200, 100])
  }

  @MainActor func testEachItemHasItsOwnIDsAndOuterConstraintsReachEveryCopy() async throws {
    let row = """
      {each: three, id: row, subviews: [{id: dot}],
       constraints: ['dot.size == {{ item }}', dot.top == row.top, dot.right == superview.right, 'self.top == superview.top + {{ index }}']}
      """
    let capture = try project("row.horizontalEdges == self.horizontalEdges, row.height == 7", subviews: row).capture()
    XCTAssertEqual(["dot", "dot#3"].map(capture.frame), [[199, 0, 1, 1], [197, 0, 3, 3]])
    XCTAssertEqual(["row", "row#3"].map(capture.frame), [[0, 0, 200, 7], [0, 2, 200, 7]])
  }

  @MainActor func testWhatUIKitWouldRefuseIsAnError() async throws {
    let expected = [
      "a.top == self.left": "'top' cannot be related to 'left'",
      "a.leading == self.right": "'leading' cannot be related to 'right'",
      "a.top == 8": "'top' cannot equal a number; relate it to another view, such as 'superview.top'",
      "a.width == 8 @0": "a priority runs from 1 to 1000",
      "a.width == self.width / 0": "the constraint's constant or multiplier is too large",
      "a.width < 8": "the constraint needs '==', '<=' or '>=' at '< 8'",
      "a.top == a.content.top": "only a scroll view has a 'content' guide",
      "a.top == a.margin.top": "unknown guide 'margin'; did you mean 'margins'?",
      "a.top == superview.top": "the root view has no superview",
    ]
    for (constraint, message) in expected {
      XCTAssertEqual(try project(constraint).failure, "a.snap.yaml:3:17: \(message)")
    }
  }
}
