import TestSupport
import XCTest

/// Which scenes of a storyboard or XIB become references, under which names and at which sizes.
final class SceneChoiceTests: XCTestCase {
  private static let keys =
    "storyboards: {readableNames: true, fittedCells: true, skipBlank: true, skipRepeats: true}\n"
  private static let base = """
    paths: [App]
    matrix: {devices: [{name: a, size: [200, 300], scale: 1}, {name: b, size: [400, 300], scale: 1}]}

    """

  private func project(_ scenes: [String], settings: String = base + keys) throws -> TestProject {
    let project = try TestProject(settings: settings)
    try write(scenes, in: project)
    return project
  }

  private func write(_ scenes: [String], in project: TestProject) throws {
    let body = scenes.joined(separator: "</objects></scene><scene><objects>")
    try project.write(InterfaceSamples.storyboard(body), to: "App/Main.storyboard")
  }

  private func scene(_ id: String, _ attributes: String = "", text: String? = nil, adding extra: String = "") -> String
  {
    let label = text.map {
      "<label id='\(id)l' text='\($0)'><rect key='frame' x='0' y='99' width='99' height='30'/></label>"
    }
    let view = "<view key='view' id='\(id)v'><subviews>\(label ?? "")</subviews>\(extra)</view>"
    return InterfaceSamples.scene(id, "viewController", attributes, body: view)
  }

  private func cases(in project: TestProject) throws -> [String] {
    try project.run("list", "--device", "a", "--format", "json").expect(0).snapshots.compactMap {
      $0["case"] as? String
    }
  }

  private var stack: [String] {
    [
      InterfaceSamples.scene("nav", "navigationController", segues: ["rootViewController home"]),
      scene("home", "title='Home'", text: "Hello"), scene("empty", "customClass='EmptyScreen'"),
    ]
  }

  // MARK: Names

  func testAnIdentifierClassOrTitleComesBeforeAnObjectID() throws {
    let project = try project([
      scene("s1", "storyboardIdentifier='Login' customClass='LoginScreen'", text: "1"),
      scene("s2", "customClass='Login'", text: "2"), scene("s3", "title='Help'", text: "3"),
      scene("s4", "customClass='Page' title='One'", text: "4"),
      scene("s5", "customClass='Page' title='Two'", text: "5"),
      scene("s6", "customClass='Twin'", text: "6"), scene("s7", "customClass='twin'", text: "7"),
      scene("s8", text: "8"),
    ])
    XCTAssertEqual(
      try cases(in: project),
      ["Login", "Login-s2", "Help", "Page-One", "Page-Two", "Twin-s6", "twin-s7", "UIViewController"])
    try project.write("view: {file: Main.storyboard, object: Page-Two}", to: "App/page.snap.yaml")
    try project.run("layout", "App/page.snap.yaml").expect(0, saying: "s5l")
  }

  func testAXIBsViewsAreNamedForTheirOwnerOutletOrFile() throws {
    let project = try TestProject(settings: Self.base + "storyboards: {readableNames: true}")
    let owner = """
      <placeholder placeholderIdentifier='IBFilesOwner' id='-1' customClass='Profile'><connections>
      <outlet property='view' destination='v' id='o1'/><outlet property='footer' destination='f' id='o2'/>
      </connections></placeholder>
      """
    func view(_ id: String) -> String { "<view id='\(id)'><rect key='frame' x='0' y='0' width='9' height='9'/></view>" }
    try project.write(InterfaceSamples.xib(owner + view("v") + view("f")), to: "App/A.xib")
    try project.write(InterfaceSamples.xib(view("v")), to: "App/Banner.xib")
    XCTAssertEqual(try cases(in: project), ["Profile", "footer", "Banner"])
  }

  func testWithoutTheKeysEveryNameStaysAndABlankIsReported() throws {
    let project = try project(stack, settings: Self.base + "context: {wholeContent: true, impliedBars: true}")
    try project.run("record").expect(0, saying: "6 recorded", "skipBlank", "  App/Main.storyboard/EmptyScreen-empty")
    XCTAssertEqual(
      try cases(in: project), ["UINavigationController-nav", "UIViewController-home", "EmptyScreen-empty"])
  }

  // MARK: Blank and repeated scenes

  func testAContainerAndItsRootAreOnePictureAndABlankIsListedOnce() throws {
    let project = try project(stack)
    let outcome = try project.run("record").expect(
      0, saying: "not recorded: none of its views draws", "in a Swift test")
    XCTAssertEqual(outcome.output.ranges(of: "EmptyScreen").count, 1)
    XCTAssertEqual(project.files(), ["a", "b"].map { "App/Main.storyboard/Home/\($0)_portrait.png" })
    let notes = try project.run("verify", "--format", "json").expect(0).json["diagnostics"] as? [[String: Any]] ?? []
    XCTAssertEqual(
      notes.compactMap { $0["code"] as? String }.filter { $0.hasSuffix("scene") }.sorted(),
      ["blank-scene", "repeated-scene"])
    try project.run("verify", "--filter", "*/EmptyScreen").expect(0, saying: "Blank")
    try project.run("verify", "--filter", "*/UINav*").expect(2, saying: "the same picture as Home")
    try project.run("layout").expect(0, saying: "EmptyScreen")
  }

  func testASceneThatTurnsBlankOrStopsBeingBlankFails() throws {
    let project = try project([scene("a", "title='A'", text: "Hello"), scene("b", "title='B'")])
    try project.run("record").expect(0)
    try write([scene("a", "title='A'"), scene("b", "title='B'", text: "Hello")], in: project)
    XCTAssertEqual(
      try project.run("verify", "--format", "json").expect(1).statuses, ["changed", "changed", "missing", "missing"])
    try project.run("record").expect(0, saying: "until you delete its references")
    try project.run("verify", "--orphans", "fail").expect(0)
  }

  func testARepeatFailsOnceItDiffersInAnyVariant() throws {
    let project = try project([scene("a", "title='A'", text: "Hello"), scene("b", "title='B'", text: "Hello")])
    try project.run("record").expect(0, saying: "2 recorded")
    // A new namesake before it does not take the recorded one's place.
    try write([scene("b", "title='B'", text: "Hello"), scene("a", "title='A'", text: "Hello")], in: project)
    try project.run("verify", "--orphans", "fail").expect(0, saying: "2 passed")
    let onWideOnly = "<label id='x' text='More'><rect key='frame' x='300' y='99' width='99' height='30'/></label>"
    let wider = scene("b", "title='B'", text: "Hello").replacing("</subviews>", with: onWideOnly + "</subviews>")
    try write([scene("a", "title='A'", text: "Hello"), wider], in: project)
    try project.run("verify").expect(1, saying: "2 passed, 2 missing")
  }

  func testABlankInTheAppsOwnColourIsRecordedOnce() throws {
    func painted(red: Double) -> [String] {
      let color = "<color key='backgroundColor' red='\(red)' green='0' blue='0' alpha='1' colorSpace='calibratedRGB'/>"
      return [scene("a", "title='Launch'", adding: color)]
    }
    let project = try project(painted(red: 1))
    try project.run("record").expect(0, saying: "1 recorded", "only for its colour")
    try project.run("verify", "--device", "b").expect(0)
    try write(painted(red: 0.5), in: project)
    try project.run("verify").expect(1, saying: "changed App/Main.storyboard/Launch/a_portrait")
  }

  func testShardsAgreeAndTheirMergeListsTheBlankScene() throws {
    let project = try project(stack)
    try project.run("record").expect(0)
    for shard in ["1/2", "2/2"] {
      try project.run("verify", "--shard", shard, "--output", "parts").expect(0, saying: "1 passed")
    }
    let merged = try project.run("merge", "parts", "--verbose").expect(0, saying: "2 passed", "blank 1 scene")
    XCTAssertEqual(merged.output.ranges(of: "/EmptyScreen").count, 1)
  }

  // MARK: Cells

  private func cell(holding view: String, pins: [String]) -> String {
    let constraints = pins.map { edge in
      let items =
        ["bottom", "trailing"].contains(edge) ? "firstItem='c' secondItem='x'" : "firstItem='x' secondItem='c'"
      return "<constraint \(items) firstAttribute='\(edge)' secondAttribute='\(edge)' constant='10' id='\(edge)'/>"
    }
    let frame = "<rect key='frame' x='0' y='0' width='320' height='150'/>"
    return """
      <tableViewCell reuseIdentifier='Row' id='row'>\(frame)
      <tableViewCellContentView key='contentView' tableViewCell='row' id='c'>\(frame)<subviews>\(view)</subviews>
      <constraints>\(constraints.joined())</constraints></tableViewCellContentView></tableViewCell>
      """
  }

  private func sizes(of xib: String, settings: String = base + keys) throws -> [[Double]] {
    let project = try TestProject(settings: settings)
    try project.write(xib, to: "App/Row.xib")
    let snapshots = try project.run("layout", "--format", "json").expect(0).snapshots
    return snapshots.filter { $0["case"] as? String == "Row" }.compactMap { $0["size"] as? [Double] }
  }

  func testASelfSizingCellGetsTheDevicesWidthAndAFittedHeight() throws {
    let label = """
      <label id='x' text='Delivery on the next working day' numberOfLines='0' translatesAutoresizingMaskIntoConstraints='NO'/>
      """
    let edges = ["top", "leading", "trailing", "bottom"]
    let row = cell(holding: label, pins: edges)
    // Two lines of 17 pt text are 41 pt high and one is 21, at a pixel to the point.
    XCTAssertEqual(try sizes(of: InterfaceSamples.xib(row)), [[200, 61], [400, 41]])
    XCTAssertEqual(try sizes(of: InterfaceSamples.xib(row), settings: Self.base), [[320, 150], [320, 150]])

    let saved: [[Double]] = [[200, 150], [400, 150]]
    XCTAssertEqual(try sizes(of: InterfaceSamples.xib(cell(holding: label, pins: edges.dropLast()))), saved)
    let image = "<imageView id='x' translatesAutoresizingMaskIntoConstraints='NO'/>"
    XCTAssertEqual(try sizes(of: InterfaceSamples.xib(cell(holding: image, pins: edges))), saved)
    let fixed = "<tableView id='t' contentMode='center' rowHeight='150'><prototypes>\(row)</prototypes></tableView>"
    XCTAssertEqual(
      try sizes(
        of: InterfaceSamples.xib(fixed).replacing(
          "rowHeight='150'>", with: "rowHeight='150'><rect key='frame' x='0' y='0' width='99' height='99'/>")), saved)
  }
}
