import XCTest

/// A package whose tests were written for a simulator, with two other snapshot libraries, runs as it is.
final class StampKitBuildTests: LibraryBuildCase {
  private let cards = "Tests/StampKitTests/__Snapshots__/CardTests"

  func testTheStampKit() throws {
    let project = try project(copying: "StampKit")
    try project.run("init").expect(0, saying: "1 test target")
    try project.shell("echo 'simulator: {systemVersion: \"17.5\"}' >> tempura-snap.yaml").expect(0)

    // A test asks to record, and still nothing is written.
    try project.run("verify").expect(1, saying: "9 missing")
    XCTAssertEqual(project.files(), [])
    try project.run("record").expect(0, saying: "9 recorded")
    let names = [
      "testCard.1.png", "testCard.2.json", "testFullCard.1.txt", "testScreen.at-first.png", "testScreen.later.txt",
    ]
    XCTAssertEqual(
      project.files(in: "snapshots/Tests/StampKitTests"),
      ["Pictures/card-17.png", "ReferenceImages_64/StampKitTests.OlderCardTests/testCard_one_stamp_17_5@2x.png"]
        + names.map { "__Snapshots__/CardTests/" + $0 }
        + [0, 5].map { "__Snapshots__/StampCountTests/stamps-count.\($0).png" })
    let later = String(decoding: try project.bytes("snapshots/\(cards)/testScreen.later.txt"), as: UTF8.self)
    XCTAssertTrue(later.contains("<UILabel; frame = (20 142; 220 24); text = 'Thank you'"), later)

    try project.write(project.bytes("snapshots/\(cards)/testCard.1.png"), to: "\(cards)/testCard.1.png")
    try project.write("the simulator's", to: "\(cards)/testCard.2.json")
    let teams = project.stamps(in: cards)
    try project.run("parity", "--min", "100").expect(0, saying: "100% of 1 picture")
    try project.run("verify", "--system", "ios18", "--system", "ios26").expect(1, saying: "9 passed", "9 missing")
    try checkAChange(in: project)
    try checkOrphans(in: project)
    try checkCarelessTests(in: project)
    XCTAssertEqual(project.stamps(in: cards), teams)
  }

  private func checkAChange(in project: TestProject) throws {
    try project.shell("sed -i 's/y: 46/y: 47/' Sources/StampKit/StampCardView.swift").expect(0)
    try project.run("verify").expect(
      1, saying: "7 changed", "`row`: moved down 1 pt", "1 line removed, 1 added",
      "+   |    | <UIStackView; frame = (16 47;")
    XCTAssertTrue(
      String(decoding: try project.bytes("snapshot-results/report.html"), as: UTF8.self).contains("(16 47;"))
    for shard in 1...2 { try project.run("verify", "--shard", "\(shard)/2", "--output", ".shard\(shard)") }
    try project.run("merge", ".shard1", ".shard2").expect(1, saying: "7 changed", "1 line removed, 1 added")
    try project.run("accept").expect(0)
  }

  private func checkCarelessTests(in project: TestProject) throws {
    let golden = "Tests/StampKitTests/Golden"
    try project.write("theirs", to: golden + "/card.png")
    let teams = project.stamps(in: golden)
    let outcome = try project.run("record", environment: ["IS_CARELESS": "1"])
    outcome.expect(
      2, saying: "\(golden)/card.png: StampKitTests.CarelessTests/testRecordingByHand tried to change this",
      "testKnownFaults failed: it expects a failure here", "after the block")
    let printed = outcome.output + outcome.errors
    XCTAssertFalse(printed.contains("testRecordingByHand failed"), printed)
    XCTAssertFalse(printed.contains("expected to the end"), printed)
    XCTAssertEqual(project.stamps(in: golden), teams)
  }

  private func checkOrphans(in project: TestProject) throws {
    try project.write("old", to: "snapshots/\(cards)/testGone.1.txt")
    try project.run("verify", environment: ["SKIPS_FULL_CARD": "1"]).expect(0, saying: "8 passed")
    try project.run("prune").expect(0, saying: "testFullCard was skipped")
    XCTAssertEqual(project.files().count, 10)
    try project.run("verify").expect(0, saying: "9 passed")
    try project.run("prune").expect(0, saying: "deleted", "testGone.1.txt")
    XCTAssertEqual(project.files().count, 9)
  }
}
