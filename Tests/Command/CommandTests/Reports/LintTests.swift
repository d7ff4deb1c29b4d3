import SnapAnalysis
import TestSupport
import XCTest

final class LintTests: XCTestCase {
  private func fixtures(adding settings: String = "") throws -> TestProject {
    let project = try TestProject(settings: nil)
    try project.start(["cp", "-r", Repository.path("Tests/Command/LintFixtures") + "/.", "."]).wait().expect(0)
    try project.write(try project.text("tempura-snap.yaml") + settings, to: "tempura-snap.yaml")
    return project
  }

  private func findings(_ outcome: TestProject.Outcome) -> [String] {
    (outcome.json["findings"] as? [[String: Any]] ?? []).map { finding in
      ["snapshot", "rule", "id"].map { finding[$0] as? String ?? "" }.joined(separator: " ")
    }
  }

  func testEachRuleIsTrippedByItsFixtureAndNotByItsTwins() throws {
    let project = try fixtures()
    let names = try project.run("list").expect(0).lines
    let expected = names.filter { $0.contains("/trips") && $0 != "missing-translation/trips/small_portrait" }
      .map { "\($0) \($0.prefix { $0 != "/" }) subject" }
    XCTAssertEqual(findings(try project.run("lint", "--format", "json").expect(1)), expected)
    for rule in LintRule.allCases.map(\.rawValue) {
      XCTAssertEqual(Set(names.filter { $0.hasPrefix(rule) }.map { $0.contains("/trips") }), [true, false], rule)
    }
    XCTAssertFalse(project.exists("snapshot-results"))
  }

  func testAFindingNamesItsViewAndVariants() throws {
    try fixtures().run("lint", "--filter", "low-contrast", "--filter", "missing-translation").expect(
      1, saying: "label `subject`: #959595 on #FFFFFF has a contrast of 2.99:1, under 3:1 [low-contrast]",
      "in 1 of 2 variants: de", "3 lint errors")
  }

  func testSeveritiesAndThresholdsComeFromTheProjectFile() throws {
    let project = try fixtures(adding: "lint: {overlap: warning, truncated-text: off, minimumTapTarget: 27}\n")
    try project.run("lint", "--filter", "overlap").expect(0, saying: "overlaps label `name`", "1 lint warning")
    try project.run("lint", "--filter", "truncated-text", "--filter", "small-*").expect(0, saying: "no findings")
    try fixtures(adding: "lint: {minimumContrast: 4.5}\n").run("lint", "--filter", "*/a-shade-darker").expect(1)
  }

  func testAWaiverHoldsOnlyForItsRuleViewAndSnapshots() throws {
    let project = try fixtures(
      adding: """
        lint:
          waive:
            - {rules: [overlap, low-contrast], view: name}
            - {rules: [small-tap-target], snapshots: "*/trips-when-thin"}
        """)
    let outcome = try project.run("lint", "--format=json", "--filter=overlap", "--filter=small*", "--filter=low*/trips")
    XCTAssertEqual(
      findings(outcome).map { $0.prefix { $0 != "_" } }, ["low-contrast/trips/small", "small-tap-target/trips/small"])

    let label = "{type: label, text: Far too long, textColor: white, frame: [0, 40, 40, 30]}"
    try project.write("view: {waivedLintRules: [truncated-text], subviews: [\(label)]}", to: "own.snap.yaml")
    XCTAssertEqual(
      findings(try project.run("lint", "own.snap.yaml", "--format=json")),
      ["own/default/small_portrait low-contrast view/label[0]"])
    try fixtures(adding: "lint: {waive: [{rules: [overlop], view: a}]}").run("lint").expect(2, saying: "'overlap'?")
  }

  func testWhatAXIBLeavesForCodeToFinishIsNotAFault() throws {
    let project = try TestProject(settings: nil)
    func label(_ text: String, id: String, y: Int, white: Int = 0) -> String {
      """
      <label text="\(text)" lineBreakMode="tailTruncation" id="\(id)">
        <rect key="frame" x="0" y="\(y)" width="24" height="21"/>
        <color key="textColor" white="\(white)" alpha="1" colorSpace="calibratedWhite"/>
      </label>
      """
    }
    try project.write(
      """
      <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" targetRuntime="iOS.CocoaTouch">
      <objects><view id="aaa-aa-aaa"><rect key="frame" x="0" y="0" width="100" height="200"/><subviews>
        \(label("Label", id: "bbb-bb-bbb", y: 0))
        \(label("Basket", id: "ccc-cc-ccc", y: 30))
        \(label("Hi", id: "ddd-dd-ddd", y: 60, white: 1))
        <button id="eee-ee-eee"><rect key="frame" x="0" y="100" width="44" height="44"/></button>
      </subviews><freeformSimulatedSizeMetrics key="simulatedDestinationMetrics"/></view></objects>
      </document>
      """, to: "Row.xib")
    let found = findings(try project.run("lint", "Row.xib", "--format", "json").expect(1))
    XCTAssertEqual(found.map { $0.drop { $0 != " " } }, [" truncated-text ccc-cc-ccc"])
  }

  func testVerifyLintsOnlyWhenAskedAndThenLeavesThePicture() throws {
    let project = try fixtures()
    let picture = "snapshot-results/overlap/trips/small_portrait.actual.png"
    try project.run("record", "--filter", "overlap").expect(0)
    try project.run("verify", "--filter", "overlap", "--lint", "--junit", "out/junit.xml")
      .expect(1, saying: "3 passed, 1 lint error")
    XCTAssertTrue(try project.text("out/junit.xml").contains("tests=\"3\" failures=\"1\""))
    XCTAssertTrue(project.exists(picture))
    try project.run("verify", "--filter", "overlap").expect(0)
    XCTAssertFalse(project.exists(picture))
  }
}
