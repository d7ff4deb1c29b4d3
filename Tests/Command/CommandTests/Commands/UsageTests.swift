import SnapImage
import XCTest

final class UsageTests: XCTestCase {
  func testBadUsageIsExitTwoWithAdvice() throws {
    let project = try TestProject()
    try project.run("verify").expect(2, saying: "no snapshots were found in Fixtures")
    try project.writeBox()
    try project.run().expect(2, saying: "Usage:")
    try project.run("verfy").expect(2, saying: "did you mean 'verify'")
    try project.run("verify", "--devise", "x").expect(2, saying: "did you mean '--device'")
    try project.run("verify", "--jobs").expect(2, saying: "--jobs needs a value")
    try project.run("verify", "--jobs=0").expect(2, saying: "--jobs")
    try project.run("verify", "--shard", "3/2").expect(2, saying: "I/N")
    try project.run("verify", "--filter", "nothing").expect(2, saying: "no snapshot matches")
    try project.run("verify", "Absent").expect(2, saying: "Absent: there is no such file")
  }

  func testHelpVersionDevicesAndDoctorAnswer() throws {
    let project = try TestProject()
    try project.run("--version").expect(0, saying: "renderer", "format")
    try project.run("verify", "--help").expect(0, saying: "--max-channel-delta N")
    try project.run("devices").expect(0, saying: "iphone-15 ", "393 x 852")
    try project.run("doctor").expect(0, saying: "fonts", "libpng")
    try project.write("", to: "snapshots/a/b/c_portrait.png")
    try project.run("doctor").expect(2, saying: "c_portrait.png: the file is empty")
  }

  func testBashCompletesCommandsFlagsAndValues() throws {
    let script = """
      eval "$($snap completions bash)"
      try() { COMP_WORDS=(tempura-snap "$@"); COMP_CWORD=$#; _tempura_snap; echo "${COMPREPLY[*]}"; }
      try ver; try verify --orp; try record --appearance d
      """
    XCTAssertEqual(try TestProject().shell(script).expect(0).lines, ["verify", "--orphans", "dark"])
  }

  func testAFlagBeatsTheEnvironmentWhichBeatsTheFile() throws {
    let project = try TestProject(settings: TestProject.tinyMatrix + "snapshots: file")
    try project.writeBox()
    try project.run("record", "--snapshots", "flag", environment: ["UI_TEST_DIR": "variable"]).expect(0)
    XCTAssertEqual(["flag", "variable", "file"].map(project.exists), [true, false, false])
    try project.run("record", environment: ["UI_TEST_DIR": "variable"]).expect(0)
    XCTAssertEqual(["variable", "file"].map(project.exists), [true, false])
    try project.run("record").expect(0, saying: "file/box/default")
  }

  func testUnsupportedInputWarnsOnceAndCanFailTheRun() throws {
    let project = try TestProject()
    let view = "{type: view, subviews: [{type: view, id: a}], constraints: [a.width == 1, a.width == 2]}"
    try project.write("view: \(view)\ncases: {a: {}, b: {}}", to: "Fixtures/a.snap.yaml")
    XCTAssertEqual(try project.run("record").expect(0).errors.ranges(of: "[conflicting-constraints]").count, 1)
    try project.write(TestProject.tinyMatrix + "unsupported: {level: fail}", to: "tempura-snap.yaml")
    try project.run("verify").expect(1, saying: "2 failed as unsupported")
    try project.write(
      TestProject.tinyMatrix + "unsupported: {level: fail, allow: [conflicting-constraints]}", to: "tempura-snap.yaml")
    XCTAssertEqual(try project.run("verify").expect(0).errors, "")
  }

  func testManyWarningsAreSummedUpByCode() throws {
    let project = try TestProject()
    let view = "view: {type: view, subviews: [{type: view, id: a}], constraints: [a.width == 1, a.width == 2]}"
    for number in 1...30 { try project.write(view, to: "Fixtures/a\(number).snap.yaml") }
    let summary = try project.run("layout").expect(0, saying: "conflicting-constraints: 30 places in 30 files").errors
    XCTAssertLessThan(summary.split(separator: "\n").count, 6)
    XCTAssertEqual(try project.run("layout", "--verbose").errors.split(separator: "\n").count, 30)
  }

  func testDiffComparesFilesAndFolders() throws {
    let project = try TestProject(settings: nil)
    var bitmap = Bitmap(width: 8, height: 8, repeating: 0xFF00_0000)
    for path in ["a/same.png", "b/same.png", "a/other.png"] { try project.write(HandmadePNG(bitmap).bytes, to: path) }
    bitmap.pixels[9] += 1
    try project.write(HandmadePNG(bitmap).bytes, to: "b/other.png")
    try project.run("diff", "a/same.png", "b/same.png").expect(0)
    let outcome = try project.run("diff", "a/other.png", "b/other.png", "--output", "d.png", "--format", "json").expect(
      1)
    XCTAssertEqual(outcome.json["differentPixels"] as? Int, 1)
    XCTAssertEqual(try project.bitmap("d.png")[1, 1], 0xFF7F_00FF)
    try project.run("diff", "a", "b", "--output", "d").expect(1, saying: "1 of 2 files match")
    XCTAssertEqual(project.files(in: "d"), ["other.diff.png"])
    try project.remove("b/other.png")
    try project.run("diff", "a", "b").expect(1, saying: "other.png: only in a")
  }

  func testInitWritesAProjectThatWorks() throws {
    let project = try TestProject(settings: nil)
    try project.write("view: {type: view}", to: "My App/Home.snap.yaml")
    try project.write("broken", to: "Pods/Other.snap.yaml")
    try project.write("build", to: ".gitignore")
    try project.run("init").expect(0)
    XCTAssertEqual(try project.run("list").expect(0).lines.first, "My App/Home/default/iphone-se-3_portrait")
    XCTAssertEqual(try project.bytes(".gitignore"), Array("build\n/snapshot-results/\n/.tempura-snap/\n".utf8))
    try project.run("init").expect(2, saying: "already there")
  }

  func testWatchTakesAgainOnlyWhatASavedFileAffects() throws {
    let project = try TestProject()
    for suite in ["a", "b"] { try project.writeBox(suite) }
    let running = try project.start([TestProject.executable.path, "list", "--watch"])
    XCTAssertTrue(running.wait { running.errors.contains("Watching") })
    try project.writeBox("b", cases: ["new"])
    XCTAssertTrue(running.wait { running.output.contains("b/new") })
    running.send(SIGINT)
    XCTAssertEqual(running.wait().expect(130).lines, ["a/default", "b/default", "b/new"].map { $0 + "/tiny_portrait" })
  }
}
