import TestSupport
import XCTest

final class BaselineTests: XCTestCase {
  private static let file = "tempura-snap.baseline.yaml"
  private static let matrix =
    "matrix: {devices: [{name: a, size: [200, 300], scale: 1}, {name: b, size: [400, 300], scale: 1}]}\n"

  private func label(_ text: String, id: String? = nil, y: Int, width: Int = 40) -> String {
    "{type: label, \(id.map { "id: \($0), " } ?? "")text: \(text), frame: [0, \(y), \(width), 30]}"
  }

  private func write(_ labels: [String], to suite: String = "a", in project: TestProject) throws {
    try project.write("view: {subviews: [\(labels.joined(separator: ", "))]}", to: "Fixtures/\(suite).snap.yaml")
  }

  /// With two labels that are cut off, one of them with no id, and one that fits.
  private func project() throws -> TestProject {
    let project = try TestProject(settings: Self.matrix)
    try write([label("Far too long", id: "one", y: 0), label("Also too long", y: 40), label("Hi", y: 80)], in: project)
    try project.run("lint").expect(1, saying: "2 lint errors")
    try project.run("lint", "--write-baseline").expect(0, saying: "wrote \(Self.file), with 2 findings")
    return project
  }

  func testOnlyANewFindingFails() throws {
    let project = try project()
    try project.run("lint").expect(0, saying: "no new findings", "2 known findings")
    try project.run("lint", "--no-baseline").expect(1, saying: "2 lint errors")
    try project.run("record").expect(0)
    try project.run("verify", "--lint").expect(0, saying: "2 known findings")
    XCTAssertEqual(project.files(in: "snapshot-results").filter { $0.hasSuffix(".png") }, [])

    try write(
      [label("Far too long", id: "one", y: 0), label("Also too long", y: 40), label("Hi there you", y: 80)], in: project
    )
    let outcome = try project.run("lint").expect(1, saying: "1 lint error", "\"Hi there you\": the text is cut off")
    XCTAssertFalse(outcome.output.contains("too long"))
  }

  func testAnEntryOutlastsAMoveANewSizeAndANewSibling() throws {
    let project = try project()
    try write(
      [label("New", y: 0), label("Also too long", y: 99, width: 50), label("Still far too long", id: "one", y: 140)],
      in: project)
    XCTAssertFalse(try project.run("lint").expect(0, saying: "2 known findings").output.contains("mended"))
  }

  func testAnEntryExcusesOneViewInItsOwnVariants() throws {
    let project = try project()
    try project.run("lint", "--text-size", "small").expect(1, saying: "2 lint errors")
    try write([label("Also too long", y: 0), label("Also too long", y: 40)], in: project)
    try project.run("lint").expect(1, saying: "1 lint error")
  }

  func testAnEntryOutlastsItsScenesNewName() throws {
    let project = try TestProject(settings: Self.matrix)
    func write(naming name: String) throws {
      let view = """
        <view key='view' id='v'><subviews><label id='aaa-aa-aaa' text='Far too long'>
        <rect key='frame' x='0' y='0' width='40' height='30'/></label></subviews></view>
        """
      let scene = InterfaceSamples.scene("s", "viewController", "storyboardIdentifier='\(name)'", body: view)
      try project.write(InterfaceSamples.storyboard(scene), to: "Fixtures/Main.storyboard")
    }
    try write(naming: "Old")
    try project.run("lint", "--write-baseline").expect(0, saying: "1 finding")
    try write(naming: "New")
    XCTAssertFalse(try project.run("lint").expect(0, saying: "1 known finding").output.contains("mended"))
  }

  func testMendedEntriesAreReportedOnlyWhereTheRunLooked() throws {
    let project = try project()
    try write([label("Hi", y: 0)], to: "b", in: project)
    try write([label("Far too long", id: "one", y: 0, width: 150), label("Also too long", y: 40)], in: project)
    try project.run("lint").expect(0, saying: "mended a/default: label `one`", "--write-baseline", "1 known finding")
    let notes = try project.run("lint", "--format", "json").json["diagnostics"] as? [[String: Any]] ?? []
    XCTAssertEqual(notes.compactMap { $0["code"] as? String }, ["known-finding", "mended-finding"])
    XCTAssertFalse(try project.run("lint", "--filter", "b").expect(0).output.contains("mended"))
    try project.remove("Fixtures/a.snap.yaml")
    XCTAssertEqual(try project.run("lint").expect(0).output.ranges(of: "mended a/default").count, 2)
    try project.run("lint", "--write-baseline").expect(0, saying: "0 findings")
    try project.run("lint").expect(0, saying: "no findings")
  }

  func testWritingForAPartKeepsTheRest() throws {
    let project = try project()
    let before = try project.text(Self.file)
    try project.run("lint", "--write-baseline", "--device", "b").expect(0, saying: "2 findings")
    try write([label("Too long again", y: 0)], to: "b", in: project)
    try project.run("lint", "--write-baseline", "--filter", "b").expect(0, saying: "3 findings")
    XCTAssertTrue(try project.text(Self.file).hasPrefix(before))
    try project.write("view: [", to: "Fixtures/a.snap.yaml")
    try project.run("lint", "--write-baseline").expect(2, saying: "3 findings")
  }

  func testAnyTextAndLineEndingReadsBack() throws {
    let project = try TestProject(settings: Self.matrix)
    try write([label(#""a: {\"b\"} \\ \u0085 \x7f \u2028 #, and more""#, y: 0)], to: "null: [x]", in: project)
    try project.run("lint", "--write-baseline").expect(0)
    try project.write("\u{FEFF}" + project.text(Self.file).replacing("\n", with: "\r\n"), to: Self.file)
    try project.run("lint").expect(0, saying: "1 known finding")
  }

  func testADamagedFileIsNamedAndCanBeWrittenAnew() throws {
    let project = try project()
    let sound = try project.text(Self.file)
    try project.write(sound.replacing("rule: truncated-text", with: "rule: truncated"), to: Self.file)
    try project.run("lint").expect(2, saying: "\(Self.file):4:", "truncated-text")
    try project.write("<<<<<<< HEAD\n\(sound)=======\n\(sound)>>>>>>> other\n", to: Self.file)
    try project.run("lint", "--write-baseline", "--filter", "a").expect(2, saying: "conflict")
    try project.run("lint", "--write-baseline").expect(0)
    XCTAssertEqual(try project.text(Self.file), sound)
    try project.run("lint", "--write-baseline", "--no-baseline").expect(2, saying: "cannot be used with")
  }
}
