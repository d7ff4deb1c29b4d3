import XCTest

/// Whatever happens to a run, every reference is the old file or the new one.
final class FaultTests: XCTestCase {
  private let cases = (0..<150).map { "c\($0)" }
  private let record = [TestProject.executable.path, "record"]

  func testAKilledRecordLeavesWholeReferencesAndNeedsNoCleanUp() throws {
    let project = try TestProject()
    try project.writeBox(cases: cases)
    try project.run("record").expect(0)
    for (round, signal) in [SIGKILL, SIGINT, SIGKILL].enumerated() {
      let watched = "snapshots/box/c\(round * 10)/tiny_portrait.png"
      let before = try project.bytes(watched)
      try project.writeBox(x: 6 + round, cases: cases)
      let running = try project.start(record)
      XCTAssertTrue(running.wait { (try? project.bytes(watched)) != before })
      running.send(signal)
      XCTAssertTrue([0, 128 + signal].contains(running.wait().status))
      for file in project.files() where file.hasSuffix(".png") {
        XCTAssertEqual(try project.bitmap("snapshots/" + file).width, 40)
      }
    }
    try project.write("half a file", to: "snapshots/box/c0/.tiny_portrait.png.draft")
    try project.writeBox(x: 20, cases: cases)
    try project.run("record").expect(0)
    XCTAssertEqual(project.files().count, cases.count)
    XCTAssertEqual(project.files(in: "snapshot-results").count, 2)
  }

  func testAFullDiskKeepsTheOldReference() throws {
    let project = try TestProject()
    try project.writeBox(adding: "context: {size: [2000, 2000]}")
    try project.run("record").expect(0)
    let before = try project.contents()
    try project.writeBox(x: 6, adding: "context: {size: [2000, 2000]}")
    // A limit on file size fails a write midway, as a full disk does.
    try project.shell("trap '' XFSZ; ulimit -f 2; $snap record").expect(2, saying: "tiny_portrait.png: cannot write")
    XCTAssertEqual(try project.contents(), before)
    try project.run("record").expect(0, saying: "1 recorded")
  }

  func testRecordsAtOnceAllSucceed() throws {
    let project = try TestProject()
    try project.writeBox(cases: cases)
    for running in try (0..<3).map({ _ in try project.start(record) }) { running.wait().expect(0) }
    XCTAssertEqual(project.files().count, cases.count)
    try project.run("verify").expect(0)
  }

  func testNothingIsWrittenOrDeletedThroughASymbolicLink() throws {
    let (project, outside) = (try TestProject(), try TestProject(settings: nil))
    try project.writeBox()
    try outside.write("mine", to: "default/tiny_portrait.actual.png")
    try outside.write("mine", to: "old/tiny_portrait.png")
    let before = try outside.contents(of: ".")
    let target = outside.folder.url.path
    try project.shell(
      "mkdir snapshots snapshot-results; ln -s \(target) snapshots/box; ln -s \(target) snapshot-results/box")
    for command in ["record", "verify", "render"] { try project.run(command).expect(2, saying: "symbolic link") }
    try project.run("prune")
    try project.shell("rm -r snapshots snapshot-results; ln -s \(target) snapshots; $snap record").expect(
      2, saying: "symbolic link")
    try project.shell("rm snapshots; ln -s \(target)/old/tiny_portrait.png tempura-snap.lock; $snap record").expect(
      2, saying: "symbolic link")
    XCTAssertEqual(try outside.contents(of: "."), before)
  }

  func testVerifyRefusesToPutResultsAmongTheReferences() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("verify", "--output", "snapshots/out").expect(2, saying: "apart from the references")
    try project.run("render", "--output", "snapshots").expect(2)
    XCTAssertEqual(project.files(), [])
  }

  func testALoopOfSymbolicLinksEnds() throws {
    let project = try TestProject()
    try project.writeBox()
    XCTAssertEqual(
      try project.shell("ln -s . Fixtures/loop; $snap list").expect(0).lines, ["box/default/tiny_portrait"])
  }
}
