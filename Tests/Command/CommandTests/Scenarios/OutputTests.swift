import TestSupport
import XCTest

/// What is written, where it goes, and what a failure says.
final class OutputTests: XCTestCase {
  private func changed() throws -> TestProject {
    let project = try TestProject()
    try project.writeBox()
    try project.run("record").expect(0)
    try project.writeBox(x: 6)
    return project
  }

  func testANamedOutputThatIsALinkOrAPipeIsWrittenThrough() throws {
    let project = try changed()
    let images = "snapshot-results/box/default/tiny_portrait"
    let commands = [
      ("verify --junit", "<testsuites"), ("diff \(images).reference.png \(images).actual.png --output", "PNG"),
    ]
    for (command, mark) in commands {
      try project.shell("rm -f real link pipe; echo old > real; ln -s real link; mkfifo pipe").expect(0)
      try project.shell("$snap \(command) link").expect(1)
      try project.shell("test -L link && grep -aq '\(mark)' real").expect(0)
      try project.shell("$snap \(command) pipe").expect(2, saying: "pipe: cannot write", "nothing is reading")
      try project.shell("exec 3<>pipe; $snap \(command) pipe; test -p pipe && timeout 9 grep -aqm1 '\(mark)' <&3")
        .expect(0)
    }
  }

  func testAReferenceThatIsALinkIsNotReplaced() throws {
    let project = try changed()
    let reference = "snapshots/box/default/tiny_portrait.png"
    try project.shell("mv \(reference) kept.png; ln -s ../../../kept.png \(reference)").expect(0)
    let before = try project.bytes("kept.png")
    try project.run("record").expect(2, saying: "a symbolic link")
    try project.shell("test -L \(reference)").expect(0)
    XCTAssertEqual(try project.bytes("kept.png"), before)
  }

  func testOutputThatCannotBeWrittenIsExitTwo() throws {
    let project = try TestProject()
    try project.writeBox(cases: (0..<20).map { "c\($0)" })
    try project.shell("trap '' XFSZ; ulimit -f 1; $snap layout --format json > cut.json")
      .expect(2, saying: "cannot write to standard output")
    try project.run("record").expect(0)
    try project.run("verify", environment: ["GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "absent/summary.md"])
      .expect(2, saying: "absent/summary.md: cannot add")
  }

  func testAFailureGivesTheFigureThePlaceAndTheLimit() throws {
    let project = try changed()
    let measured = "20 pixels differ (1.66%) in 11x10 pixels at 5,5"
    try project.run("verify").expect(1, saying: measured + "\n")
    try project.write(TestProject.tinyMatrix + "tolerance: {maxDifferentPixels: 19}", to: "tempura-snap.yaml")
    try project.run("verify").expect(1, saying: measured + "; the limit is 19 pixels")
    try project.write(TestProject.tinyMatrix + "tolerance: {maxChannelDelta: 3}", to: "tempura-snap.yaml")
    try project.run("verify").expect(1, saying: measured + ", 20 by more than 3 in a channel; the limit is 0 pixels")
  }

  func testTheTenthAnnotationSaysHowManyMoreThereAre() throws {
    let project = try TestProject()
    for index in 0..<15 { try project.writeBox("suite\(index)", x: 0) }
    try project.run("record").expect(0)
    for index in 0..<15 { try project.writeBox("suite\(index)", x: index + 1) }
    let lines = try project.run("verify", environment: ["GITHUB_ACTIONS": "true"]).expect(1).lines
    let annotations = lines.filter { $0.hasPrefix("::error") }
    XCTAssertEqual(annotations.count, 10)
    XCTAssertEqual(annotations.last?.hasPrefix("::error title=6 more errors::"), true)
  }

  func testConflictMarkersAreNamedInEveryKindOfFile() throws {
    func conflict(_ text: String) -> String { "<<<<<<< HEAD\n\(text)\n=======\n\(text)\n>>>>>>> other" }
    let files = [
      "Fixtures/a.xib": InterfaceSamples.xib(conflict(#"<view id="v"/>"#)),
      "Fixtures/b.snap.yaml": "version: 1\n" + conflict("view: {type: view}"),
      "Localizable.xcstrings": "{\n" + conflict(#""sourceLanguage": "en""#) + "\n}",
      "en.lproj/Localizable.strings": "\n" + conflict(#""hi" = "Hi";"#),
    ]
    for (file, text) in files {
      let project = try TestProject()
      try project.write("view: {type: label, text: {key: hi}}", to: "Fixtures/label.snap.yaml")
      try project.write(text, to: file)
      try project.run("layout").expect(2, saying: "\(file):2: Git's conflict markers")
    }
  }
}
