import TestSupport
import XCTest

final class StoryboardTests: XCTestCase {
  private func storyboard(title: String) -> String {
    let view = """
      <view key="view" id="root"><subviews><label id="title" text="\(title)">\
      <rect key="frame" x="0" y="0" width="40" height="30"/></label></subviews></view>
      """
    return InterfaceSamples.storyboard(
      InterfaceSamples.scene("a", "viewController", #"storyboardIdentifier="Login""#, body: view))
  }

  func testAStoryboardNeedsNoCaseFile() throws {
    let project = try TestProject()
    try project.write(storyboard(title: "a1"), to: "App/Base.lproj/Main.storyboard")
    try project.run("record", "App").expect(0)
    XCTAssertEqual(project.files(), ["App/Main.storyboard/Login/tiny_portrait.png"])
    try project.run("verify", "App").expect(0)
    try project.write(storyboard(title: "a2"), to: "App/Base.lproj/Main.storyboard")
    try project.run("verify", "App").expect(1)
  }

  func testBadDocumentsAreNamedAndTheOthersStillRun() throws {
    let project = try TestProject()
    try project.write(storyboard(title: "a"), to: "App/Good.storyboard")
    try project.write("<document>\n<objects>", to: "App/Cut.xib")
    try project.write(#"<document targetRuntime="MacOSX.Cocoa"/>"#, to: "App/Mac.xib")
    try project.write(
      InterfaceSamples.storyboard(InterfaceSamples.scene("a", segues: ["embed a"])), to: "App/Loop.storyboard")
    try project.write(
      InterfaceSamples.storyboard(InterfaceSamples.scene("a", segues: ["show b"])), to: "App/Lost.storyboard")
    try project.run("record", "App")
      .expect(2, saying: "App/Cut.xib:2", "App/Mac.xib:1", "App/Loop.storyboard:2", "App/Lost.storyboard:2")
    XCTAssertEqual(project.files(), ["App/Good.storyboard/Login/tiny_portrait.png"])
  }
}
