import Foundation
import TestSupport
import XCTest

final class PDFDrawingTests: XCTestCase {
  private let page = "0 0 10 10 re f"
  private let group = "/Group << /S /Transparency /CS /DeviceGray >>"

  func testPathsAndFillRules() throws {
    XCTAssertEqual(try pdf("0 0 m 10 0 l 10 3 l 0 3 l h f").column(5), ".......kkk")
    XCTAssertEqual(try pdf("0 0 10 10 re 3 3 4 4 re f").row(5), "kkkkkkkkkk")
    XCTAssertEqual(try pdf("0 0 10 10 re 3 3 4 4 re f*").row(5), "kkk....kkk")
    // The area under a cubic with both handles 10 high is 0.6 of its box.
    XCTAssertEqual(try pdf("0 0 m 0 10 10 10 10 0 c f").inkedArea, 60, accuracy: 0.3)
    XCTAssertEqual(try pdf("0 0 m 5 9 10 0 v f").bitmap, try pdf("0 0 m 0 0 5 9 10 0 c f").bitmap)
    XCTAssertEqual(try pdf("0 0 m 5 9 10 0 y f").bitmap, try pdf("0 0 m 5 9 10 0 10 0 c f").bitmap)
  }

  func testStrokesAndDashes() throws {
    XCTAssertEqual(try pdf("0 0 1 rg 1 0 0 RG 2 w 2 2 6 6 re B").row(5), ".rrbbbbrr.")
    XCTAssertEqual(try pdf("2 w 2 J 2 5 m 8 5 l S").row(5), ".kkkkkkkk.")
    XCTAssertEqual(try pdf("2 w [2 1] 1 d 2 5 m 8 5 l S").row(5), "..k.kk.k..")
    XCTAssertEqual(try pdf("2 w 2 j 2 2 6 6 re S").inkedArea, 46, accuracy: 0.1)
    XCTAssertEqual(try pdf("4 0 0 1 0 0 cm 1 0 m 1 10 l S").row(5), "..kkkk....")
    XCTAssertEqual(try pdf("0 w 0 5.5 m 10 5.5 l S").inkedArea, 10.0 / 3, accuracy: 0.1)
  }

  func testClipsAndTransformsEndWithTheirState() throws {
    let content = "q 1 0 0 1 1 0 cm 0 0 5 10 re W n 2 0 9 10 re W n 1 0 0 rg \(page) Q 8 0 1 10 re f"
    XCTAssertEqual(try pdf(content).row(5), "...rrr..k.")
    XCTAssertEqual(try pdf("0 0 10 10 re 3 3 4 4 re W* n \(page)").row(5), "kkk....kkk")
  }

  func testBoxesAndRotation() throws {
    func drawn(_ entries: String) throws -> Drawn { try Drawn(VectorSamples.pdf("0 0 2 1 re f", page: entries), .pdf) }
    XCTAssertEqual(try drawn("/MediaBox [-1 0 3 2]").row(1), ".kk.")
    XCTAssertEqual(try drawn("/MediaBox [0 0 9 9] /CropBox [4 1 1 0]").row(0), "k..")
    XCTAssertEqual(try drawn("/MediaBox [0 0 3 2] /UserUnit 2").row(3), "kkkk..")
    XCTAssertEqual(try drawn("/MediaBox [0 0 3 2] /Rotate 90").column(0), "kk.")
    XCTAssertEqual(try drawn("/MediaBox [0 0 3 2] /Rotate 180").row(0), ".kk")
    XCTAssertEqual(try drawn("/MediaBox [0 0 3 2] /Rotate -90").column(1), ".kk")
  }

  func testAPageInheritsAndHasSeveralStreams() throws {
    let objects = ["<< /Pages 2 0 R >>", "<< /Kids [3 0 R] /MediaBox [0 0 3 1] >>", "<< /Contents [4 0 R 5 0 R] >>"]
    let file = VectorSamples.pdf(objects: objects.map { Data($0.utf8) } + [stream("", "1 0 1"), stream("", "1 re f")])
    XCTAssertEqual(try Drawn(file, .pdf).row(0), ".k.")
  }

  func testFormsAndOpacity() throws {
    let resources = "/XObject << /F 5 0 R >> /ExtGState << /Half << /ca 0.5 >> >>"
    XCTAssertEqual(
      try pdf("1 0 0 rg /F Do", resources, form("-9 0 99 10 re f", "/Matrix [.3 0 0 1 2 0]")).row(5), "..rrr.....")
    assertNear(try pdf("/Half gs /F Do", resources, form("\(page) \(page)"))[5, 5], [0, 0, 0, 191])
    assertNear(try pdf("/Half gs /F Do", resources, form("\(page) \(page)", group))[5, 5], [0, 0, 0, 128])
  }

  func testBlendModesStopAtAnIsolatedGroup() throws {
    let resources = "/XObject << /F 5 0 R >> /ExtGState << /M << /BM /Multiply >> >>"
    func drawn(isolated: Bool) throws -> [Int] {
      let inner = form("/M gs 0 1 1 rg \(page)", "/Group << /S /Transparency /I \(isolated) >>")
      return try pdf("1 1 0 rg \(page) /F Do", resources, inner)[5, 5]
    }
    XCTAssertEqual(try drawn(isolated: false), [0, 255, 0, 255])
    XCTAssertEqual(try drawn(isolated: true), [0, 255, 255, 255])
  }

  func testSoftMasks() throws {
    func masked(_ entries: String) throws -> String {
      let resources = "/ExtGState << /M << /SMask << /G 5 0 R \(entries) >> >> /N << /SMask /None >> >>"
      let content = "/M gs 1 0 0 1 1 0 cm -1 0 9 10 re f /N gs 1 0 0 rg 8 0 1 10 re f"
      return try pdf(content, resources, form("0 0 2 10 re f 1 g 2 0 2 10 re f", group)).row(5)
    }
    XCTAssertEqual(try masked("/S /Alpha"), "kkkk.....r")
    XCTAssertEqual(try masked("/S /Luminosity"), "..kk.....r")
    XCTAssertEqual(try masked("/S /Luminosity /BC [1]"), "..kkkkkkkr")
    XCTAssertEqual(try masked("/S /Alpha /TR << /FunctionType 2 /Domain [0 1] /C0 [1] /C1 [0] /N 1 >>"), "....kkkkkr")
  }

  func testTilingPatterns() throws {
    func tiled(_ color: String, paintType: Int) throws -> String {
      let entries = "/PatternType 1 /PaintType \(paintType) /BBox [0 0 1 5] /XStep 3 /YStep 5 /Matrix [1 0 0 1 1 0]"
      let resources = "/Pattern << /P 5 0 R >> /ColorSpace << /C [/Pattern /DeviceRGB] >>"
      return try pdf("2 0 0 2 0 0 cm /C cs \(color) /P scn \(page)", resources, stream(entries, "1 0 0 rg \(page)"))
        .row(5)
    }
    XCTAssertEqual(try tiled("", paintType: 1), ".r..r..r..")
    XCTAssertEqual(try tiled("0 0 1", paintType: 2), ".b..b..b..")
  }

  func testHiddenLayersStayHidden() throws {
    let file = VectorSamples.pdf(
      "/OC /Off BDC /Span BMC \(page) EMC \(page) EMC 0 0 1 10 re f", resources: "/Properties << /Off 5 0 R >>",
      catalog: "/OCProperties << /D << /OFF [5 0 R] >> >>", objects: [Data("<< /Type /OCG >>".utf8)])
    XCTAssertEqual(try Drawn(file, .pdf).row(5), "k.........")
  }

  func testType3GlyphsAreDrawnAndOtherTextIsReported() throws {
    let font = """
      /Font << /T << /Subtype /Type3 /FontMatrix [.1 0 0 .1 0 0] /FirstChar 97 /Widths [20] /CharProcs << /a 5 0 R >>
      /Encoding << /Differences [97 /a] >> >> /H << /Subtype /Type1 /BaseFont /Helvetica >> >>
      """
    let glyph = stream("", "20 0 0 0 10 10 d1 0 g \(page)")
    let drawn = try pdf("1 0 0 rg BT /T 1 Tf 1 0 Td [(a\\141) -3000 <61>] TJ /H 1 Tf 3 Tr (unseen) Tj ET", font, glyph)
    XCTAssertEqual(drawn.row(9), ".r.r....r.")
    XCTAssertEqual(drawn.omissions, [])
    let partial = try pdf("BT /H 9 Tf (Hi) Tj ET 0 0 2 10 re f", font, glyph)
    XCTAssertEqual(partial.row(5), "kk........")
    XCTAssertEqual(partial.omissions, ["text is left out"])
  }

  func testFilters() throws {
    let text = Array("0 0 2 10 re f".utf8)
    let hex = deflated(text).map { String(format: "%02x", $0) }.joined()
    let differences = zip(text, [0] + text).map { $0 &- $1 }
    let streams: [(String, [UInt8])] = [
      ("/Filter /FlateDecode", deflated(text)), ("/Filter [/ASCIIHexDecode /FlateDecode]", Array((hex + ">").utf8)),
      ("/Filter /RunLengthDecode", [12] + text + [128]),
      ("/Filter /FlateDecode /DecodeParms << /Predictor 11 /Columns 13 >>", deflated([1] + differences)),
    ]
    for (entries, bytes) in streams {
      let object = VectorSamples.stream("/Subtype /Form " + entries, bytes: bytes)
      XCTAssertEqual(try pdf("/F Do", "/XObject << /F 5 0 R >>", object).row(5), "kk........", entries)
    }
  }

  func testAWrongCrossReferenceTableIsMended() throws {
    let text = String(decoding: VectorSamples.pdf("0 0 2 10 re f"), as: UTF8.self)
    XCTAssertEqual(
      try Drawn(Data(text.replacing("\n1 0 obj", with: "\n% more\n1 0 obj").utf8), .pdf).row(5), "kk........")
  }
}
