import TestSupport
import XCTest

final class InitTests: XCTestCase {
  func testItEndsWithWhatRecordingWillMake() throws {
    let project = try TestProject(settings: nil)
    let label = "<label id='l' text='Hello'><rect key='frame' x='0' y='99' width='99' height='30'/></label>"
    let storyboard = InterfaceSamples.storyboard(
      InterfaceSamples.scene("nav", "navigationController", segues: ["rootViewController home"]),
      InterfaceSamples.scene("home", body: "<view key='view' id='v'><subviews>\(label)</subviews></view>"),
      InterfaceSamples.scene("empty", body: "<view key='view' id='w'/>"))
    try project.write(storyboard, to: "My App/App/Main.storyboard")
    try project.write("<document>", to: "My App/App/Cut.xib")
    let outcome = try project.run("init", "My App").expect(
      0, saying: "Found 1 storyboard and 1 XIB", "2 snapshots, about 0.1 MB", "runs: 1 scene", "their file: 1 scene",
      "1 error to mend", "App/Cut.xib:1")
    XCTAssertTrue(outcome.lines.last?.hasPrefix("Next, run `cd 'My App' && tempura-snap record`") == true)
    XCTAssertEqual(
      project.files(in: "My App"), [".gitignore", "App/Cut.xib", "App/Main.storyboard", "tempura-snap.yaml"])
    try project.run("record", in: "My App").expect(2, saying: "2 recorded")
  }

  private func systems(of files: [String: String]) throws -> String? {
    let project = try TestProject(settings: nil)
    for (file, text) in files { try project.write(text, to: file) }
    try project.run("init").expect(0)
    try project.run("list").expect(0)
    return try project.text("tempura-snap.yaml").firstMatch(of: /systems: \[(.*)\]/).map { String($0.1) }
  }

  func testSystemsSuitAnXcodeProject() throws {
    func files(xcode: Int, target: String, adding settings: String = "") -> [String: String] {
      let text = """
        { rootObject = P; objects = {
          P = { isa = PBXProject; targets = (T); attributes = { LastUpgradeCheck = \(xcode); }; };
          T = { isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application";
            buildConfigurationList = L; };
          L = { isa = XCConfigurationList; buildConfigurations = (D); };
          D = { isa = XCBuildConfiguration; name = Debug;
            buildSettings = { IPHONEOS_DEPLOYMENT_TARGET = \(target); \(settings) }; };
        }; }
        """
      return ["App.xcodeproj/project.pbxproj": text]
    }
    XCTAssertEqual(try systems(of: files(xcode: 1620, target: "15.0")), "ios18")
    XCTAssertEqual(try systems(of: files(xcode: 2600, target: "15.0")), "ios18, ios26")
    XCTAssertEqual(try systems(of: files(xcode: 2600, target: "26.0")), "ios26")
    let pinned = files(xcode: 1620, target: "15.0").merging([".xcode-version": "26.1\n"]) { $1 }
    XCTAssertEqual(try systems(of: pinned), "ios18, ios26")
    // It has a value of each kind, since the whole list is written again with its settings filled in.
    let list = """
      <plist><dict><key>UIDesignRequiresCompatibility</key><true/><key>Others</key><array>
      <string>$(PRODUCT_NAME)</string><integer>1</integer><real>0.5</real><data>AA==</data>
      <date>2026-01-01T00:00:00Z</date><dict><key>Empty</key><array/></dict></array></dict></plist>
      """
    let classic = files(xcode: 2600, target: "15.0", adding: "INFOPLIST_FILE = Info.plist;")
    XCTAssertEqual(try systems(of: classic.merging(["Info.plist": list]) { $1 }), "ios18")
  }

  func testSystemsSuitAnXcodeGenProject() throws {
    let targets = "targets: {App: {type: application, platform: iOS}}\n"
    XCTAssertEqual(try systems(of: ["project.yml": targets]), "ios18")
    XCTAssertEqual(try systems(of: ["project.yml": targets + "options: {xcodeVersion: '26.0'}"]), "ios18, ios26")
    XCTAssertEqual(try systems(of: ["project.yml": targets + "options: {deploymentTarget: {iOS: '26.0'}}"]), "ios26")
    XCTAssertNil(try systems(of: [:]))
  }
}
