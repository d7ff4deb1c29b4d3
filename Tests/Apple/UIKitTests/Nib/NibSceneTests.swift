import SnapModel
import TestSupport
import UIKit
import XCTest

final class NibSceneTests: XCTestCase {
  private func container(_ id: String, embedding destination: String) -> String {
    let segue = #"<connections><segue kind="embed" destination="\#(destination)" id="\#(id)-segue"/></connections>"#
    let box = #"<containerView id="\#(id)-box">\#(XML.frame(10, 20, 80, 60))\#(segue)</containerView>"#
    return InterfaceSamples.scene(id, body: #"<view key="view" id="\#(id)-view"><subviews>\#(box)</subviews></view>"#)
  }

  @MainActor func testAPushedSceneHasItsBarAndTopLayoutGuide() async throws {
    let constraint =
      #"<constraint firstItem="a" firstAttribute="top" secondItem="top" secondAttribute="bottom" id="c"/>"#
    let body = """
      <layoutGuides><viewControllerLayoutGuide type="top" id="top"/></layoutGuides>\
      \(XML.root("<view id=\"a\" \(XML.solved)/>", attributes: #"key="view""#, "<constraints>\(constraint)</constraints>"))
      """
    let storyboard = InterfaceSamples.storyboard(
      InterfaceSamples.scene("nav", "navigationController", segues: ["rootViewController list"]),
      InterfaceSamples.scene(
        "list", segues: ["show mail"], body: #"<navigationItem key="navigationItem" title="Inbox" id="i"/>"#),
      InterfaceSamples.scene("mail", body: body))
    let project = try NibProject(["Main.storyboard": storyboard])
    let view = try project.show("mail", of: "Main.storyboard")
    // An iPhone 15's navigation bar ends at 97.667.
    XCTAssertEqual(try project.view("a").frame.minY, 97.667, accuracy: 0.01)
    XCTAssertEqual((view.next as? UIViewController)?.navigationController?.navigationBar.backItem?.title, "Inbox")
  }

  @MainActor func testEmbedsFollowReferencesOrShowAStandIn() async throws {
    let main = InterfaceSamples.storyboard(
      container("a", embedding: "there"), #"<viewControllerPlaceholder storyboardName="Other" id="there"/>"#,
      container("b", embedding: "absent"), #"<viewControllerPlaceholder storyboardName="Absent" id="absent"/>"#)
    let other = InterfaceSamples.storyboard(
      InterfaceSamples.scene("c", body: #"<view key="view" id="inner"/>"#), initial: "c")
    let project = try NibProject(["Main.storyboard": main, "Feature/Other.storyboard": other])
    try project.show("a", of: "Main.storyboard")
    XCTAssertEqual(try project.view("inner").frame, CGRect(x: 0, y: 0, width: 80, height: 60))
    XCTAssertEqual(project.reports, [])
    try project.show("b", of: "Main.storyboard")
    XCTAssertEqual(project.reports.first, "missing-storyboard 5")
    XCTAssertNil(project.session.failure)
  }

  @MainActor func testACycleThroughTwoStoryboardsFails() async throws {
    func storyboard(leadingTo name: String) -> String {
      InterfaceSamples.storyboard(
        container("a", embedding: "r"), #"<viewControllerPlaceholder storyboardName="\#(name)" id="r"/>"#, initial: "a")
    }
    let project = try NibProject([
      "A.storyboard": storyboard(leadingTo: "B"), "B.storyboard": storyboard(leadingTo: "A"),
    ])
    try project.show("a", of: "A.storyboard")
    XCTAssertEqual(project.session.failure?.location?.line, 2)
    XCTAssertEqual(project.session.failure?.message.contains("cycle"), true)
  }

  @MainActor func testStaticCellsAndPrototypesAreShown() async throws {
    let cells = """
      <tableViewCell id="one" rowHeight="60" textLabel="title" style="IBUITableViewCellStyleDefault">\
      <tableViewCellContentView key="contentView" tableViewCell="one" id="content"><subviews>\
      <label id="title" text="Wi-Fi"/></subviews></tableViewCellContentView></tableViewCell><tableViewCell id="two"/>
      """
    let lists = [
      "<prototypes>\(cells)</prototypes>",
      #"<sections><tableViewSection id="s"><cells>\#(cells)</cells></tableViewSection></sections>"#,
    ]
    for list in lists {
      let body = #"<tableView key="view" id="table" style="plain" rowHeight="50">\#(list)</tableView>"#
      let scene = InterfaceSamples.scene("a", "tableViewController", body: body)
      let project = try NibProject(["Main.storyboard": InterfaceSamples.storyboard(scene)])
      let table = try XCTUnwrap(project.show("a", of: "Main.storyboard") as? UITableView)
      XCTAssertEqual(table.visibleCells.map(\.frame.height), [60, 50])
      XCTAssertEqual(table.visibleCells.first?.textLabel?.text, "Wi-Fi")
      XCTAssertEqual(project.reports, [])
    }
  }

  @MainActor func testACollectionShowsItsPrototypesAtTheirOwnSizes() async throws {
    let body = """
      <collectionView key="view" id="grid"><collectionViewFlowLayout key="collectionViewLayout" id="flow"/><cells>\
      <collectionViewCell id="one">\(XML.frame(0, 0, 120, 80))</collectionViewCell></cells></collectionView>
      """
    let scene = InterfaceSamples.scene("a", "collectionViewController", body: body)
    let project = try NibProject(["Main.storyboard": InterfaceSamples.storyboard(scene)])
    try project.show("a", of: "Main.storyboard")
    XCTAssertEqual(
      try project.view("grid", as: UICollectionView.self).visibleCells.map(\.frame.size),
      [CGSize(width: 120, height: 80)])
  }
}
