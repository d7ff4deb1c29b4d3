import SnapModel
import SnapRunner
import SnapStore
import SnapYAML
import XCTest

final class PlanTests: XCTestCase {
  private func shards(ofCases count: Int) -> [Set<SnapshotName>] {
    let cases = (0..<count).map { SnapshotCase(suite: "s", name: "c\($0)") { _ in throw InputError("not built") } }
    return (1...4).map { index in
      var selection = Selection()
      selection.shard = Shard("\(index)/4")
      return Set(Plan([LoadedCases(cases: cases)], in: Project(root: "/"), selection: selection).origins.map(\.name))
    }
  }

  func testShardsAreEvenAndANewCaseMovesFewOthers() {
    let (before, after) = (shards(ofCases: 200), shards(ofCases: 201))
    XCTAssertEqual(before.map(\.count), [50, 50, 50, 50])
    XCTAssertEqual(Set(after.joined()).count, 201)
    XCTAssertLessThan(zip(before, after).map { $0.subtracting($1).count }.reduce(0, +), 8)
  }

  func testAMatrixPastTheLimitIsRefusedWithoutBeingExpanded() {
    var matrix = Matrix()
    matrix.set(.locale, to: (0..<100_000).map { "en-x-\($0)" })
    matrix.set(.textSize, to: TextSize.allCases.map(\.rawValue))
    let testCase = SnapshotCase(suite: "s", name: "c", matrix: matrix) { _ in throw InputError("not built") }
    let plan = Plan([LoadedCases(cases: [testCase])], in: Project(root: "/"), selection: Selection())
    XCTAssertEqual(plan.errors.map(\.message), ["over the limit of 1,000,000 snapshots a run"])
  }

  func testDatesAreReadInTheirUsualForms() throws {
    func seconds(_ text: String) -> Double? {
      (try? Context(YAMLNode.parse("now: \(text)", name: "a.yaml")))?.now?.timeIntervalSince1970
    }
    let forms = [
      "2020-01-01 09:41", "2020-01-01T09:41:00Z", "2020-01-01T10:41+01:00", "2020-01-01", "2020-02-30", "soon",
    ]
    XCTAssertEqual(forms.map(seconds), [1_577_871_660, 1_577_871_660, 1_577_871_660, 1_577_836_800, nil, nil])
  }
}
