import SnapModel
import TestSupport
import UIKit
import XCTest

private final class Badge: UILabel {
  var inset: CGFloat = 0
  var textAtInit: String?
  var insetAtAwake: CGFloat?

  required init?(coder: NSCoder) {
    super.init(coder: coder)
    textAtInit = text
  }

  override func awakeFromNib() { insetAtAwake = inset }
}

private final class ProfileController: UIViewController {
  weak var badge: Badge?
  var buttons: [UIButton] = []
  var events: [String] = []

  override func viewDidLoad() { events.append("loaded \(badge?.text ?? "nothing")") }
  override func prepare(for segue: UIStoryboardSegue, sender: Any?) { events.append(segue.identifier ?? "") }
}

private final class NameCell: UITableViewCell {
  weak var name: UILabel?
}

private final class NamesController: UITableViewController {
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "Name", for: indexPath)
    (cell as? NameCell)?.name?.text = "Row \(indexPath.row)"
    return cell
  }
}

final class NibRunTimeTests: XCTestCase {
  /// What the source adapter generates for the classes above.
  @MainActor private static let registration: Void = {
    _InterfaceClass(Badge.self, name: "Badge", module: "App").property("inset") { $0.inset = $1 }
    _InterfaceClass(NameCell.self, name: "NameCell", module: "App").property("name") { (cell, label: UILabel) in
      cell.name = label
    }
    _InterfaceClass(NamesController.self, name: "NamesController", module: "App")
    _InterfaceClass(ProfileController.self, name: "ProfileController", module: "App")
      .property("badge") { (owner, badge: Badge) in owner.badge = badge }
      .property("buttons") { $0.buttons = $1 }
      .action("save:") { owner, sender in owner.events.append("save \((sender as? UIView)?.tag ?? 0)") }
  }()

  private let subviews: String = """
    <label id="badge" contentMode="left" text="New" customClass="Badge" customModule="App" \(XML.solved)><constraints>\
    <constraint firstAttribute="width" constant="150" placeholder="YES" id="wide"/></constraints>\
    <userDefinedRuntimeAttributes><userDefinedRuntimeAttribute type="number" keyPath="inset">\
    <integer key="value" value="4"/></userDefinedRuntimeAttribute></userDefinedRuntimeAttributes></label>\
    <button id="save" tag="7"><connections>\
    <action selector="save:" destination="owner" eventType="touchUpInside" id="act"/></connections></button>
    """
  private let outlets: String = """
    <outlet property="badge" destination="badge" id="o1"/><outletCollection property="buttons" destination="save" id="o2"/>
    """

  @MainActor private func project(_ files: [String: String]) throws -> NibProject {
    Self.registration
    return try NibProject(files)
  }

  @MainActor private func assertWired(_ controller: ProfileController, in project: NibProject) {
    project.show(controller.parent ?? controller)
    controller.buttons.first?.sendActions(for: .touchUpInside)
    XCTAssertEqual(controller.events, ["loaded New", "save 7"])
    XCTAssertEqual(controller.badge?.textAtInit, "New")
    XCTAssertEqual(controller.badge?.insetAtAwake, 4)
    XCTAssertLessThan(controller.badge?.frame.width ?? 150, 50, "the placeholder constraint is removed")
    XCTAssertEqual(project.reports, [])
  }

  @MainActor func testAControllerLoadsTheXIBNamedAfterIt() async throws {
    let owner = """
      <placeholder placeholderIdentifier="IBFilesOwner" id="owner"><connections>\(outlets)\
      <outlet property="view" destination="root" id="o3"/></connections></placeholder>
      """
    let project = try project(["Profile.xib": InterfaceSamples.xib(owner + XML.root(subviews))])
    assertWired(ProfileController(), in: project)
    assertWired(ProfileController(nibName: "Profile", bundle: nil), in: project)
    XCTAssertEqual(Bundle.main.loadNibNamed("Profile", owner: nil)?.count, 1)
  }

  @MainActor func testAStoryboardSceneIsWiredAndPerformsSegues() async throws {
    let scene = """
      <viewController id="owner" customClass="ProfileController">\(XML.root(subviews, attributes: #"key="view""#))\
      <connections>\(outlets)<segue kind="show" identifier="next" destination="detail" id="s"/></connections></viewController>
      """
    let storyboard = InterfaceSamples.storyboard(
      InterfaceSamples.scene("nav", "navigationController", segues: ["rootViewController owner"]), scene,
      InterfaceSamples.scene("detail", "viewController", #"title="Detail""#), initial: "nav")
    let project = try project(["Main.storyboard": storyboard])
    let navigation =
      UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController() as? UINavigationController
    let controller = try XCTUnwrap(navigation?.topViewController as? ProfileController)
    XCTAssertFalse(controller.isViewLoaded)
    assertWired(controller, in: project)
    controller.performSegue(withIdentifier: "next", sender: nil)
    XCTAssertEqual(controller.events.last, "next")
    XCTAssertEqual(navigation?.topViewController?.title, "Detail")
  }

  @MainActor func testPrototypesAreDequeuedWithTheirOutlets() async throws {
    let table = """
      <tableView key="view" id="table" rowHeight="44"><prototypes>\
      <tableViewCell id="cell" reuseIdentifier="Name" customClass="NameCell">\
      <tableViewCellContentView key="contentView" id="content"><subviews><label id="name"/></subviews>\
      </tableViewCellContentView>\(XML.outlets(["name": "name"]))</tableViewCell></prototypes>\
      \(XML.outlets(["dataSource": "list", "delegate": "list"]))</tableView>
      """
    let attributes = #"customClass="NamesController" storyboardIdentifier="Names""#
    let scene = InterfaceSamples.scene("list", "tableViewController", attributes, body: table)
    let project = try project(["Main.storyboard": InterfaceSamples.storyboard(scene)])
    let controller: NamesController = UIStoryboard(name: "Main", bundle: nil).instantiateViewController(
      identifier: "Names")
    project.show(controller)
    XCTAssertEqual(controller.tableView.visibleCells.map { ($0 as? NameCell)?.name?.text }, ["Row 0", "Row 1"])
    XCTAssertEqual(controller.tableView.visibleCells.first?.reuseIdentifier, "Name")
  }

  @MainActor func testATopLevelViewOutlivesTheCallThatLoadedIt() async throws {
    let project = try project(["Card.xib": InterfaceSamples.xib(XML.root(""))])
    weak let view = Bundle.main.loadNibNamed("Card", owner: nil)?.first as? UIView
    XCTAssertNotNil(view)
    project.session.end()
    XCTAssertNil(view)
    XCTAssertEqual(project.reports, [])
  }

  @MainActor func testACustomClassMayBeOneOfUIKits() async throws {
    let root = XML.root("", attributes: #"customClass="UIControl" tag="3""#)
    let project = try project(["Card.xib": InterfaceSamples.xib(root)])
    XCTAssertEqual((Bundle.main.loadNibNamed("Card", owner: nil)?.first as? UIControl)?.tag, 3)
    XCTAssertEqual(project.reports, [])
  }

  @MainActor func testMissingClassesAreReportedAndMissingFilesFail() async throws {
    let project = try project(["Card.xib": InterfaceSamples.xib(XML.root("", attributes: #"customClass="Unknown""#))])
    XCTAssertEqual(UINib(nibName: "Card", bundle: nil).instantiate(withOwner: nil).count, 1)
    XCTAssertEqual(project.reports, ["missing-class 2"])
    _ = UINib(nibName: "Absent", bundle: nil).instantiate(withOwner: nil)
    XCTAssertEqual(project.session.failure?.message, "no XIB named 'Absent' is among the resources")
  }
}
