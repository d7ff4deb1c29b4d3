import TestSupport
import XCTest

/// A result holds only for the files that its run read and looked for.
final class StaleResultTests: XCTestCase {
  private static let embedding = InterfaceSamples.storyboard(
    """
    <viewController id="outer"><view key="view" id="v"><subviews><containerView id="slot">
    <rect key="frame" x="0" y="0" width="20" height="20"/>
    <connections><segue destination="ref" kind="embed" id="segue"/></connections>
    </containerView></subviews></view></viewController>
    """, #"<viewControllerPlaceholder storyboardName="Inner" id="ref"/>"#)

  private static func inner(white: Double) -> String {
    let color = #"<color key="backgroundColor" white="\#(white)" alpha="1" colorSpace="calibratedWhite"/>"#
    let scene = #"<viewController id="inner"><view key="view" id="v">\#(color)</view></viewController>"#
    return InterfaceSamples.storyboard(scene, initial: "inner")
  }

  private func withEmbeddedStoryboard(at path: String) throws -> TestProject {
    let project = try TestProject()
    try project.write(Self.embedding, to: "Fixtures/Outer.storyboard")
    try project.write(Self.inner(white: 0.1), to: path)
    try project.run("record").expect(0)
    return project
  }

  func testAcceptRefusesASceneThatEmbedsAnEditedStoryboard() throws {
    for path in ["Fixtures/Inner.storyboard", "Elsewhere/Inner.storyboard"] {
      let project = try withEmbeddedStoryboard(at: path)
      let before = try project.contents()
      try project.write(Self.inner(white: 0.2), to: path)
      try project.run("verify").expect(1)
      try project.write(Self.inner(white: 0.3), to: path)
      try project.run("accept", "--filter", "Outer.storyboard").expect(2, saying: "\(path) has changed")
      XCTAssertEqual(try project.contents(), before)
    }
  }

  func testWatchTakesASceneAgainWhenAStoryboardThatItEmbedsIsSaved() throws {
    let project = try withEmbeddedStoryboard(at: "Fixtures/Inner.storyboard")
    let running = try project.start([TestProject.executable.path, "verify", "--watch"])
    XCTAssertTrue(running.wait { running.errors.contains("Watching") })
    try project.write(Self.inner(white: 0.25), to: "Fixtures/Inner.storyboard")
    XCTAssertTrue(running.wait { running.output.contains("Outer.storyboard/") })
    running.send(SIGINT)
    running.wait().expect(130)
  }

  func testAcceptRefusesAPictureOnceAFileThatItLookedForAppears() throws {
    let view = "view: {type: view, subviews: [{type: imageView, image: star}, {type: label, text: {key: hi}}]}"
    for file in ["star@2x.png", "Art.xcassets/star.imageset/Contents.json", "en.lproj/Localizable.strings"] {
      let project = try TestProject()
      try project.write(view, to: "Fixtures/a.snap.yaml")
      try project.run("verify").expect(1)
      try project.write("", to: "unrelated.png")
      try project.run("accept", "--dry-run").expect(0, saying: "would accept")
      try project.write("{}", to: file)
      try project.run("accept").expect(2, saying: "\(file) has changed")
    }
  }

  func testAcceptWritesWhereTheRunLookedUnlessTheResultsAreFromElsewhere() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("verify", "--snapshots", "other").expect(1, saying: "no reference at other/box/default/")
    try project.run("accept", "--dry-run", "--from", "snapshot-results").expect(0, saying: "accept snapshots/box/")
    try project.run("accept").expect(0, saying: "accepted other/box/")
    XCTAssertEqual(project.files(in: "other"), ["box/default/tiny_portrait.png"])
    XCTAssertFalse(project.exists("snapshots"))
  }

  func testAnOlderRunOfAShardDoesNotStandInForOneThatWasKilled() throws {
    let project = try TestProject()
    try project.writeBox(cases: ["a", "b"])
    try project.shell("$snap record && $snap verify --shard 1/2 && $snap verify --shard 2/2").expect(0)
    // This is what a run leaves when it is killed before its first result.
    try project.write("{\"version\":1}\n", to: "snapshot-results/runs/00000009-shard-2-of-2.results.jsonl")
    try project.run("verify", "--shard", "1/2").expect(0)
    try project.run("merge", "snapshot-results").expect(2, saying: "shard-2-of-2", "did not finish")
    try project.shell("$snap verify --shard 2/2 && $snap merge snapshot-results").expect(0)
  }

  func testShardsOfDifferentInputsDoNotMerge() throws {
    let edits = [
      "echo '# edited' >> Fixtures/box.snap.yaml", "echo '# edited' >> tempura-snap.yaml",
      #"echo '"a" = "b";' >> en.lproj/Localizable.strings"#,
    ]
    for edit in edits {
      let project = try TestProject()
      try project.writeBox(cases: ["a", "b"])
      try project.write("", to: "en.lproj/Localizable.strings")
      try project.shell("$snap record && $snap verify --shard 1/2 && \(edit) && $snap verify --shard 2/2").expect(0)
      try project.run("merge", "snapshot-results").expect(2, saying: "the shards saw different versions of")
    }
  }

  func testPruneKeepsTheReferencesOfFilesThatTheRunLeftOut() throws {
    let project = try TestProject(settings: TestProject.tinyMatrix + "paths: [App]\nexclude: [Old]\n")
    let files = [
      "App/a": "suite: Shared\ncases: {own: {}}", "Other/b": "suite: Shared\ncases: {other: {}}",
      "Other/c": "suite: Checkout", "Fixtures/d": "", "App/Old/e": "", "App/gone": "",
    ]
    for (name, text) in files { try project.write("view: {type: view}\n" + text, to: name + ".snap.yaml") }
    try project.run("record", "App", "App/Old", "Other", "Fixtures").expect(0, saying: "6 recorded")
    try project.remove("App/gone.snap.yaml")

    try project.write("{", to: "Other/broken.snap.yaml")
    try project.shell("$snap verify && $snap prune").expect(
      0, saying: "could not be looked for: Other/broken.snap.yaml")
    XCTAssertEqual(project.files().count, 6)

    try project.remove("Other/broken.snap.yaml")
    try project.shell("$snap verify && $snap prune").expect(
      0, saying: "deleted snapshots/App/gone/", "kept snapshots/Checkout: Other/c.snap.yaml is not among")
    XCTAssertEqual(project.files().count, 5)
  }
}
