import Foundation
import FoundationXML
import SnapImage
import SnapStore
import TestSupport
import XCTest

/// Two case files and a XIB that share a colour, an image and a string, in two appearances.
struct SharedApp {
  var brand = (light: "0x20", dark: "0x40")
  var dot: UInt32 = 0xFF00_FF00
  var greeting = "Hello, %@"
  var gap = 8

  static func project() throws -> TestProject {
    let matrix = "matrix: {devices: [{name: small, size: [200, 300], scale: 1}], appearances: [light, dark]}"
    let project = try TestProject(settings: matrix)
    try SharedApp().write(to: project)
    try project.run("record").expect(0)
    return project
  }

  static let edited = SharedApp(brand: ("0xC0", "0xE0"), dot: 0xFFFF_0000, greeting: "Welcome back, %@", gap: 20)

  func write(to project: TestProject) throws {
    func color(_ red: String) -> String {
      #""color": {"components": {"red": "\#(red)", "green": "0x00", "blue": "0x80", "alpha": "1.000"}}"#
    }
    let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
    try project.write(
      #"{"colors": [{"idiom": "universal", \#(color(brand.light))}, {"idiom": "universal", \#(dark), \#(color(brand.dark))}]}"#,
      to: "Fixtures/A.xcassets/Brand.colorset/Contents.json")
    try project.write(HandmadePNG(Bitmap(width: 8, height: 8, repeating: dot)).bytes, to: "Fixtures/dot.png")
    try project.write("\"greeting\" = \"\(greeting)\";", to: "Fixtures/en.lproj/Localizable.strings")
    try project.write(
      """
      view:
        subviews:
          - {type: label, id: title, text: {key: greeting, arguments: [Ann]}, frame: [0, 0, 200, 20]}
          - {type: switch, id: toggle, isOn: true, onTintColor: Brand, frame: [0, 100, 51, 31]}
      """, to: "Fixtures/home.snap.yaml")
    try project.write(
      """
      view: {subviews: [{type: label, id: name, text: {key: greeting, arguments: [Bo]}, frame: [0, 0, 200, 20]}]}
      """, to: "Fixtures/greeting.snap.yaml")
    try project.write(
      """
      view: {subviews: [{type: imageView, id: icon, image: dot, frame: [0, 0, 8, 8]}]}
      """, to: "Fixtures/icon.snap.yaml")
    try project.write(
      """
      view:
        subviews: [{type: label, id: top, text: Top}, {type: label, id: under, text: Under}]
        constraints:
          - top.top == safeArea.top + \(gap)
          - top.leading == safeArea.leading
          - under.top == top.bottom
          - under.leading == top.leading
      """, to: "Fixtures/gap.snap.yaml")
    let card = """
      <view id='card'><rect key='frame' x='0' y='0' width='50' height='50'/><color key='backgroundColor' name='Brand'/></view>
      """
    try project.write(InterfaceSamples.xib(card), to: "Fixtures/Card.xib")
  }
}

extension TestProject.Outcome {
  fileprivate var causes: [[String: Any]] { json["causes"] as? [[String: Any]] ?? [] }
  fileprivate var causeMessages: [String] { causes.compactMap { $0["message"] as? String } }
}

final class CauseTests: XCTestCase {
  private let constraint =
    "label `top`: constraint `top.top == view.safeArea.top + 8` is now `top.top == view.safeArea.top + 20`"

  private func edited() throws -> TestProject {
    let project = try SharedApp.project()
    try SharedApp.edited.write(to: project)
    return project
  }

  private func changedCases(in project: TestProject) throws -> [String] {
    let snapshots = try project.run("verify", "--format", "json", "--output", "check").snapshots
    return Set(snapshots.filter { $0["status"] as? String == "changed" }.compactMap { $0["suite"] as? String }).sorted()
  }

  /// The causes of one edit to the subviews of a screen.
  private func causes(from old: String, to new: String) throws -> [String] {
    let project = try TestProject(settings: "matrix: {devices: [{name: small, size: [200, 200], scale: 1}]}")
    try project.write("view: {subviews: [\(old)]}", to: "Fixtures/a.snap.yaml")
    try project.run("record").expect(0)
    try project.write("view: {subviews: [\(new)]}", to: "Fixtures/a.snap.yaml")
    return try project.run("verify", "--format", "json").expect(1).causeMessages
  }

  func testFourEditsAreFourEntriesInEveryOutput() throws {
    let project = try edited()
    let outcome = try project.run("verify", "--junit", "junit.xml", "--summary", "summary.md").expect(1)
    XCTAssertEqual(
      outcome.lines.filter { $0.hasPrefix("cause ") },
      [
        "cause 1/4 colour `Brand` changed, in 4 snapshots of 2 suites",
        "cause 2/4 string `greeting` changed, in 4 snapshots of 2 suites",
        "cause 3/4 \(constraint), in 2 snapshots", "cause 4/4 image `dot` changed, in 2 snapshots",
      ])
    outcome.expect(
      1, saying: "changed from #200080 to #C00080", "changed from #400080 to #E00080", "Fixtures/gap.snap.yaml:4",
      #"from "Hello, %@" to "Welcome back, %@""#, "accept --cause 'color:Brand'")

    let json = try project.run("verify", "--format", "json")
    XCTAssertEqual(json.causes.map { $0["kind"] as? String }, ["color", "string", "constraint", "image"])
    let home = try XCTUnwrap(json.snapshots.first { $0["name"] as? String == "home/default/small_portrait" })
    XCTAssertEqual(home["causes"] as? [String], ["color:Brand", "string:greeting"])
    XCTAssertEqual(
      (home["changes"] as? [[String: Any]])?.last?["message"] as? String,
      "switch `toggle`: tint changed from #200080 to #C00080")

    let junit = try XMLDocument(data: Data(project.bytes("junit.xml")))
    let messages = try junit.nodes(forXPath: "//testcase[@classname='Card.xib']/failure/@message").map(\.stringValue)
    XCTAssertEqual(messages, ["colour `Brand` changed", "colour `Brand` changed"])
    let rows = try project.text("summary.md").split(separator: "\n").filter { $0.hasPrefix("| :x:") }
    XCTAssertEqual(rows.count, 4)
    XCTAssertTrue(rows[0].hasPrefix("| :x: | colour <code>Brand</code> changed, in 4 snapshots"), String(rows[0]))
  }

  func testMergedShardsHaveTheCausesOfOneRun() throws {
    let project = try edited()
    let whole = try project.run("verify", "--format", "json").output
    for shard in 1...3 { try project.run("verify", "--shard", "\(shard)/3", "--output", "s\(shard)").expect(1) }
    XCTAssertEqual(try project.run("merge", "s1", "s2", "s3", "--format", "json", "--summary", "s.md").output, whole)
    XCTAssertEqual(try project.text("s.md").split(separator: "\n").count { $0.hasPrefix("| :x:") }, 4)
  }

  func testASnapshotWithTwoCausesWaitsForBoth() throws {
    let project = try edited()
    try project.run("verify").expect(1)
    try project.run("accept", "--cause", "string:greeting", "--dry-run").expect(0)
    try project.run("accept", "--cause", "color:Brand")
      .expect(0, saying: "waiting 2 snapshots with another cause: string `greeting` changed")
    XCTAssertEqual(try changedCases(in: project), ["gap", "greeting", "home", "icon"])
    try project.run("accept", "--cause", "string:greeting").expect(0)
    XCTAssertEqual(try changedCases(in: project), ["gap", "icon"])
    try project.run("accept", "--cause", "color:Brnad").expect(2, saying: "color:Brand")
    try project.run("accept", "--cause", "color:Brand").expect(2, saying: "no failure that is still open")
  }

  func testAnAcceptedCauseIsForgottenWithItsPicture() throws {
    let project = try edited()
    try project.run("verify").expect(1)
    try project.run("accept", "--cause", "color:Brand").expect(0)
    var again = SharedApp.edited
    again.brand = ("0x70", "0x90")
    try again.write(to: project)
    try project.run("verify").expect(1)
    try project.run("accept", "--cause", "string:greeting").expect(0, saying: "waiting 2 snapshots")
  }

  func testThePrintedCommandTakesACauseWithNoNameAndAnAxisNarrowsIt() throws {
    let project = try edited()
    let line = try project.run("verify").lines.first { $0.contains("--cause 'constraint:") }
    let command = try XCTUnwrap(line?.split(separator: "tempura-snap").last)
    XCTAssertEqual(
      try project.shell("$snap\(command) --appearance dark").expect(0).lines,
      ["accepted snapshots/gap/default/small_portrait_dark.png"])
  }

  func testReviewTakesOneCauseAtATime() throws {
    let project = try edited()
    try project.run("verify").expect(1)
    try project.run("review", "--cause", "color:Brand", input: "A")
      .expect(0, saying: "cause 1/1 colour `Brand` changed", "2 accepted, 2 waiting for another cause")
    try project.run("review", input: "AASR").expect(0, saying: "4 accepted, 2 rejected, 2 skipped")
    XCTAssertEqual(try changedCases(in: project), ["gap", "icon"])
  }

  func testAnEarlierReleasesReferenceGivesNoFalseCause() throws {
    let project = try SharedApp.project()
    for file in project.files() {
      let picture = try project.bitmap("snapshots/" + file)
      let reference = try Reference(project.bytes("snapshots/" + file), label: file)
      let notes = try XCTUnwrap(reference.notes(for: reference.decode()))
      let tree = try XCTUnwrap(notes.tree).map { view in
        var view = view
        (view.settings, view.constraints, view.paint, view.resources) = ([:], [], .init(), [])
        return view
      }
      let earlier = ReferenceNotes(fonts: notes.fonts, scale: 1, tree: tree)
      let bytes = Reference.encode(PNGFile(encoding: picture), digest: picture.digest, notes: earlier)
      try project.write(bytes, to: "snapshots/" + file)
    }
    try project.run("verify").expect(0)
    try SharedApp.edited.write(to: project)
    XCTAssertEqual(
      try project.run("verify", "--format", "json").causeMessages.sorted(),
      [
        "imageView `icon`: its pixels changed; it shows the image `dot`", "label `top`: moved down 12 pt",
        "switch `toggle`: its pixels changed; it shows the colour `Brand`",
        "text changed from \"Hello,…\" to \"Welcome back,…\"",
        "view `card`: background changed from #200080 to #C00080",
      ])
  }

  func testAReferenceWithNoTreeNamesTheViewUnderTheChange() throws {
    let project = try TestProject()
    try project.writeBox()
    try project.run("record").expect(0)
    let file = "snapshots/box/default/tiny_portrait.png"
    try project.write(HandmadePNG(project.bitmap(file)).bytes, to: file)
    try project.writeBox(color: "#0000FF")
    XCTAssertEqual(try project.run("verify", "--format", "json").causeMessages, ["view `box`: its pixels changed"])
  }

  func testWhateverAViewPaintsHasAName() throws {
    func expect(_ template: String, _ old: String, _ new: String, _ cause: String, line: UInt = #line) throws {
      let views = [old, new].map { "{id: a, frame: [20, 20, 100, 40], \(template.replacing("VALUE", with: $0))}" }
      XCTAssertEqual(try causes(from: views[0], to: views[1]), [cause], line: line)
    }
    let (red, blue, change) = ("'#FF0000'", "'#0000FF'", "changed from #FF0000 to #0000FF")
    try expect("type: slider, value: 0.5, tintColor: VALUE", red, blue, "slider `a`: tint \(change)")
    try expect("type: gradientView, colors: [white, VALUE]", red, blue, "view `a`: gradient colour \(change)")
    try expect(
      "backgroundColor: white, shadowOpacity: 1, shadowOffset: [0, 2], shadowRadius: VALUE", "2", "5",
      "view `a`: shadow changed from offset 0 x 2, radius 2 to offset 0 x 2, radius 5")
    try expect(
      "type: label, text: Tea, textAlignment: VALUE", "center", "right",
      "label `a`: text alignment changed from center to right")
    try expect(
      "backgroundColor: red, cornerRadius: 12, maskedCorners: [VALUE]", "topLeft", "topRight",
      "view `a`: what it draws changed")
    try expect("type: switch, isOn: VALUE", "true", "false", "switch `a`: value changed from \"on\" to \"off\"")
    try expect(
      "type: stackView, distribution: fillEqually, spacing: VALUE, subviews: [{type: label, text: A}, {type: label, text: B}]",
      "0", "40",
      "stackView `a`: spacing changed from 0 to 40")
  }

  func testAMoveIsNotHiddenBehindAColourThatCannotHaveMadeIt() throws {
    func views(_ color: String, _ y: Int) -> String {
      "{id: a, frame: [0, 0, 9, 9], backgroundColor: '\(color)'}, {id: b, frame: [90, \(y), 9, 9], backgroundColor: red}"
    }
    XCTAssertEqual(
      try causes(from: views("#FF0000", 90), to: views("#0000FF", 95)).sorted(),
      ["view `a`: background changed from #FF0000 to #0000FF", "view `b`: moved down 5 pt"])
  }

  func testAnEditThatChangedNoPixelIsNotBlamedLater() throws {
    func views(_ color: String, priority: Int) -> String {
      "{id: a, backgroundColor: '\(color)', constraints: [a.width == 20 @\(priority), a.height == 20]}"
    }
    XCTAssertEqual(
      try causes(from: views("#FF0000", priority: 900), to: views("#0000FF", priority: 999)),
      ["view `a`: background changed from #FF0000 to #0000FF"])
  }

  func testAViewThatShowsOnTheScreenAndInTwoStripsBelowIsOneCause() throws {
    let project = try TestProject(settings: "matrix: {devices: [{name: small, size: [200, 200], scale: 1}]}")
    for color in ["#FF0000", "#0000FF"] {
      let rows =
        "{id: a, frame: [0, 0, 300, 9], backgroundColor: '\(color)'}, {frame: [0, 300, 9, 9], backgroundColor: red}"
      let scroller = "{type: scrollView, frame: [0, 0, 200, 200], contentSize: [300, 400], subviews: [\(rows)]}"
      try project.write("view: {subviews: [\(scroller)]}\ncontext: {wholeContent: true}", to: "Fixtures/a.snap.yaml")
      if color == "#FF0000" { try project.run("record").expect(0) }
    }
    let outcome = try project.run("verify", "--format", "json")
    XCTAssertEqual((outcome.snapshots.first?["regions"] as? [Any])?.count, 3)
    XCTAssertEqual(outcome.causeMessages, ["view `a`: background changed from #FF0000 to #0000FF"])
  }

  func testARedesignIsOneEntry() throws {
    let labels = (1...6).map { "{type: label, text: Row \($0), frame: [0, \($0 * 25), 90, 20]}" }
    XCTAssertEqual(try causes(from: "", to: labels.joined(separator: ", ")), ["6 edits to `a/default`"])
  }
}
