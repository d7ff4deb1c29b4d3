import SnapInterfaceBuilder
import XCTest

final class SubjectTests: XCTestCase {
  private let table: String = """
    <tableView key="view" id="t"><prototypes><tableViewCell reuseIdentifier="Cell" id="c1"/>
    <tableViewCell reuseIdentifier="cell" id="c2"/><tableViewCell reuseIdentifier="Inbox" id="c3"/>
    <tableViewCell reuseIdentifier="Ad" customClass="AdCell" id="c4"/></prototypes></tableView>
    """

  private func document() throws -> InterfaceDocument {
    try parse(
      Samples.storyboard(
        Samples.scene("tabs", "tabBarController", segues: ["viewControllers nav"]),
        Samples.scene("nav", "navigationController", segues: ["rootViewController list"]),
        Samples.scene(
          "list", "tableViewController", #"storyboardIdentifier="Inbox""#,
          segues: ["show mail", "presentation new"], body: table),
        Samples.scene("mail", "viewController", #"customClass="Mail" hidesBottomBarWhenPushed="YES""#),
        Samples.scene("new"), #"<viewControllerPlaceholder storyboardName="Other" id="other"/>"#, initial: "tabs"))
  }

  func testNames() throws {
    XCTAssertEqual(
      try document().subjects.map(\.name),
      [
        "UITabBarController-tabs", "UINavigationController-nav", "Inbox", "Cell-c1", "cell-c2", "Inbox-c3", "Ad",
        "Mail-mail", "UIViewController-new",
      ])
  }

  func testLookUp() throws {
    let document = try document()
    for (name, id) in [("Inbox", "list"), ("Cell", "c1"), ("AdCell", "c4"), ("t", "t"), (nil, "tabs")] {
      XCTAssertEqual(try document.subject(named: name).element.id, id)
    }
    XCTAssertThrowsError(try document.subject(named: "Inbx")) {
      XCTAssertEqual("\($0)", "unknown object 'Inbx'; did you mean 'Inbox'?")
    }
    XCTAssertThrowsError(try document.subject(named: "UITableViewCell")) { XCTAssertTrue("\($0)".contains("several")) }
  }

  func testEmbedding() throws {
    let document = try document()
    func embedding(_ id: String) throws -> Embedding {
      Embedding(of: try XCTUnwrap(document.object(id: id)), in: document.graph)
    }
    XCTAssertEqual(try embedding("list").navigation?.controller?.id, "nav")
    XCTAssertNil(try embedding("list").navigation?.previous)
    XCTAssertEqual(try embedding("list").tabs?.tab?.id, "nav")
    XCTAssertEqual(try embedding("mail").navigation?.previous?.id, "list")
    XCTAssertNil(try embedding("mail").tabs)
    XCTAssertNil(try embedding("new").navigation)
    XCTAssertTrue(try embedding("new").isSheet)
  }
}
