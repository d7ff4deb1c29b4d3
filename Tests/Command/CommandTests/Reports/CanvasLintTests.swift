import TestSupport
import XCTest

/// What lint allows for in a storyboard or XIB. Each allowance is tried beside a twin that it must not cover.
final class CanvasLintTests: XCTestCase {
  private func frame(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> String {
    "<rect key='frame' x='\(x)' y='\(y)' width='\(width)' height='\(height)'/>"
  }

  private func label(_ id: String, y: Int, _ attributes: String = "", rgb: [Double] = [0, 0, 0]) -> String {
    let color = "red='\(rgb[0])' green='\(rgb[1])' blue='\(rgb[2])' alpha='1' colorSpace='calibratedRGB'"
    return
      "<label id='\(id)' text='Basket' \(attributes)>\(frame(0, y, 99, 30))<color key='textColor' \(color)/></label>"
  }

  private func findings(
    _ rule: String, in views: String, outlets: [String] = [], constraints: String = "", height: Int = 400
  ) throws -> [String] {
    let links = outlets.map { "<outlet property='\($0 == "root" ? "view" : $0)' destination='\($0)' id='to-\($0)'/>" }
    let objects = """
      <placeholder placeholderIdentifier='IBFilesOwner' id='-1'><connections>\(links.joined())</connections></placeholder>
      <view id='root'>\(frame(0, 0, 300, height))<subviews>\(views)</subviews><constraints>\(constraints)</constraints></view>
      """
    return try findings(rule, of: InterfaceSamples.xib(objects), named: "A.xib")
  }

  private func findings(_ rule: String, of document: String, named name: String) throws -> [String] {
    let project = try TestProject(settings: "matrix: {devices: [iphone-se-3]}")
    try project.write(document, to: name)
    let outcome = try project.run("lint", name, "--format", "json")
    XCTAssertLessThan(outcome.status, 2, outcome.errors)
    let all = outcome.json["findings"] as? [[String: Any]] ?? []
    return all.filter { $0["rule"] as? String == rule }.compactMap { $0["id"] as? String }
  }

  func testColoursThatCodeReplacesAndPlaceholdersAreNotMeasured() throws {
    let (faint, green) = ([0.7, 0.7, 0.7], [0.0, 1, 0])
    let views = [
      label("faint", y: 0, rgb: faint), label("themed", y: 40, "customClass='Themed'", rgb: faint),
      label("marked", y: 80, rgb: green), label("green", y: 120, rgb: green),
      "<textView id='notes'>\(frame(0, 160, 300, 99))</textView>", label("placeholder", y: 160, rgb: faint),
    ]
    XCTAssertEqual(try findings("low-contrast", in: views.joined(), outlets: ["faint", "marked"]), ["faint", "green"])
  }

  func testAButtonThatCodeFinishesIsLeftAlone() throws {
    func button(_ id: String, y: Int, _ attributes: String = "", state: String = "image='star' catalog='system'")
      -> String
    {
      "<button id='\(id)' \(attributes)>\(frame(0, y, 24, 24))<state key='normal' \(state)/></button>"
    }
    let views = [
      button("plain", y: 0), button("reached", y: 50), button("custom", y: 99, "customClass='Wide'"),
      button("abc-de-fgh", y: 150, state: ""),
    ].joined()
    XCTAssertEqual(try findings("small-tap-target", in: views, outlets: ["reached"]), ["plain", "reached"])
    XCTAssertEqual(try findings("missing-accessibility-label", in: views, outlets: ["reached"]), ["plain"])
  }

  func testALabelThatRunsOffTheSideIsCutOff() throws {
    let wide = "<label id='wide' text='Delivery on the next working day'>\(frame(200, 0, 400, 30))</label>"
    let roomy = "<label id='roomy' text='Hi'>\(frame(200, 40, 400, 30))</label>"
    XCTAssertEqual(try findings("truncated-text", in: wide + roomy), ["wide"])
    let pager = "<scrollView id='pager'>\(frame(0, 0, 300, 99))<subviews>\(wide)</subviews></scrollView>"
    XCTAssertEqual(try findings("truncated-text", in: pager), [])
  }

  func testABarSizesItsItemByItsConstraints() throws {
    let item = """
      <navigationItem key='navigationItem' id='n'><barButtonItem key='leftBarButtonItem' id='i'>
      <button key='customView' id='close'>\(frame(16, 5, 34, 34))
      <constraints><constraint firstAttribute='width' constant='20' id='w'/></constraints></button>
      </barButtonItem></navigationItem>
      """
    let storyboard = InterfaceSamples.storyboard(
      InterfaceSamples.scene("nav", "navigationController", segues: ["rootViewController s"]),
      InterfaceSamples.scene("s", body: "<view key='view' id='v'/>" + item))
    XCTAssertEqual(try findings("conflicting-constraints", of: storyboard, named: "A.storyboard"), [])
  }

  func testViewsThatCodeShowsInTurnMayShareAPlace() throws {
    let stacked = label("one", y: 0) + label("two", y: 0)
    XCTAssertEqual(try findings("overlap", in: stacked, outlets: ["one", "two"]), [])
    XCTAssertEqual(try findings("overlap", in: stacked, outlets: ["one"]), ["two"])
  }

  func testAViewThatAwaitsContentIsNotAmbiguous() throws {
    let loose = "translatesAutoresizingMaskIntoConstraints='NO'"
    XCTAssertEqual(try findings("ambiguous-layout", in: label("lost", y: 0, loose)), ["lost"])
    XCTAssertEqual(
      try findings("ambiguous-layout", in: label("lost", y: 0, loose) + "<imageView id='i' \(loose)/>"), [])
  }

  func testOnlyAScreensSizeIsBlamedForAConflict() throws {
    let box = "<view id='box' translatesAutoresizingMaskIntoConstraints='NO'/>"
    let constraints = """
      <constraint firstItem='box' firstAttribute='width' constant='500' id='w'/>
      <constraint firstItem='box' firstAttribute='width' secondItem='root' secondAttribute='width' id='e'/>
      """
    let rule = "conflicting-constraints"
    XCTAssertEqual(try findings(rule, in: box, constraints: constraints), [])
    XCTAssertEqual(try findings(rule, in: box, outlets: ["root"], constraints: constraints, height: 667), ["box"])
    let hidden = box.replacing("id='box'", with: "id='box' hidden='YES'")
    XCTAssertEqual(try findings(rule, in: hidden, outlets: ["root"], constraints: constraints, height: 667), [])
  }

  func testTheTopEdgeCountsOnlyWhereTheDocumentSaysWhatIsAboveIt() throws {
    let top = label("top", y: 0)
    XCTAssertEqual(try findings("outside-safe-area", in: top, height: 667), [])
    XCTAssertEqual(try findings("outside-safe-area", in: top, outlets: ["root"], height: 667), [])
    let scene = InterfaceSamples.scene("s", body: "<view key='view' id='v'><subviews>\(top)</subviews></view>")
    let storyboard = InterfaceSamples.storyboard(scene, initial: "s")
    XCTAssertEqual(try findings("outside-safe-area", of: storyboard, named: "A.storyboard"), ["top"])
  }
}
