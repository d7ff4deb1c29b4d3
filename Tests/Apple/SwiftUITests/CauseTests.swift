import SnapAnalysis
import SnapModel
import SnapSwiftUI
import XCTest

final class CauseTests: XCTestCase {
  @MainActor private func causes<Value>(from old: Value, to new: Value, @ViewBuilder _ content: (Value) -> some View)
    throws -> [String]
  {
    let trees = try [old, new].map { value in
      let shown = Shown { content(value).atTopLeading }
      let list = DisplayList(size: Size(width: 300, height: 600), scale: 3, items: shown.window.screenItems())
      return PaintSurvey.describing(try shown.window.capturedTree(of: shown.window), from: list) { _ in nil }
    }
    return TreeDifference(from: trees[0], to: trees[1]).findings.causes.map(\.text)
  }

  @MainActor func testAStrokesColourIsNamed() async throws {
    let causes = try causes(from: SnapSwiftUI.Color.pureRed, to: .pureBlue) { color in
      Circle().stroke(color, lineWidth: 2).accessibilityIdentifier("ring").frame(width: 40, height: 40)
    }
    XCTAssertEqual(causes.count, 1)
    XCTAssertTrue(causes[0].contains("`ring`") && causes[0].hasSuffix("changed from #FF0000 to #0000FF"), causes[0])
  }

  @MainActor func testAShadowAndAnEffectBelongToTheViewThatHasThem() async throws {
    XCTAssertEqual(
      try causes(from: 2.0, to: 6.0) { box("card", 40, 40).shadow(radius: $0) },
      ["Color `card`: shadow changed from offset 0 x 0, radius 2 to offset 0 x 0, radius 6"])
    XCTAssertEqual(
      try causes(from: 4.0, to: 12.0) { box("card", 40, 40).blur(radius: $0) },
      ["Color `card`: what it draws changed"])
  }

  @MainActor func testALongerTextIsTheOnlyCauseOfWhatItStretches() async throws {
    let causes = try causes(from: "Tea", to: "Tea and biscuits") { text in
      HStack {
        Text(verbatim: text).accessibilityIdentifier("title").padding().background(Capsule().fill(.blue)).clipped()
        box("after", 10, 10)
      }
    }
    XCTAssertEqual(causes, [#"Text `title`: text changed from "Tea" to "Tea and biscuits""#])
  }
}
