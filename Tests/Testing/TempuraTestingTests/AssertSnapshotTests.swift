import SnapModel
import SnapSession

@testable import SnapTesting

/// Turns from red to blue two turns of the main queue after it appears.
private final class LateController: UIViewController {
  override func viewDidAppear(_ animated: Bool) {
    view.backgroundColor = .red
    DispatchQueue.main.async { DispatchQueue.main.async { self.view.backgroundColor = .blue } }
  }
}

final class AssertSnapshotTests: XCTestCase {
  func testRecordsVerifiesAndFailsAtItsOwnLine() throws {
    let project = try ScratchProject()
    func snapshot(_ color: UIColor) -> UInt {
      assertSnapshot(of: box(color, size: CGSize(width: 30, height: 20)), named: "box")
      return #line - 1
    }
    _ = snapshot(.red)
    XCTAssertEqual(project.suites, ["TempuraTestingTests.AssertSnapshotTests"])
    let picture = try project.picture("box")
    XCTAssertEqual([picture.width, picture.height], [30, 20])
    XCTAssertEqual(picture.rgb(15, 10), [255, 0, 0])
    project.start("verify")
    _ = snapshot(.red)
    XCTAssertEqual(project.messages, [])
    project.start("verify")
    let line = snapshot(.blue)
    XCTAssertEqual(project.failures.map(\.line), [line])
    let diff = project.folder["snapshot-results/TempuraTestingTests.AssertSnapshotTests/box/tiny_portrait.diff.png"]
    XCTAssertEqual(project.messages.first?.contains(diff.path), true)
    XCTAssertTrue(FileManager.default.fileExists(atPath: diff.path))
  }

  func testWhatIsReportedBeforeACallCountsForThatCallAlone() throws {
    let project = try ScratchProject()
    try project.folder.write(
      "matrix: {devices: [\(ScratchProject.tinyDevice)]}\nunsupported: {level: fail}\n", to: "tempura-snap.yaml")
    project.start("record")
    let image = UIImage(named: "absent")
    assertSnapshot(of: UIImageView(image: image), named: "first", options: .init(width: 10, height: 10))
    XCTAssertEqual(project.messages.map { $0.contains("missing-image") }, [true])
    assertSnapshot(of: box(.red), named: "second")
    XCTAssertEqual(project.failures.count, 1)
  }

  func testAMissingReferenceAndRecordingUnderCIBothFail() throws {
    let project = try ScratchProject()
    project.start("verify")
    assertSnapshot(of: box(.red))
    XCTAssertEqual(project.failures.count, 1)
    project.start("record", environment: ["CI": "true"])
    assertSnapshot(of: box(.red))
    XCTAssertEqual(project.messages.first?.contains("TEMPURA_SNAP_MODE=record"), true)
    XCTAssertEqual(project.references, [])
  }

  func testTheSubjectIsMadeAnewInEachVariant() throws {
    let project = try ScratchProject(matrix: "devices: [\(ScratchProject.tinyDevice)], locales: [en, it]")
    let seen = Locked<[String]>([])
    @MainActor func subject() -> UIView {
      seen.value.append("\(RenderSession.current.environment.locale) \(Int(UIScreen.main.bounds.width))")
      return box(.red)
    }
    assertSnapshot(of: subject(), named: "a", options: SnapshotOptions(orientations: [.portrait, .landscapeLeft]))
    XCTAssertEqual(seen.value, ["en 100", "it 100", "en 200", "it 200"])
    XCTAssertEqual(
      project.references, ["a/tiny_landscape", "a/tiny_landscape_it", "a/tiny_portrait", "a/tiny_portrait_it"])
  }

  func testTheMainQueueRunsInAPlainTest() throws {
    let project = try ScratchProject()
    assertSnapshot(of: LateController())
    XCTAssertEqual(try project.picture("testTheMainQueueRunsInAPlainTest").rgb(50, 100), [0, 0, 255])
  }

  @MainActor func testTheMainQueueRunsInAnAsynchronousTest() async throws {
    let project = try ScratchProject()
    await assertSnapshot(of: LateController(), named: "late")
    XCTAssertEqual(try project.picture("late").rgb(50, 100), [0, 0, 255])
  }

  func testCallsFromManyThreadsTakeTurns() async throws {
    let project = try ScratchProject()
    @Sendable func blocking(_ name: String) { assertSnapshot(of: box(.blue), named: name) }
    await withTaskGroup { group in
      for index in 0..<4 {
        group.addTask { await assertSnapshot(of: LateController(), named: "async\(index)") }
        group.addTask { blocking("thread\(index)") }
        group.addTask { await MainActor.run { blocking("main\(index)") } }
      }
    }
    XCTAssertEqual(project.messages, [])
    let colors = try project.references.map { try project.picture(String($0.prefix { $0 != "/" })).rgb(50, 100) }
    XCTAssertEqual(colors, Array(repeating: [0, 0, 255], count: 12))
  }

  func testBadOptionsAreNamed() throws {
    let project = try ScratchProject()
    assertSnapshot(of: UIView(), named: "a", options: SnapshotOptions(devices: ["iphone-51"]))
    assertSnapshot(of: UIView(), named: "b", options: SnapshotOptions(width: .fit, height: .fit))
    XCTAssertEqual(project.messages.count, 2)
    XCTAssertEqual(project.messages.first?.contains("unknown device 'iphone-51'"), true)
    XCTAssertEqual(project.references, [])
  }
}
