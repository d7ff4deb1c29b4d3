import XCTest

/// From a failure to its acceptance, and from a rename to a clean folder.
final class WorkflowTests: XCTestCase {
  private func changed(cases: [String] = ["a", "b"], adding extra: String = "") throws -> TestProject {
    let project = try TestProject()
    try project.writeBox(cases: cases, adding: extra)
    try project.run("record").expect(0)
    try project.writeBox(x: 6, cases: cases, adding: extra)
    try project.run("verify").expect(1)
    return project
  }

  func testAMissingReferenceFailsEveryTimeAndOnlyTheActualImageIsWritten() throws {
    let project = try TestProject()
    try project.writeBox()
    for _ in 0..<2 { XCTAssertEqual(try project.run("verify", "--format", "json").expect(1).statuses, ["missing"]) }
    XCTAssertFalse(project.exists("snapshots"))
    XCTAssertEqual(try project.bitmap("snapshot-results/box/default/tiny_portrait.actual.png")[5, 5], 0xFF00_00FF)
  }

  func testRecordModeLeftOnUnderCIFailsButTheRecordCommandWorks() throws {
    let project = try TestProject()
    try project.writeBox()
    let environment = ["CI": "true", "TEMPURA_SNAP_MODE": "record"]
    try project.run("verify", environment: environment).expect(2, saying: "TEMPURA_SNAP_MODE=record")
    try project.run("verify", environment: ["TEMPURA_SNAP_MODE": "record"]).expect(1)
    XCTAssertEqual(project.files(), [])
    try project.run("record", environment: environment).expect(0)
  }

  func testNoFileChangesAfterAnAccept() throws {
    let project = try changed()
    try project.run("accept").expect(0)
    let (stamps, accepted) = (project.stamps(), try project.contents())
    try project.run("accept").expect(0, saying: "nothing to accept")
    try project.run("record").expect(0, saying: "2 unchanged")
    XCTAssertEqual(project.stamps(), stamps)
    try project.shell("rm -r snapshots; $snap record").expect(0)
    XCTAssertEqual(try project.contents(), accepted)
  }

  func testAcceptTakesOnlyWhatItsFilterNamesAndANarrowRunKeepsOtherFailures() throws {
    let project = try changed()
    try project.run("accept", "--filter", "box/c").expect(2)
    try project.run("accept", "--dry-run").expect(0, saying: "would accept")
    try project.run("accept", "--filter", "box/a").expect(0)
    try project.run("verify", "--filter", "*/a").expect(0)
    XCTAssertEqual(try project.run("accept").expect(0).lines, ["accepted snapshots/box/b/tiny_portrait.png"])
  }

  func testAcceptRefusesResultsWhoseInputsHaveChanged() throws {
    let project = try changed()
    let before = try project.contents()
    try project.writeBox(x: 7, cases: ["a", "b"])
    try project.run("accept").expect(2, saying: "Fixtures/box.snap.yaml has changed")
    try project.run("verify").expect(1)
    try project.write(TestProject.tinyMatrix + "version: 1", to: "tempura-snap.yaml")
    try project.run("accept").expect(2, saying: "tempura-snap.yaml has changed")
    XCTAssertEqual(try project.contents(), before)
    try project.run("accept", "--force").expect(0)
    try project.run("verify").expect(0)
  }

  func testMovedResultsCanBeAcceptedWithTheToolOrByCopying() throws {
    for command in ["$snap accept --from download", "cp -r download/to-accept/snapshots ."] {
      let project = try changed()
      try project.move("snapshot-results", to: "download")
      try project.shell(command).expect(0)
      try project.run("verify").expect(0)
    }
  }

  func testOldFailuresAreClearedWhenACaseIsMendedOrRemoved() throws {
    let project = try changed()
    try project.writeBox(cases: ["a"])
    try project.run("verify").expect(0)
    XCTAssertEqual(project.files(in: "snapshot-results").filter { $0.hasSuffix(".png") }, [])
  }

  func testResultsOfAnUnknownVersionAreRefused() throws {
    let project = try changed()
    try project.shell(#"sed -i 's/"version":1/"version":99/' snapshot-results/runs/*"#)
    for command in ["accept", "review", "prune", "merge snapshot-results"] {
      try project.shell("$snap " + command).expect(2, saying: "version 99")
    }
  }

  func testARenamedCaseIsMissingAndPruneDeletesOnlyItsOldReference() throws {
    let project = try changed()
    let strangers = ["README.md", "box/b/notes.png", "App.LoginTests/a/tiny_portrait.png"]
    for file in strangers { try project.write("mine", to: "snapshots/" + file) }
    try project.writeBox(cases: ["a", "c"])
    let outcome = try project.run("verify", "--format", "json").expect(1)
    XCTAssertEqual(outcome.statuses, ["passed", "missing"])
    XCTAssertEqual(outcome.json["orphans"] as? [String], ["snapshots/box/b/tiny_portrait.png"])
    try project.run("accept").expect(0)
    try project.run("verify", "--orphans", "fail").expect(1)
    try project.run("prune", "--dry-run").expect(0, saying: "would delete snapshots/box/b/tiny_portrait.png")
    XCTAssertEqual(project.files().count, 6)
    try project.run("prune").expect(0)
    XCTAssertEqual(project.files(), (strangers + ["box/a/tiny_portrait.png", "box/c/tiny_portrait.png"]).sorted())
  }

  func testPruneDeletesNothingWhoseOwnerWasNotAccountedFor() throws {
    let project = try changed()
    try project.writeBox("other")
    try project.run("record").expect(0)
    let before = project.files()
    let steps = [
      "$snap verify --filter other", "$snap verify --shard 1/2", "$snap verify --appearance dark",
      "$snap verify Fixtures/other.snap.yaml",
      "mv Fixtures/box.snap.yaml .; $snap verify; mv box.snap.yaml Fixtures",
      "echo '{' > Fixtures/box.snap.yaml; $snap verify", "rm Fixtures/*; $snap verify", "rm -r snapshot-results",
    ]
    for step in steps {
      try project.shell(step + "; $snap prune")
      XCTAssertEqual(project.files(), before, step)
    }
  }

  func testFourShardsMergedEqualOneRun() throws {
    let cases = (10..<24).map { "c\($0)" }
    let project = try changed(cases: cases + ["old"])
    try project.run("accept", "--filter", "box/c1*").expect(0)
    try project.writeBox(x: 6, cases: cases + ["new"])
    let whole = try project.run("verify", "--format", "json").expect(1)
    let images = try project.contents(of: "snapshot-results").filter { $0.key.hasSuffix(".png") }
    try project.remove("snapshot-results")
    let counts = try (1...4).map {
      try project.run("verify", "--shard", "\($0)/4", "--output", "s\($0)", "--format", "json").snapshots.count
    }
    XCTAssertEqual(counts, [4, 4, 4, 3])
    try project.run("merge", "s1", "s2", "s4").expect(2, saying: "shard 3/4 is absent")
    XCTAssertEqual(try project.run("merge", "s1", "s2", "s3", "s4", "--format", "json").expect(1).output, whole.output)
    XCTAssertEqual(try project.contents(of: "snapshot-results").filter { $0.key.hasSuffix(".png") }, images)
    try project.shell("mkdir all; cp -r s?/* all; $snap merge all && exit 9; $snap accept && $snap prune").expect(0)
    try project.run("verify", "--orphans", "fail").expect(0)
    try project.shell("rm s2/runs/*.run.json; $snap merge s?").expect(2, saying: "did not finish")
  }

  func testReviewAcceptsRejectsSkipsAndOpens() throws {
    let project = try changed(cases: ["a", "b", "c"], adding: "matrix: {appearances: [light, dark]}")
    let upArrow = "\u{1B}[A"
    try project.run("review", "--diff-tool", "echo opened", input: "oa" + upArrow + "rssA")
      .expect(0, saying: "opened /", "tiny_portrait.actual.png\n", "3 accepted, 1 rejected, 2 skipped")
    try project.run("review", input: "qA").expect(0, saying: "2 skipped")
    XCTAssertEqual(
      try project.run("accept", "--dry-run").lines,
      ["", "_dark"].map { "would accept snapshots/box/b/tiny_portrait\($0).png" })
  }
}
