import Foundation
import SnapImage
import XCTest

final class SVGPaintTests: XCTestCase {
  private func page(_ attributes: String) -> String { #"<rect width="10" height="10" \#(attributes)/>"# }

  func testColours() throws {
    let colors: [(String, [Int])] = [
      ("#f80", [255, 136, 0, 255]), ("#FF000080", [255, 0, 0, 128]), ("RebeccaPurple", [102, 51, 153, 255]),
      ("rgb(10, 20, 30)", [10, 20, 30, 255]), ("rgba(100%, 0%, 0%, .2)", [255, 0, 0, 51]),
      ("rgb(0 0 255 / 50%)", [0, 0, 255, 128]), ("hsl(210, 50%, 40%)", [51, 102, 153, 255]),
      ("color(display-p3 0.9175 0.2003 0.1386)", [255, 0, 0, 255]), ("none", [0, 0, 0, 0]),
      ("currentColor", [0, 0, 0, 255]), ("url(#gone) blue", [0, 0, 255, 255]),
    ]
    for (color, expected) in colors { assertNear(try svg(page("fill='\(color)'"))[5, 5], expected) }
    XCTAssertEqual(try svg("<g fill='currentColor' color='red'>\(page("color='blue'"))</g>").row(0), "bbbbbbbbbb")
  }

  func testTheCascade() throws {
    let drawn = try svg(
      """
      <style><![CDATA[ /* a { */ #id { fill: blue } .a, .other { fill: red } rect { fill: lime }
        g > .child, g .deep.er { fill: white } .loud { fill: black !important } .gone { display: none } ]]></style>
      <rect width="1" height="1" fill="red"/><rect x="1" width="1" height="1" class="b a"/>
      <rect x="2" width="1" height="1" class="a" id="id"/><rect x="3" width="1" height="1" class="a" style="fill:#00f"/>
      <rect x="4" width="1" height="1" class="loud" style="fill:red"/><rect x="5" width="1" height="1" class="gone"/>
      <g fill="red"><rect x="6" width="1" height="1" class="child"/><rect x="9" width="1" height="1" style="fill:inherit"/>
      <a><rect x="7" width="1" height="1" class="child"/><rect x="8" width="1" height="1" class="er deep"/></a></g>
      """)
    XCTAssertEqual(drawn.row(0), "grbbk.wgwr")
    XCTAssertEqual(drawn.omissions, [])
  }

  func testOpacityFadesAGroupAsOneAndBlendModesMix() throws {
    assertNear(try svg("<g opacity='.5'>\(page("fill='red'"))\(page("fill='blue'"))</g>")[5, 5], [0, 0, 255, 128])
    assertNear(try svg("<g fill-opacity='.5'>\(page(""))\(page(""))</g>")[5, 5], [0, 0, 0, 191])
    let blended = page("fill='cyan' style='mix-blend-mode:multiply'")
    assertNear(try svg(page("fill='yellow'") + blended)[5, 5], [0, 255, 0, 255])
    assertNear(
      try svg(page("fill='yellow'") + "<g style='isolation:isolate'>\(blended)</g>")[5, 5], [0, 255, 255, 255])
  }

  func testGradients() throws {
    func gradient(_ kind: String, _ attributes: String) throws -> Drawn {
      try svg(
        """
        <linearGradient id="stops"><stop/><stop offset="100%" style="stop-color:white"/></linearGradient>
        <\(kind)Gradient id="g" href="#stops" \(attributes)/>\(page("fill='url(#g)'"))
        """)
    }
    assertNear(try gradient("linear", "")[2, 9], [64, 64, 64, 255])
    assertNear(try gradient("linear", "gradientTransform='rotate(90)'")[9, 2], [64])
    assertNear(try gradient("linear", "gradientUnits='userSpaceOnUse' x1='2' x2='4'")[2, 0], [64])
    assertNear(
      try ["pad", "reflect", "repeat"].map { try gradient("linear", "x2='.2' spreadMethod='\($0)'")[2, 0][0] },
      [255, 191, 64])
    assertNear(try gradient("radial", "cx='.05' cy='.05' r='1'")[3, 4], [128])
    assertNear(try gradient("radial", "cy='.55' fx='.25'")[2, 5], [0])
  }

  func testClips() throws {
    func clipped(_ clip: String) throws -> String {
      try svg("<clipPath id='c' \(clip)</clipPath>" + page("clip-path='url(#c)'")).row(5)
    }
    XCTAssertEqual(try clipped("><rect x='1' width='3' height='9' fill='none'/>"), ".kkk......")
    XCTAssertEqual(try clipped("><rect width='1' height='9'/><path d='M8 0h1v9H8z'/>"), "k.......k.")
    XCTAssertEqual(try clipped("><path clip-rule='evenodd' d='M0 0h9v9H0zM2 2h5v5H2z'/>"), "kk.....kk.")
    XCTAssertEqual(try clipped("clipPathUnits='objectBoundingBox'><rect x='.5' width='.2' height='1'/>"), ".....kk...")
    XCTAssertEqual(try clipped("transform='translate(2)'><rect width='1' height='9'/>"), "..k.......")
    XCTAssertEqual(try clipped(">"), "..........")
  }

  func testMasks() throws {
    func masked(_ attributes: String, _ fill: String) throws -> Drawn {
      try svg("<mask id='m' \(attributes)>\(page("fill='\(fill)'"))</mask>" + page("mask='url(#m)'"))
    }
    XCTAssertEqual(try ["white", "black", "lime"].map { try masked("", $0)[5, 5][3] }, [255, 0, 182])
    XCTAssertEqual(try masked("style='mask-type:alpha'", "black")[5, 5][3], 255)
    XCTAssertEqual(try masked("x='.2' width='30%'", "white").row(5), "..kkk.....")
    XCTAssertEqual(try masked("maskUnits='userSpaceOnUse' x='6' width='2'", "white").row(5), "......kk..")
  }

  func testPatternsRepeatWithoutSeams() throws {
    func tiled(_ pattern: String) throws -> Drawn {
      try svg("<pattern id='p' \(pattern)</pattern>" + page("fill='url(#p)'"))
    }
    let units = "patternUnits='userSpaceOnUse'"
    XCTAssertEqual(try tiled("\(units) x='1' width='3' height='3'><rect width='1' height='9'/>").row(5), ".k..k..k..")
    XCTAssertEqual(
      try tiled("width='.5' height='1' patternContentUnits='objectBoundingBox'><rect width='.2' height='1'/>").row(5),
      "kk...kk...")
    XCTAssertEqual(
      try tiled("width='.4' height='.4' viewBox='0 0 2 2'><rect width='1' height='2'/>").row(5), "kk..kk..kk")
    XCTAssertEqual(
      try tiled("\(units) width='2.5' height='2.5'><rect width='2.5' height='2.5'/>").inkedArea, 100, accuracy: 0.1)
    let stroked = "<pattern id='p' \(units) width='2' height='9'><rect width='1' height='9'/></pattern>"
    XCTAssertEqual(try svg(stroked + "<path d='M2 5h6' stroke-width='2' stroke='url(#p)'/>").row(5), "..k.k.k...")
  }

  func testEmbeddedImages() throws {
    let file = Data(PNGFile(encoding: Bitmap(width: 2, height: 1, pixels: [0xFF00_00FF, 0xFFFF_0000])).bytes)
    let link = "href='data:image/png;base64,\(file.base64EncodedString(options: .lineLength64Characters))'"
    XCTAssertEqual(try svg("<image x='3' \(link)/>").row(0), "...rb.....")
    XCTAssertEqual(try svg("<image width='6' height='1' \(link)/>").row(0), "..rb......")
  }

  func testWhatIsLeftOutIsNamedAndTheRestIsDrawn() throws {
    let omissions = [
      "<text>Hi</text>": "text is left out", page("fill='none' filter='url(#f)'"): "filters are left out",
      "<path d='M0 0h1' marker-end='url(#m)'/>": "markers are left out",
      "<foreignObject/>": "the element 'foreignObject' is left out",
      "<style>a:hover { fill: red }</style>": "the CSS rule 'a:hover' is ignored",
      "<g fill='var(--ink)'/>": "the fill 'var(--ink)' is ignored",
      "<use href='#no'/>": "the reference '#no' leads nowhere",
      "<g id='g'><use href='#g'/></g>": "an element that refers to itself is left out",
      "<image href='data:image/gif;base64,R0lG'/>": "embedded images other than PNG and JPEG are left out",
    ]
    for (body, clause) in omissions {
      let drawn = try svg(body + "<rect width='2' height='10'/>")
      XCTAssertEqual(drawn.omissions, [clause])
      XCTAssertEqual(drawn.row(5), "kk........")
    }
  }
}
