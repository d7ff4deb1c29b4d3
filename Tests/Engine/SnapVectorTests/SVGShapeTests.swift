import Foundation
import XCTest

final class SVGShapeTests: XCTestCase {
  func testBasicShapesHaveTheirAreas() throws {
    let areas: [(String, Double)] = [
      (#"<rect x="1" y="1" width="5" height="4"/>"#, 20), (#"<rect width="10" height="8" rx="2"/>"#, 64 + 4 * .pi),
      (#"<rect width="10" height="8" rx="50" ry="2"/>"#, 40 + 10 * .pi), (#"<circle cx="5" cy="5" r="4"/>"#, 16 * .pi),
      (#"<ellipse cx="5" cy="5" rx="4" ry="2"/>"#, 8 * .pi), (#"<polygon points="0,0 10,0 0,10"/>"#, 50),
      (#"<polyline points="0,5 4,5 8,5" stroke="red" stroke-width="2"/>"#, 16),
      (#"<line x1="1" x2="9" y1="5" y2="5" stroke="red"/>"#, 8), (#"<rect width="-3" height="4"/>"#, 0),
    ]
    for (shape, area) in areas { XCTAssertEqual(try svg(shape).inkedArea, area, accuracy: 0.3, shape) }
  }

  func testEverySpellingOfAPathDrawsTheSame() throws {
    let spellings = [
      ["M1 1L9 1L9 6L1 6Z", "m1,1 8,0 0,5-8,0z", "M1 1H9V6H1", "M1e0+1h.8e1v50e-1h-8.z"],
      ["M0 5C0 0 5 0 5 5C5 10 10 10 10 5", "M0 5c0-5 5-5 5 0s5 5 5 0"], ["M0 5Q2 0 5 5Q8 10 10 5", "M0 5q2-5 5 0t5 0"],
      ["M1 5A4 4 0 0 1 9 5", "M1 5a4 4 0 018 0", "M1 5a1 1 0 0 1 8 0"], ["M1 1h3v3zM1 1v8h3z", "M1 1h3v3zv8h3z"],
    ]
    for group in spellings {
      let pictures = try group.map { try svg(#"<path d="\#($0)"/>"#) }
      XCTAssertGreaterThan(pictures[0].inkedArea, 10)
      for (picture, text) in zip(pictures, group) { XCTAssertEqual(picture.bitmap, pictures[0].bitmap, text) }
    }
  }

  func testArcFlagsChooseAmongFourArcs() throws {
    func arc(_ flags: String) throws -> Drawn {
      try svg(#"<path d="M10 20A10 10 0 \#(flags) 20 10"/>"#, root: #"width="30" height="30""#)
    }
    let sliver = 25 * Double.pi - 50
    for flags in ["0 0", "0 1"] { XCTAssertEqual(try arc(flags).inkedArea, sliver, accuracy: 0.5) }
    for flags in ["1 0", "1 1"] { XCTAssertEqual(try arc(flags).inkedArea, 100 * .pi - sliver, accuracy: 1) }
    XCTAssertEqual(try ["0 0", "0 1", "1 0", "1 1"].map { try arc($0)[13, 13][3] }, [0, 255, 0, 255])
  }

  func testAPathIsDrawnUpToItsFault() throws {
    let drawn = try svg(#"<path d="M0 0h4v10h-4z M6 0 L oops"/>"#)
    XCTAssertEqual(drawn.row(5), "kkkk......")
    XCTAssertEqual(drawn.omissions, ["damaged parts are left out"])
  }

  func testFillRules() throws {
    let path = #"d="M0 0h10v10h-10zM3 3h4v4h-4z""#
    XCTAssertEqual(try svg("<path \(path)/>").row(5), "kkkkkkkkkk")
    XCTAssertEqual(try svg("<path fill-rule='evenodd' \(path)/>").row(5), "kkk....kkk")
  }

  func testStrokes() throws {
    func line(_ attributes: String) throws -> String {
      try svg(#"<path d="M2 5H8" stroke="red" stroke-width="2" \#(attributes)/>"#).row(4)
    }
    XCTAssertEqual(try line(""), "..rrrrrr..")
    XCTAssertEqual(try line("stroke-linecap='square'"), ".rrrrrrrr.")
    XCTAssertEqual(try line("stroke-dasharray='2,1' stroke-dashoffset='1'"), "..r.rr.r..")
    let box = #"<rect x="2" y="2" width="6" height="6" fill="blue" stroke="red" stroke-width="2""#
    XCTAssertEqual(try svg(box + "/>").row(5), ".rrbbbbrr.")
    XCTAssertEqual(try svg(box + " paint-order='stroke'/>").row(5), ".rbbbbbbr.")
    XCTAssertEqual(try svg(box + " stroke-linejoin='bevel'/>").inkedArea, 62, accuracy: 0.1)
  }

  func testTransforms() throws {
    func bar(_ transform: String) throws -> Drawn { try svg(#"<rect width="2" height="10" \#(transform)/>"#) }
    XCTAssertEqual(try bar("transform='translate(1) scale(2, 1)'").row(5), ".kkkk.....")
    XCTAssertEqual(try bar("transform='matrix(-1 0 0 1 10 0)'").row(5), "........kk")
    XCTAssertEqual(try bar("transform='rotate(90 5 5)'").column(5), "kk........")
    XCTAssertEqual(try bar("style='transform: rotate(-90deg); transform-origin: center'").column(5), "........kk")
    XCTAssertEqual(try bar("transform='skewX(45)'").row(4), "....?k?...")
  }

  func testSizesAndUnits() throws {
    let sizes: [(String, [Int])] = [
      ("width='12px' height='6'", [12, 6]), ("viewBox='5 5 8 4'", [8, 4]), ("width='16' viewBox='0 0 8 4'", [16, 8]),
      ("width='100%' height='100%' viewBox='0 0 8 4'", [8, 4]), ("width='0.25in' height='9pt'", [24, 12]),
    ]
    for (root, size) in sizes {
      let bitmap = try svg("", root: root).bitmap
      XCTAssertEqual([bitmap.width, bitmap.height], size, root)
    }
    XCTAssertEqual(try svg(#"<rect x="20%" width="2em" height="1cm" font-size="2"/>"#).row(5), "..kkkk....")
  }

  func testViewBoxesAreFitted() throws {
    func row(_ aspect: String) throws -> String {
      let root = "width='10' height='4' viewBox='1 0 2 2' preserveAspectRatio='\(aspect)'"
      return try svg(#"<rect x="1" width="1" height="2"/>"#, root: root).row(2)
    }
    XCTAssertEqual(try row("xMidYMid"), "...kk.....")
    XCTAssertEqual(try row("xMaxYMin meet"), "......kk..")
    XCTAssertEqual(try row("none"), "kkkkk.....")
    XCTAssertEqual(try row("xMinYMin slice"), "kkkkk.....")
    XCTAssertEqual(try svg(#"<svg x="2" width="3"><rect width="9" height="9"/></svg>"#).row(5), "..kkk.....")
  }

  func testUseAndSymbols() throws {
    let drawn = try svg(
      """
      <defs><rect id="bar" width="1" height="10"/></defs>
      <symbol id="box" viewBox="0 0 1 1"><rect width="5" height="1"/></symbol>
      <use xlink:href="#bar" fill="red"/><use href="#bar" x="1" transform="scale(2 1)" fill="blue"/>
      <use href="#box" x="6" width="3" height="3" fill="lime"/>
      """)
    XCTAssertEqual(drawn.row(1), "r.bb..ggg.")
    XCTAssertEqual(drawn.omissions, [])
  }

  func testIllustratorsDocumentTypeAndOtherEncodings() throws {
    let text = """
      <?xml version="1.0" encoding="iso-8859-1"?><!-- <créé> by a tool -->
      <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [ <!ENTITY st0 "fill:red;"> ]>
      <svg width="2" height="1"><switch><foreignObject requiredExtensions="x"/>
      <rect style="&st0;" width="1" height="1"/></switch><i:pgf xmlns:i="x"/></svg>
      """
    let plain = #"<svg width="2" height="1"><rect fill="red" width="1" height="1"/></svg>"#
    for data in [text.data(using: .isoLatin1), plain.data(using: .utf16)] {
      let drawn = try Drawn(XCTUnwrap(data), .svg)
      XCTAssertEqual(drawn.row(0), "r.")
      XCTAssertEqual(drawn.omissions, [])
    }
  }
}
