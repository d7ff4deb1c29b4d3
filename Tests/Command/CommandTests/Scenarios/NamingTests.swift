import XCTest

final class NamingTests: XCTestCase {
  func testNamesThatLookAlikeGetDistinctFiles() throws {
    let project = try TestProject()
    try project.writeBox(cases: ["a/b", "a*b", "a b", "a%2Fb"])
    try project.run("record").expect(0)
    XCTAssertEqual(project.files(), ["a b", "a%252Fb", "a%2Ab", "a%2Fb"].map { "box/\($0)/tiny_portrait.png" })
  }

  func testNamesThatWouldShareAFileAreBothNamedBeforeAnythingIsWritten() throws {
    for cases in [["Login", "login"], ["\u{E9}", "e\u{301}"], ["twice", "twice"]] {
      let project = try TestProject()
      try project.writeBox(cases: cases)
      try project.run("record").expect(2, saying: cases[0], cases[1], "box.snap.yaml:4")
      XCTAssertEqual(project.files(), [])
    }
  }

  func testHostileAndLongNamesStayUnderTheReferences() throws {
    let project = try TestProject()
    let long = String(repeating: "é", count: 150)
    try project.writeBox(cases: ["../../x", "..", long, long + "2"], adding: "suite: ../../y")
    try project.run("record").expect(0)
    XCTAssertEqual(project.files().count, 4)
    XCTAssertEqual(project.files(in: ".").filter { $0.hasSuffix(".png") }.count, 4)
    XCTAssertTrue(project.files().flatMap { $0.split(separator: "/") }.allSatisfy { $0.utf8.count <= 120 })
    try project.run("verify", "--orphans", "fail").expect(0)
  }

  func testOnlyAxesAwayFromTheDefaultsAreInAName() throws {
    let project = try TestProject()
    try project.writeBox("Flows/box")
    let flags = "--device 'iPhone 15' --device iphone-15 --locale en --locale PT_br --appearance dark --text-size small"
    XCTAssertEqual(
      try project.shell("$snap list \(flags)").expect(0).lines,
      ["iphone-15_portrait_dark_small", "iphone-15_portrait_pt-BR_dark_small"].map { "Flows/box/default/" + $0 })
  }

  func testTheDefaultSystemAddsNoSuffixAndAnotherIsRefused() throws {
    let project = try TestProject()
    try project.writeBox("box")
    XCTAssertEqual(try project.shell("$snap list --system ios18").expect(0).lines, ["box/default/tiny_portrait"])
    try project.shell("$snap list --system ios17").expect(2, saying: "'ios17'", "ios18")
  }

  func testControlCharactersStayTextOnTheTerminal() throws {
    let project = try TestProject()
    let hostile = #"\e[2J\n::error::x\u009b</script>"#
    try project.write(
      "view: {type: label, text: \"\(hostile)\"}\ncases: {\"\(hostile)\": {}}", to: "Fixtures/a.snap.yaml")
    try project.write("\"\(hostile)\": 1", to: "Fixtures/b.snap.yaml")
    for command in ["layout", "verify", "list", "verify --format json"] {
      let outcome = try project.shell("$snap \(command) 2>&1").expect(2)
      XCTAssertFalse(outcome.output.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{9B}" })
      XCTAssertFalse(outcome.lines.contains { $0.drop(while: \.isWhitespace).hasPrefix("::") })
    }
  }

  func testThePrintedAcceptCommandWorksForAnyName() throws {
    let project = try TestProject()
    try project.writeBox(cases: ["it's [$a]", "other"])
    let lines = try project.run("verify", "--verbose", "--output", "my results").expect(1).lines
    let command = try XCTUnwrap(lines.first { $0.contains("accept:") }?.split(separator: "tempura-snap").last)
    try project.shell("$snap" + command).expect(0)
    XCTAssertEqual(project.files(), ["box/it's [$a]/tiny_portrait.png"])
  }

  func testAMisspeltSettingGetsItsPlaceAndTheNearestName() throws {
    let project = try TestProject()
    try project.writeBox("good")
    try project.write("view: {type: view}\nmatrix:\n  devices: [ipone-15]", to: "Fixtures/bad.snap.yaml")
    try project.run("record").expect(2, saying: "Fixtures/bad.snap.yaml:3:13", "did you mean 'iphone-15'")
    XCTAssertEqual(project.files(), ["good/default/tiny_portrait.png"])
    try project.write("version: 1\ntolerence: {}", to: "tempura-snap.yaml")
    try project.run("verify").expect(2, saying: "tempura-snap.yaml:2:1", "did you mean 'tolerance'")
  }
}
