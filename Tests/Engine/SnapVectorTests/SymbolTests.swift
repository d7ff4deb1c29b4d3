import Foundation
import SnapModel
import TestSupport
import XCTest

@testable import SnapVector

final class SymbolTests: XCTestCase {
  private let red = Color(red: 1, green: 0, blue: 0)

  private func system(_ name: String, weight: Int = 4, scale: SymbolVariant.Scale = .medium) throws -> SymbolDrawing {
    try SystemSymbol(named: name, variant: SymbolVariant(weight: weight, scale: scale)).drawing()
  }

  private func custom(_ drawings: String, scale: String = "M", style: String = "") throws -> SymbolSet {
    try SymbolSet(VectorSamples.symbol(drawings, scale: scale, style: style), file: "art")
  }

  private func bar(_ id: String, width: Int) -> String { "<g id='\(id)'><path d='M10 20h\(width)v-100H10z'/></g>" }

  func testEveryNameInTheTableHasInk() throws {
    for name in SymbolNames.icons.keys {
      XCTAssertGreaterThan(try Drawn(system(name), scale: 1).inkedArea, 5, name)
    }
    XCTAssertEqual(SymbolSizes.all.keys.filter { !SystemSymbol(named: $0, variant: SymbolVariant()).hasIcon }, [])
  }

  func testSizesAndBaselinesAreApples() throws {
    let measured: [(String, Double, Double, Double)] = [
      ("plus.circle.fill", 20, 19, 3.5), ("chevron.forward", 12.5, 16.5, 2), ("calendar", 21, 17.5, 2.5),
      ("ellipsis", 18.5, 5.5, -3.5), ("square.and.arrow.up", 19, 22, 3.5), ("checkmark.square", 19.5, 17.5, 2.5),
    ]
    for (name, width, height, descent) in measured {
      XCTAssertEqual(try system(name).size, Size(width: width, height: height), name)
      XCTAssertEqual(try system(name).descent, descent, accuracy: 0.3, name)
    }
    XCTAssertEqual(try system("circle", scale: .large).size.width, 25.6, accuracy: 0.01)
  }

  func testVariantsDifferAndHeavierWeightsHaveMoreInk() throws {
    let endings = [
      "", ".fill", ".circle", ".circle.fill", ".square", ".square.fill", ".slash", ".slash.fill", ".badge",
      ".badge.plus",
    ]
    for figure in ["heart", "hammer"] {
      XCTAssertEqual(Set(try endings.map { try Drawn(system(figure + $0)).bitmap.digest }).count, endings.count)
    }
    let areas = try (1...9).map { try Drawn(system("plus", weight: $0)).inkedArea }
    XCTAssertEqual(areas, areas.sorted())
    XCTAssertGreaterThan(areas[8], 3 * areas[0])
  }

  func testAFigureIsCutOutOfItsEnclosureUnlessItHasAColour() throws {
    let symbol = try system("plus.circle.fill")
    XCTAssertEqual(try Drawn(symbol)[40, 38], [0, 0, 0, 0])
    let colored = try Drawn(symbol, colors: [red, .black])
    XCTAssertEqual([colored[40, 38], colored[26, 24]], [[255, 0, 0, 255], [0, 0, 0, 255]])
  }

  func testANameWithNoMatchHasNoIconAndOpensNoFile() throws {
    let nowhere = IconFolder(path: "/nowhere")
    for name in ["", ".", "unheard.of.circle", "../svg/star", "fill"] {
      let symbol = SystemSymbol(named: name, variant: SymbolVariant(), icons: nowhere)
      XCTAssertFalse(symbol.hasIcon)
      XCTAssertEqual(try symbol.drawing().size, Size(width: 20, height: 19))
    }
    XCTAssertEqual(
      failure { try SystemSymbol(named: "star", variant: SymbolVariant(), icons: nowhere).drawing() },
      "symbols need /nowhere/star.svg, which cannot be read; on Debian, run 'apt-get install bootstrap-icons'")
  }

  func testTheFingerprintFollowsTheIcons() throws {
    let folder = try ScratchFolder()
    try FileManager.default.copyItem(atPath: IconFolder.system.path, toPath: folder["svg"].path)
    let copy = IconFolder(path: folder["svg"].path)
    XCTAssertEqual(try copy.fingerprint(), try IconFolder.system.fingerprint())
    try folder.write(VectorSamples.svg(""), to: "svg/star-fill.svg")
    XCTAssertNotEqual(try copy.fingerprint(), try IconFolder.system.fingerprint())
  }

  func testACustomSymbolIsSizedByItsGuides() throws {
    let set = try custom(bar("Regular-M", width: 100))
    let symbol = set.drawing(SymbolVariant())
    XCTAssertEqual(symbol.size.width, 120 * 0.17, accuracy: 0.001)
    XCTAssertEqual(symbol.size.height, 17 + 2.1, accuracy: 0.001)
    XCTAssertEqual(symbol.descent, 20 * 0.17 + 1.05, accuracy: 0.001)
    XCTAssertEqual(try Drawn(symbol, scale: 1).inkedArea, 17 * 17, accuracy: 0.5)
    XCTAssertEqual(set.drawing(SymbolVariant(scale: .large)).size.width, 120 * 0.17 * 1.29, accuracy: 0.001)
    XCTAssertEqual(set.omissions, [])
  }

  func testACustomSymbolsWeightsAreChosenOrInterpolated() throws {
    func widths(_ set: SymbolSet) -> [Int] {
      [1, 4, 6, 9].map { Int((set.drawing(SymbolVariant(weight: $0, scale: .small)).size.width / 0.17).rounded()) }
    }
    let regular = bar("Regular-S", width: 100)
    XCTAssertEqual(widths(try custom(regular + bar("Black-S", width: 150), scale: "S")), [120, 120, 140, 170])
    let unlike = "<g id='Black-S'><path d='M10 0h150v-9z'/></g>"
    XCTAssertEqual(widths(try custom(regular + unlike, scale: "S")), [120, 120, 120, 170])
  }

  func testACustomSymbolsLayersHaveLevelsAndMayErase() throws {
    let set = try custom(
      """
      <g id="Regular-M"><path class="monochrome-0 hierarchical-0:secondary wire" d="M10 0h100v-70H10z"/>
      <path class="monochrome-1 wire" d="M40 0h40v-70H40z"/></g>
      """, style: ".wire { fill: none; stroke: black } .monochrome-1 { opacity: 0; -sfsymbols-clear-behind: true }")
    XCTAssertEqual(
      try Drawn(set.drawing(SymbolVariant()), colors: [.black, red], scale: 1).row(7), ".?rrrr?......?rrrr?..")
  }

  func testAnSVGThatIsNoTemplateIsRefused() {
    XCTAssertEqual(
      failure { try custom("") }, "art: not a symbol's template: it has no drawing with an id such as 'Regular-M'")
    XCTAssertEqual(
      failure { try custom(bar("Bold-L", width: 9)) }, "art:9: 'Bold-L' needs the guides 'Baseline-L' and 'Capline-L'")
  }
}
