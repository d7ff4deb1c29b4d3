import SnapImage
import SnapModel
import SnapRaster
import UIKit
import XCTest

/// Each test draws with a look that no system has, so a figure that a view keeps to itself shows.
final class SystemLookTests: XCTestCase {
  private let classic = SystemLook.ios18

  @MainActor private func using<Result>(_ look: SystemLook, _ body: () throws -> Result) rethrows -> Result {
    try SystemLook.substitute.withValue(look, operation: body)
  }

  private func altered<Part>(_ part: Part, _ change: (inout Part) -> Void) -> Part {
    var part = part
    change(&part)
    return part
  }

  @MainActor private func picture(of view: UIView) throws -> Bitmap {
    let size = Size(width: view.bounds.width, height: view.bounds.height)
    return try Renderer().render(DisplayList(size: size, scale: 1, items: view.displayItems()))
  }

  @MainActor func testAColourThatWasKeptFollowsEachLook() async throws {
    func swatch(_ color: UIColor) throws -> Bitmap {
      let view = UIView(frame: CGRect(x: 0, y: 0, width: 1, height: 1))
      view.backgroundColor = color
      return try picture(of: view)
    }
    _ = Stage()
    let kept = UIColor.systemBlue
    let (red, blue) = (try swatch(.red), try swatch(kept))
    XCTAssertNotEqual(blue, red)
    try using(SystemLook(palette: altered(classic.palette) { $0.systemBlue = .red })) {
      XCTAssertEqual(try swatch(kept), red)
      XCTAssertEqual(UIView().tintColor.cgColor, UIColor.red.cgColor)
      XCTAssertEqual(UIColor.builtIn["systemBlue"]?.cgColor, UIColor.red.cgColor)
    }
    XCTAssertEqual(try swatch(kept), blue)
  }

  @MainActor func testABarsHairlineFollowsTheLook() async {
    let appearance = UIBarAppearance()
    XCTAssertEqual(appearance.shadowColor?.cgColor.alpha, 0.3)
    using(SystemLook(bar: altered(classic.bar) { $0.hairline = .clear })) {
      XCTAssertEqual(appearance.shadowColor?.cgColor.alpha, 0)
    }
  }

  @MainActor func testBarHeightsMoveTheContentsSafeArea() async {
    let navigationBar = altered(classic.navigationBar) { $0.heights.phone = 54 }
    let tabBar = altered(classic.tabBar) { $0.heights.phone = 62 }
    using(SystemLook(navigationBar: navigationBar, tabBar: tabBar)) {
      let (stage, content, tabs) = (Stage(), UIViewController(), UITabBarController())
      tabs.viewControllers = [UINavigationController(rootViewController: content)]
      stage.show(tabs)
      XCTAssertEqual(content.view.safeAreaInsets, UIEdgeInsets(top: 44 + 54, left: 0, bottom: 34 + 62, right: 0))
    }
  }

  @MainActor func testControlSizesFollowTheLook() async {
    _ = Stage()
    XCTAssertEqual(UISwitch().frame.size, CGSize(width: 51, height: 31))
    XCTAssertEqual(UIStepper().frame.size, CGSize(width: 94, height: 32))
    let look = SystemLook(
      searchBar: altered(classic.searchBar) { $0.height = 64 },
      toggle: altered(classic.toggle) { $0.size = CGSize(width: 63, height: 28) },
      slider: altered(classic.slider) { ($0.height, $0.alignmentInsets) = (34, .zero) },
      stepper: altered(classic.stepper) { $0.size.width = 100 },
      wheels: altered(classic.wheels) { $0.size.height = 200 })
    using(look) {
      XCTAssertEqual(UISwitch().frame.size, CGSize(width: 63, height: 28))
      XCTAssertEqual(UISwitch().intrinsicContentSize, CGSize(width: 61, height: 28))
      XCTAssertEqual(UIStepper().frame.width, 100)
      XCTAssertEqual(UISlider().intrinsicContentSize.height, 34)
      XCTAssertEqual(UISearchBar().intrinsicContentSize.height, 64)
      XCTAssertEqual(UIPickerView().frame.height, 200)
    }
  }

  @MainActor func testASquareRadiusFillsAControlsCorner() async throws {
    func cornerOfButton() throws -> UInt32 {
      let button = UIButton(configuration: .filled())
      button.frame = CGRect(x: 0, y: 0, width: 60, height: 40)
      return try picture(of: button)[0, 0]
    }
    _ = Stage()
    XCTAssertEqual(try cornerOfButton(), 0)
    XCTAssertEqual(try picture(of: UIStepper())[0, 0], 0)
    let look = SystemLook(
      stepper: altered(classic.stepper) { $0.radius = 0 },
      configuredButton: altered(classic.configuredButton) { $0.medium.radius = 0 })
    try using(look) {
      XCTAssertNotEqual(try cornerOfButton(), 0)
      XCTAssertNotEqual(try picture(of: UIStepper())[0, 0], 0)
    }
  }

  @MainActor func testMarginsFollowTheLook() async {
    let margins = altered(classic.margins) { ($0.view.left, $0.rootView.narrow) = (11, 24) }
    using(SystemLook(margins: margins)) {
      let (stage, controller) = (Stage(), UIViewController())
      stage.show(controller)
      XCTAssertEqual(controller.view.layoutMargins.left, 24)
      XCTAssertEqual(UIView().layoutMargins.left, 11)
    }
  }

  @MainActor func testAListsRowsAndCardsFollowTheLook() async throws {
    final class OneRow: UITableViewController {
      override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
      override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell(style: .default, reuseIdentifier: nil)
      }
    }
    let list = altered(classic.list) { ($0.rowHeight, $0.cardRadius, $0.sideMargin.narrow) = (52, 26, 30) }
    try using(SystemLook(list: list)) {
      let (stage, controller) = (Stage(), OneRow(style: .insetGrouped))
      stage.show(controller)
      let cell = try XCTUnwrap(controller.tableView.visibleCells.first)
      XCTAssertEqual(cell.frame.size, CGSize(width: 375 - 60, height: 52))
      XCTAssertEqual(cell.layer.cornerRadius, 26)
    }
  }

  @MainActor func testSheetsAndAlertsFollowTheLook() async {
    let look = SystemLook(
      alert: altered(classic.alert) { $0.width = 320 },
      sheet: altered(classic.sheet) { ($0.topGap, $0.radius) = (0, 38) })
    using(look) {
      let (stage, root, sheet) = (Stage(), UIViewController(), UIViewController())
      stage.show(root)
      root.present(sheet, animated: false)
      stage.settle()
      XCTAssertEqual(stage.frame(of: sheet.view).minY, 44)
      XCTAssertEqual(sheet.view.superview?.layer.cornerRadius, 38)
      sheet.present(UIAlertController(title: "Title", message: nil, preferredStyle: .alert), animated: false)
      stage.settle()
      XCTAssertEqual(stage.frame(ofText: "Title").width, 320 - 2 * 16)
    }
  }

  func testASystemChangesOnlyTheScreensThatItLists() {
    let screens = altered(classic.screens) { $0.changes = ["phone": [.portrait: .init(keyboardHeight: 300)]] }
    let landscape = altered(Screen.standard) { $0.orientation = .landscape }
    XCTAssertEqual(screens.screen(.standard, ofDevice: "phone"), altered(Screen.standard) { $0.keyboardHeight = 300 })
    XCTAssertEqual(screens.screen(landscape, ofDevice: "phone"), landscape)
    XCTAssertEqual(screens.screen(.standard, ofDevice: "other"), .standard)
  }
}
