import XCTest

/// What the context puts around a subject.
final class ContextTests: XCTestCase {
  private let image = "snapshot-results/a/default/tiny_portrait.png"

  private func project(_ text: String) throws -> TestProject {
    let project = try TestProject()
    try project.write(text, to: "Fixtures/a.snap.yaml")
    return project
  }

  func testAFittingHeightHoldsTheWrappedText() throws {
    let words = String(repeating: "Wrap these words. ", count: 8)
    let project = try project(
      """
      view:
        type: view
        subviews: [{type: label, id: text, text: "\(words)", numberOfLines: 0}]
        constraints: [text.edges == self.edges]
      context: {size: [320, fit]}
      """)
    let snapshot = try XCTUnwrap(project.run("layout", "--format", "json").expect(0).snapshots.first)
    let label = try XCTUnwrap((snapshot["views"] as? [[String: Any]])?.last)
    XCTAssertEqual(label["lines"] as? Int, 4)
    XCTAssertEqual(label["truncated"] as? Bool, false)
    // Four lines of the system font at 17 points, 20.3 each.
    XCTAssertEqual(try XCTUnwrap(snapshot["size"] as? [Double])[1], 81.2, accuracy: 1)
  }

  func testAZeroSizeIsAnErrorAndIsNeverRecorded() throws {
    let project = try project("view: {type: view}\ncontext: {size: [fit, fit]}")
    try project.run("record").expect(2, saying: "Fixtures/a.snap.yaml", "nothing to draw")
    XCTAssertEqual(project.files(), [])
  }

  func testAPictureOverTheLimitIsRefusedByName() throws {
    try project("view: {type: view}\ncontext: {size: [900000, 900000]}").run("record").expect(
      2, saying: "200 megapixels")
  }

  func testTheBottomOfAVeryTallViewIsDrawn() throws {
    let project = try project(
      """
      view: {type: view, subviews: [{type: view, frame: [0, 2999, 20, 1], backgroundColor: "#00FF00"}]}
      matrix: {devices: [{name: tiny, size: [20, 3000], scale: 3}]}
      """)
    try project.run("render").expect(0)
    let bitmap = try project.bitmap(image)
    XCTAssertEqual([bitmap[0, 8996], bitmap[0, 8997], bitmap[59, 8999]], [0xFFFF_FFFF, 0xFF00_FF00, 0xFF00_FF00])
    XCTAssertFalse(project.exists("snapshots"))
  }

  func testOverlaysCoverEachUnsafeEdgeOnceAndTheKeyboard() throws {
    let project = try project("view: {type: view}\ncontext: {safeArea: [4, 6, 0, 2], keyboard: 10}")
    try project.run("render", "--appearance", "light", "--appearance", "dark").expect(0)
    let bitmap = try project.bitmap(image)
    let (dimmed, white): (UInt32, UInt32) = (0xFF66_6666, 0xFFFF_FFFF)
    XCTAssertEqual(
      [bitmap[0, 0], bitmap[5, 10], bitmap[6, 10], bitmap[37, 10], bitmap[38, 10]],
      [dimmed, dimmed, white, white, dimmed])
    XCTAssertEqual([bitmap[20, 19], bitmap[20, 20]], [white, 0xFF80_8080])
    XCTAssertEqual(try project.bitmap("snapshot-results/a/default/tiny_portrait_dark.png")[20, 10], 0xFF00_0000)
  }

  func testAScrollViewAddsASnapshotOfItsWholeContent() throws {
    let project = try project(
      """
      view:
        type: view
        subviews:
          - {type: scrollView, id: list, subviews: [{type: view, id: page, backgroundColor: "#0000FF"}]}
        constraints:
          [list.edges == self.edges, page.edges == list.content.edges, page.width == self.width, page.height == 200]
      context: {scrollViews: [list]}
      """)
    XCTAssertEqual(try project.run("render").expect(0).errors, "")
    let bitmap = try project.bitmap("snapshot-results/a/default_list_scrollable_content/tiny_portrait.png")
    XCTAssertEqual([bitmap.width, bitmap.height], [40, 200])
    XCTAssertEqual(Set(bitmap.pixels), [0xFFFF_0000])
    XCTAssertEqual(try project.bitmap(image).height, 30)
  }
}
