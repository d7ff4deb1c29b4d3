import XCTest

final class RepeatabilityTests: XCTestCase {
  func testBytesAreTheSameInAnyEnvironmentOrderAndNumberOfJobs() throws {
    var recordings: [[String: [UInt8]]] = []
    var outputs: [String] = []
    for (jobs, language, zone) in [
      ("1", "C", "UTC"), ("2", "tr_TR.UTF-8", "Asia/Tokyo"), ("7", "ar_EG.UTF-8", "America/Lima"),
    ] {
      let project = try TestProject()
      let cases = (0..<20).map { "c\($0): {model: {n: \($0).5}}" }
      let ordered = jobs == "7" ? cases.reversed() : cases
      try project.write(
        "view: {type: label, text: 'i{{ n }}'}\ncases: {\(ordered.joined(separator: ", "))}", to: "Fixtures/a.snap.yaml"
      )
      let environment = ["LANG": language, "LC_ALL": language, "TZ": zone]
      outputs.append(
        try project.run("record", "--jobs", jobs, "--format", "json", environment: environment).expect(0).output)
      recordings.append(try project.contents())
    }
    XCTAssertEqual(Set(recordings[0].values).count, 20)
    XCTAssertEqual(Set(recordings).count, 1)
    XCTAssertEqual(outputs[0], outputs[1])
  }

  func testAMovedCheckoutAndASubfolderGiveTheSameResult() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("record").expect(0)
    try project.writeBox(x: 6)
    let moved = try TestProject(named: "a path with spaces")
    for (file, bytes) in try project.contents(of: ".") { try moved.write(bytes, to: file) }
    let expected = try project.run("verify", "--format", "json").expect(1).output
    XCTAssertEqual(try moved.run("verify", "--format", "json", in: "Fixtures").output, expected)
    XCTAssertEqual(try moved.run("verify", "box.snap.yaml", "--format", "json", in: "Fixtures").output, expected)
  }

  func testFilesAsEditorsSaveThemGiveTheSameResult() throws {
    let settings = "matrix:\n  devices: [{name: tiny, size: [40, 30], scale: '1'}]\n  locales: [no]\n"
    let text = "view:\n  type: label\n  text: 1.10\n"
    let encodings: [(String) -> [UInt8]] = [
      { Array($0.utf8) }, { Array(("\u{FEFF}# A comment\n" + $0).replacingOccurrences(of: "\n", with: "\r\n").utf8) },
      { [0xFF, 0xFE] + $0.utf8.flatMap { [$0, 0] } },
    ]
    let outputs = try encodings.map { encode in
      let project = try TestProject()
      try project.write(encode(settings), to: "tempura-snap.yaml")
      try project.write(encode(text), to: "Fixtures/a.snap.yaml")
      return try project.run("layout").expect(0, saying: "tiny_portrait_no", "\"1.10\"").output
    }
    XCTAssertEqual(Set(outputs).count, 1)
  }

  func testLeadingMirrorsAndLeftStaysAndNothingLeaks() throws {
    let project = try TestProject()
    try project.write(
      """
      view:
        type: view
        subviews: [{type: view, id: a}, {type: view, id: b}]
        constraints: [a.leading == self.leading + 2, b.left == self.left + 2, a.width == 10, b.width == 10]
      matrix: {locales: [en, ar, it]}
      """, to: "Fixtures/a.snap.yaml")
    let snapshots = try project.run("layout", "--format", "json").expect(0).snapshots
    let lefts = snapshots.map {
      ($0["views"] as? [[String: Any]] ?? []).dropFirst().map { ($0["frame"] as? [Double])?[0] }
    }
    XCTAssertEqual(lefts, [[2, 2], [28, 2], [2, 2]])
  }
}
