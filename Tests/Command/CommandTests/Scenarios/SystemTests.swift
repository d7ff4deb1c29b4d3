import XCTest

/// One run draws each system of the matrix.
final class SystemTests: XCTestCase {
  private func project(_ view: String, size: String = "[40, 30]") throws -> TestProject {
    let matrix = "matrix: {devices: [{name: tiny, size: \(size), scale: 1}], systems: [ios18, ios26]}"
    let project = try TestProject(settings: matrix + "\nresources: [App]")
    try project.write("", to: "App/empty")
    try project.write("view: \(view)", to: "Fixtures/a.snap.yaml")
    return project
  }

  private func colors(in project: TestProject) throws -> [UInt32] {
    try project.run("record").expect(0)
    XCTAssertEqual(project.files(), ["a/default/tiny_portrait.png", "a/default/tiny_portrait_ios26.png"])
    return try project.files().map { try project.bitmap("snapshots/" + $0)[20, 15].byteSwapped >> 8 }
  }

  func testEachSystemHasItsOwnColours() throws {
    XCTAssertEqual(try colors(in: project("{backgroundColor: systemBlue}")), [0x007AFF, 0x0088FF])
  }

  func testAnAppThatRequiresCompatibilityKeepsTheClassicLook() throws {
    let project = try project("{backgroundColor: systemBlue}")
    try project.write(
      "<plist><dict><key>UIDesignRequiresCompatibility</key><true/></dict></plist>", to: "App/Info.plist")
    XCTAssertEqual(try colors(in: project), [0x007AFF, 0x007AFF])
  }

  func testContrastIsMeasuredOnTheGlassAndNotOnWhatIsBehindIt() throws {
    for ink in ["black", "white"] {
      let label = "{type: label, frame: [10, 10, 100, 24], text: Words, textColor: \(ink)}"
      let glass = "{type: visualEffectView, glassStyle: regular, frame: [20, 20, 120, 44], subviews: [\(label)]}"
      let project = try project("{backgroundColor: black, subviews: [\(glass)]}", size: "[160, 90]")
      let outcome = try project.run("lint", "--system", "ios26")
      XCTAssertEqual(
        (outcome.output + outcome.errors).contains("#FFFFFF on #DDDDDD"), ink == "white",
        outcome.output + outcome.errors)
    }
  }

  func testParityScoresTheSimulatorsSystem() throws {
    let project = try project("{backgroundColor: systemOrange}")
    try project.run("record").expect(0)
    let (folder, ours) = ("Tests/__Snapshots__/Cards", try project.bytes("snapshots/a/default/tiny_portrait_ios26.png"))
    try project.write(ours, to: "\(folder)/card.png")
    try project.write(ours, to: "snapshots/\(folder)/card_ios26.png")
    try project.run("parity", "--min", "100").expect(1, saying: "not drawn")
    try project.shell("echo >> tempura-snap.yaml; echo 'simulator: {systemVersion: \"26.2\"}' >> tempura-snap.yaml")
    try project.run("parity", "--min", "100").expect(0)
  }
}
