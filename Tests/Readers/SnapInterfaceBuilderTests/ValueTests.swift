import SnapInterfaceBuilder
import SnapModel
import XCTest

final class ValueTests: XCTestCase {
  private func element(_ xml: String) throws -> InterfaceElement {
    try XCTUnwrap(parse(Samples.xib(xml)).graph.topLevelObjects.first)
  }

  private func bytes(_ attributes: String) throws -> [Int] {
    guard case .fixed(let color) = InterfaceColor(try element("<color \(attributes)/>")) else { return [] }
    return [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
  }

  func testColourSpaces() throws {
    // The Mac's crayons Maraschino and Blueberry are Generic RGB's red and blue: #FF2600 and #0433FF.
    XCTAssertEqual(try bytes(#"red="1" green="0" blue="0" colorSpace="calibratedRGB""#), [255, 38, 0])
    XCTAssertEqual(try bytes(#"red="0" green="0" blue="1" colorSpace="calibratedRGB""#), [4, 51, 255])
    // CSS Color 4 gives sRGB's red in Display P3 as 0.9175, 0.2003, 0.1386.
    XCTAssertEqual(try bytes(#"red="0.9175" green="0.2003" blue="0.1386" customColorSpace="displayP3""#), [255, 0, 0])
    XCTAssertEqual(try bytes(#"white="0.2" colorSpace="calibratedWhite""#), [51, 51, 51])
    XCTAssertEqual(InterfaceColor(try element(#"<color systemColor="labelColor"/>"#)), .system("label", saved: nil))
    XCTAssertEqual(InterfaceColor(try element(#"<color name="Brand"/>"#)), .named("Brand"))
  }

  func testFonts() throws {
    let fonts: [(String, InterfaceFont)] = [
      (#"<fontDescription type="system" weight="light" pointSize="9"/>"#, .system(size: 9, weight: "light")),
      (#"<fontDescription type="system" size="button"/>"#, .system(size: 18, weight: "regular")),
      (#"<fontDescription name="Menlo-Bold" pointSize="12"/>"#, .named("Menlo-Bold", size: 12)),
      (#"<fontDescription style="UICTFontTextStyleBody"/>"#, .textStyle("UICTFontTextStyleBody")),
      (#"<font metaFont="systemBold"/>"#, .system(size: 13, weight: "bold")),
    ]
    for (xml, font) in fonts { XCTAssertEqual(InterfaceFont(try element(xml)), font) }
  }

  func testMultipliersAndText() throws {
    XCTAssertEqual(try element(#"<constraint multiplier="3:4"/>"#).multiplier, 0.75)
    XCTAssertEqual(try element(#"<constraint multiplier="1/2"/>"#).multiplier, 0.5)
    XCTAssertEqual(try element("<string base64-UTF8=\"YES\">\nSGk\n</string>").stringValue, "Hi")
    XCTAssertEqual(try element("<string>a &lt;\nb</string>").stringValue, "a <\nb")
  }

  func testTheMostSpecificVariationWins() throws {
    let view = try element(
      """
      <view id="v"><subviews><view id="a"/></subviews>
      <variation key="heightClass=regular-widthClass=regular"><mask key="subviews"><exclude reference="a"/></mask></variation>
      <variation key="heightClass=regular"><mask key="subviews"><include reference="a"/></mask></variation>
      <variation key="default"><mask key="subviews"><exclude reference="a"/></mask></variation></view>
      """)
    func count(_ width: Screen.SizeClass, _ height: Screen.SizeClass) -> Int {
      VariationTraits(width: width, height: height, idiom: .phone).installed("subviews", of: view).count
    }
    XCTAssertEqual([count(.compact, .compact), count(.compact, .regular), count(.regular, .regular)], [0, 1, 0])
  }
}
