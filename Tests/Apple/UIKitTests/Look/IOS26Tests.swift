import SnapModel
import SnapRaster
import UIKit
import XCTest

final class IOS26Tests: XCTestCase {
  /// The red channel of a point on the screen.
  @MainActor private func level(_ x: Int, _ y: Int, on stage: Stage) throws -> Int {
    stage.settle()
    let list = DisplayList(size: Size(stage.window.bounds.size), scale: 1, items: stage.window.displayItems())
    return Int(try Renderer().render(list)[x, y] & 0xFF)
  }

  @MainActor private func glassLevel(over white: CGFloat, in appearance: Appearance) throws -> Int {
    let stage = Stage(appearance: appearance, system: .ios26)
    let view = UIVisualEffectView(effect: UIGlassEffect())
    view.frame = CGRect(x: 30, y: 100, width: 300, height: 48)
    stage.window.backgroundColor = UIColor(white: white / 255, alpha: 1)
    stage.show(view)
    return try level(180, 124, on: stage)
  }

  @MainActor func testGlassHasASimulatorsColours() async throws {
    XCTAssertEqual(try glassLevel(over: 255, in: .light), 253, accuracy: 1)
    XCTAssertEqual(try glassLevel(over: 39, in: .dark), 28, accuracy: 1)
  }

  /// Black has a contrast of 4.5 on a grey of 118, and so has white.
  @MainActor func testTheLabelColourIsLegibleOnGlassOverAnything() async throws {
    XCTAssertGreaterThan(try glassLevel(over: 0, in: .light), 118)
    XCTAssertLessThan(try glassLevel(over: 255, in: .dark), 118)
  }

  @MainActor func testContentFadesUnderABarOnlyOnceItHasScrolled() async throws {
    let (stage, page, scroll) = (Stage(system: .ios26), UIViewController(), UIScrollView())
    let stripe = UIView(frame: CGRect(x: 0, y: -200, width: 50, height: 2000))
    (page.view, scroll.backgroundColor, stripe.backgroundColor) = (scroll, .white, .black)
    scroll.contentSize = CGSize(width: 50, height: 1800)
    scroll.addSubview(stripe)
    stage.show(UINavigationController(rootViewController: page))
    XCTAssertEqual(try level(10, 20, on: stage), 0)
    scroll.contentOffset.y = 300
    let levels = try [20, 90, 130].map { try level(10, $0, on: stage) }
    XCTAssertTrue(levels[0] > 200 && levels[1] > 0 && levels[1] < levels[0] && levels[2] == 0, "\(levels)")
  }

  @MainActor func testAConcentricCornerFollowsItsContainer() async throws {
    let stage = Stage(system: .ios26)
    let (card, inner) = (UIView(frame: CGRect(x: 0, y: 0, width: 200, height: 300)), UIView())
    (card.cornerConfiguration, card.backgroundColor) = (.corners(radius: 40), .white)
    (inner.frame, inner.backgroundColor) = (CGRect(x: 10, y: 10, width: 180, height: 100), .black)
    card.addSubview(inner)
    stage.show(card)
    inner.cornerConfiguration = .corners(radius: .containerConcentric(minimum: 2))
    XCTAssertEqual([UIRectCorner.topLeft, .bottomRight].map(inner.effectiveRadius), [30, 2])
    XCTAssertEqual(try [level(15, 15, on: stage), level(15, 105, on: stage)], [255, 0])
    inner.cornerConfiguration = .uniformCorners(radius: .containerConcentric())
    XCTAssertEqual(try level(15, 105, on: stage), 255)
    inner.cornerConfiguration = .capsule()
    inner.frame.size.height = 60
    XCTAssertEqual(inner.layer.cornerRadius, 30)
  }

  /// As in a simulator's picture.
  @MainActor func testARowWithListContentIs53HighAndHasAnInsetSeparator() async throws {
    final class Rows: UITableViewController {
      override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
      override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        var content = cell.defaultContentConfiguration()
        content.text = "Row"
        cell.contentConfiguration = content
        return cell
      }
    }
    let (stage, rows) = (Stage(system: .ios26), Rows())
    stage.show(rows)
    XCTAssertEqual(rows.tableView.visibleCells.map(\.frame.height), [53, 53])
    XCTAssertEqual(try [5, 200, 370].map { try level($0, 44 + 52, on: stage) }, [255, 231, 255])
  }

  @MainActor func testASheetBelowItsFullHeightFloats() async {
    let (stage, root, sheet) = (Stage(system: .ios26), UIViewController(), UIViewController())
    stage.show(root)
    root.present(sheet, animated: false)
    stage.settle()
    XCTAssertEqual(stage.frame(of: sheet.view), CGRect(x: 0, y: 44, width: 375, height: 768))
    sheet.sheetPresentationController?.detents = [.medium()]
    stage.settle()
    let frame = stage.frame(of: sheet.view)
    XCTAssertEqual([frame.minX, frame.maxX], [8, 367])
    XCTAssertEqual(frame.maxY, 804, accuracy: 0.34)
  }

  @MainActor func testAnActionSheetHasCancelOnlyWhenItPointsAtNothing() async {
    for hasSource in [false, true] {
      let (stage, root) = (Stage(system: .ios26), UIViewController())
      stage.show(root)
      let sheet = UIAlertController(title: "Title", message: nil, preferredStyle: .actionSheet)
      sheet.addAction(UIAlertAction(title: "Cancel", style: .cancel))
      sheet.addAction(UIAlertAction(title: "Delete", style: .destructive))
      sheet.popoverPresentationController?.sourceView = hasSource ? root.view : nil
      sheet.popoverPresentationController?.sourceRect = CGRect(x: 100, y: 100, width: 40, height: 40)
      root.present(sheet, animated: false)
      stage.settle()
      XCTAssertEqual(stage.texts, hasSource ? ["Title", "Delete"] : ["Title", "Delete", "Cancel"])
      XCTAssertEqual(stage.frame(ofText: "Delete").height, 48)
      XCTAssertEqual(stage.frame(ofText: "Delete").minY < 300, hasSource)
    }
  }
}
