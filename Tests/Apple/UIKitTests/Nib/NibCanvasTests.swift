import SnapModel
import TestSupport
import UIKit
import XCTest

final class NibCanvasTests: XCTestCase {
  @MainActor private func project(
    _ objects: String, after trailer: String = "", files: [String: String] = [:],
    environment: Environment = Environment(screen: .standard)
  ) throws -> NibProject {
    let xib = ["Base.lproj/Card.xib": InterfaceSamples.xib(objects, after: trailer)]
    let project = try NibProject(files.merging(xib) { $1 }, environment: environment)
    try project.show("root", of: "Base.lproj/Card.xib")
    return project
  }

  @MainActor func testConstraintsPlaceAViewAndItsSavedFrameDoesNot() async throws {
    let box = """
      <view id="box" \(XML.solved)>\(XML.frame(1, 2, 3, 4))<constraints>\
      <constraint firstAttribute="width" secondItem="box" secondAttribute="height" multiplier="3:2" id="ratio"/>\
      </constraints></view>
      """
    let constraints =
      XML.pin("box", "leading", #"constant="20" symbolic="YES""#) + XML.pin("box", "centerY")
      + XML.pin("box", "height", #"multiplier="0.4""#)
    let project = try project(XML.root(box, "<constraints>\(constraints)</constraints>"))
    XCTAssertEqual(try project.view("box").frame, CGRect(x: 20, y: 30, width: 60, height: 40))
    XCTAssertEqual(project.reports, [])
  }

  @MainActor func testAnEffectViewTakesItsSizeFromItsContent() async throws {
    let edges = ["top", "left", "bottom", "right"].map { XML.pin("box", $0).replacing("root", with: "content") }
    let effect = """
      <visualEffectView id="effect" \(XML.solved)>\(XML.frame(0, 0, 90, 90))<view key="contentView" id="content">\
      \(XML.frame(0, 0, 90, 90))<subviews><view id="box" \(XML.solved) placeholderIntrinsicWidth="30" \
      placeholderIntrinsicHeight="10"/></subviews><constraints>\(edges.joined())</constraints></view></visualEffectView>
      """
    let pins = XML.pin("effect", "top") + XML.pin("effect", "left")
    let project = try project(XML.root(effect, "<constraints>\(pins)</constraints>"))
    XCTAssertEqual(try project.view("effect").frame, CGRect(x: 0, y: 0, width: 30, height: 10))
  }

  @MainActor func testADesignableLabelStillWraps() async throws {
    let label = #"<label id="a" \#(XML.solved) numberOfLines="0" text="\#(String(repeating: "word ", count: 20))"/>"#
    let pins = ["top", "left", "right"].map { XML.pin("a", $0) }.joined()
    let saved = """
      <designables><designable name="a"><size key="intrinsicContentSize" width="820" height="20.5"/></designable>\
      </designables>
      """
    let project = try project(XML.root(label, "<constraints>\(pins)</constraints>"), after: saved)
    XCTAssertGreaterThan(try project.view("a").frame.height, 80)
  }

  @MainActor func testVariationsFollowTheSizeClass() async throws {
    let views = """
      <label id="a" \(XML.solved) text="A"><variation key="heightClass=compact" numberOfLines="3"/></label>\
      <view id="b" \(XML.solved)/>
      """
    let rest = """
      <constraints>\(XML.pin("a", "top", #"constant="30""#, body: #"<variation key="heightClass=compact" constant="5"/>"#))\
      \(XML.pin("b", "top"))</constraints>\
      <variation key="heightClass=compact"><mask key="subviews"><exclude reference="b"/></mask></variation>
      """
    for (sizeClass, top, lines, count) in [(Screen.SizeClass.regular, 30.0, 1, 2), (.compact, 5, 3, 1)] {
      var screen = Screen.standard
      screen.verticalSizeClass = sizeClass
      let project = try project(XML.root(views, rest), environment: Environment(screen: screen))
      let label = try project.view("a", as: UILabel.self)
      XCTAssertEqual(label.frame.minY, CGFloat(top))
      XCTAssertEqual(label.numberOfLines, lines)
      XCTAssertEqual(label.superview?.subviews.count, count)
      XCTAssertEqual(project.reports, [])
    }
  }

  @MainActor func testSavedSizesAndColoursStandInForCodeAndAssets() async throws {
    let views = """
      <view id="a" \(XML.solved) placeholderIntrinsicWidth="30" placeholderIntrinsicHeight="10"/>\
      <view id="b" \(XML.solved) customClass="Gauge"><color key="backgroundColor" name="Brand"/></view>\
      <imageView id="c" \(XML.solved) image="logo"/>
      """
    let saved = """
      <designables><designable name="b"><size key="intrinsicContentSize" width="44" height="22"/></designable>\
      </designables><resources><image name="logo" width="25" height="15"/>\
      <namedColor name="Brand"><color red="1" green="0" blue="0" alpha="1"/></namedColor></resources>
      """
    let pins = ["a", "b", "c"].map { XML.pin($0, "top") + XML.pin($0, "left") }.joined()
    let project = try project(XML.root(views, "<constraints>\(pins)</constraints>"), after: saved)
    XCTAssertEqual(try project.view("a").frame.size, CGSize(width: 30, height: 10))
    XCTAssertEqual(try project.view("b").frame.size, CGSize(width: 44, height: 22))
    XCTAssertEqual(try project.view("b").backgroundColor?.cgColor.components, [1, 0, 0, 1])
    XCTAssertEqual(try project.view("c").frame.size, CGSize(width: 25, height: 15))
  }

  @MainActor func testWhatIsNotAppliedIsReportedWithItsLine() async throws {
    let views = """
      <label id="a" opaque="NO" userLabel="Title" sparkle="YES"/>
      <label id="b" numberOfLines="1e99"/>
      <view id="c"><userDefinedRuntimeAttributes>\
      <userDefinedRuntimeAttribute type="number" keyPath="layer.cornerRadius"><integer key="value" value="6"/>\
      </userDefinedRuntimeAttribute>
      <userDefinedRuntimeAttribute type="string" keyPath="theme" value="dark"/></userDefinedRuntimeAttributes></view>
      """
    let project = try project(XML.root(views))
    XCTAssertEqual(project.reports, ["ignored-property 2", "ignored-property 3", "ignored-property 5"])
    XCTAssertEqual(project.session.diagnostics.first?.message, #"sparkle="YES" on <label> is not applied"#)
    XCTAssertEqual(try project.view("c").layer.cornerRadius, 6)
  }

  @MainActor func testTextIsTranslatedByObjectID() async throws {
    let views = #"<label id="a" text="Hello"/><button id="b"><state key="normal" title="Save"/></button>"#
    let strings = ["it.lproj/Card.strings": #""a.text" = "Ciao";"#]
    func texts(_ locale: String) throws -> [String?] {
      let project = try project(
        XML.root(views), files: strings, environment: Environment(screen: .standard, locale: locale))
      let title = try project.view("b", as: UIButton.self).currentTitle
      return [try project.view("a", as: UILabel.self).text, title] + project.reports
    }
    XCTAssertEqual(try texts("en"), ["Hello", "Save"])
    XCTAssertEqual(try texts("it"), ["Ciao", "Save", "missing-translation 2"])
    XCTAssertEqual(try texts("en-XA").first??.hasPrefix("Ĥéļļö"), true)
  }

  @MainActor func testAttributedTextAndControlValues() async throws {
    let views = """
      <label id="a"><attributedString key="attributedText"><fragment content="Big "><attributes>\
      <font key="NSFont" metaFont="system" size="30"/></attributes></fragment><fragment content="small">\
      <attributes><font key="NSFont" metaFont="system"/></attributes></fragment>\
      </attributedString></label><slider id="b" value="40" minValue="10" maxValue="50"/>\
      <segmentedControl id="c" selectedSegmentIndex="1"><segments><segment title="x"/><segment title="y"/></segments>\
      </segmentedControl>
      """
    let project = try project(XML.root(views))
    let text = try project.view("a", as: UILabel.self).attributedText
    XCTAssertEqual(text?.string, "Big small")
    XCTAssertEqual((text?.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)?.pointSize, 30)
    XCTAssertEqual(try project.view("b", as: UISlider.self).value, 40)
    XCTAssertEqual(try project.view("c", as: UISegmentedControl.self).selectedSegmentIndex, 1)
  }

  @MainActor func testViewsAreFoundByOutletLabelOrID() async throws {
    let views = #"<label id="a" userLabel="Heading"/><view id="b" userLabel="Line"/><view id="c" userLabel="Line"/>"#
    let project = try project(XML.root(views, XML.outlets(["titleLabel": "a"])))
    XCTAssertEqual(try ["titleLabel", "Heading", "a"].map { try project.view($0).snapshotID }, ["a", "a", "a"])
    XCTAssertThrowsError(try project.context.view(named: "Line", at: nil)) { XCTAssertTrue("\($0)".hasSuffix("b, c")) }
    XCTAssertThrowsError(try project.context.view(named: "titleLable", at: nil)) {
      XCTAssertTrue("\($0)".hasSuffix("did you mean 'titleLabel'?"))
    }
  }
}
