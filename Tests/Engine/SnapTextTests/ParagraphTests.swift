import SnapModel
import SnapText
import XCTest

final class ParagraphTests: XCTestCase {
  private func columns(_ text: String, _ change: (inout ParagraphStyle) -> Void) -> [Int] {
    layout(text, monospaced(change), in: TextBox(width: 60)).glyphPositions.map { Int(($0 / 6).rounded()) }
  }

  func testAlignment() {
    XCTAssertEqual(columns("ab") { $0.alignment = .natural }, [0, 1])
    XCTAssertEqual(columns("ab") { $0.alignment = .center }, [4, 5])
    XCTAssertEqual(columns("ab") { $0.alignment = .right }, [8, 9])
    XCTAssertEqual(columns("ab") { $0.isRightToLeft = true }, [8, 9])
    XCTAssertEqual(columns("a b cdefghij k") { $0.alignment = .justified }.prefix(3), [0, 9, 0])
  }

  func testIndentsAndTabs() {
    let indented = columns("abc def g") { ($0.firstLineIndent, $0.headIndent, $0.tailIndent) = (12, 6, -12) }
    XCTAssertEqual(indented, [2, 3, 4, 1, 2, 3, 5])
    XCTAssertEqual(columns("a\tb") { $0.tabInterval = 24 }, [0, 4])
    XCTAssertEqual(columns("a\tbc") { $0.tabStops = [.init(location: 48, alignment: .right)] }, [0, 6, 7])
  }

  func testVerticalSpacing() {
    func height(_ change: (inout ParagraphStyle) -> Void) -> Double {
      layout("a\u{2028}b\nc", monospaced(change)).size.height
    }
    XCTAssertEqual(height { $0.lineSpacing = 4 }, 3 * 11.64 + 8, accuracy: 1e-9)
    XCTAssertEqual(height { ($0.spacingAfter, $0.spacingBefore) = (4, 1) }, 3 * 11.64 + 5, accuracy: 1e-9)
    XCTAssertEqual(height { $0.lineHeightMultiple = 2 }, 6 * 11.64, accuracy: 1e-9)
    XCTAssertEqual(height { $0.minimumLineHeight = 20 }, 60, accuracy: 1e-9)
    XCTAssertEqual(height { $0.maximumLineHeight = 10 }, 30, accuracy: 1e-9)
  }

  func testTrackingAndAttachmentsTakeRoom() {
    var spaced = monospaced()
    spaced.tracking = 2
    XCTAssertEqual(layout("abc", spaced).size.width, 24, accuracy: 1e-9)
    var attached = monospaced()
    attached.attachment = Rect(x: 0, y: -5, width: 30, height: 25)
    XCTAssertEqual(layout("a\u{FFFC}", attached).size.width, 36, accuracy: 1e-9)
    XCTAssertEqual(layout("a\u{FFFC}", attached).size.height, 25, accuracy: 1e-9)
  }

  func testShrinkingStopsAtTheLargestSizeThatFits() {
    let text = layout("abcdefghij", monospaced { $0.lineBreakMode = .truncateTail }).text
    let fitted = TextLayout(text, in: TextBox(width: 46, maximumLines: 1), minimumScale: 0.5)
    XCTAssertEqual(fitted.text.fonts[0].spec.size, 7.5, accuracy: 1e-9)
    XCTAssertFalse(fitted.isTruncated)
    let floored = TextLayout(text, in: TextBox(width: 24, maximumLines: 1), minimumScale: 0.8)
    XCTAssertEqual(floored.text.fonts[0].spec.size, 8, accuracy: 1e-9)
    XCTAssertEqual(floored.strings, ["abcd…"])
  }

  func testTighteningComesBeforeTruncation() {
    let tight = monospaced { ($0.lineBreakMode, $0.tightensBeforeTruncating) = (.truncateTail, true) }
    XCTAssertEqual(layout("abcdefghij", tight, in: TextBox(width: 58, maximumLines: 1)).strings, ["abcdefghij"])
    XCTAssertEqual(layout("abcdefghij", tight, in: TextBox(width: 55, maximumLines: 1)).strings, ["abcdefgh…"])
  }

  func testAnUnderlineByWordSkipsSpaces() {
    var paint = TextPaint(color: .black)
    paint.underline = TextPaint.Rule(color: .black)
    paint.underline?.skipsBlanks = true
    guard case .stroke(let path, _, _) = layout("ab c", monospaced()).items(paint: paint).last else { return XCTFail() }
    let ends = path.elements.compactMap { if case .line(let end) = $0 { end.x.rounded() } else { nil } }
    XCTAssertEqual(ends, [12, 24])
  }
}
