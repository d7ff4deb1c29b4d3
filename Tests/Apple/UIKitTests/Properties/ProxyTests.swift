import SnapModel
import UIKit
import XCTest

/// Whatever is set on an appearance proxy is applied or reported.
final class ProxyTests: XCTestCase {
  private final class Badge: UIView {
    var count: Int = 0
  }

  @MainActor private var reports: [String] {
    AppearanceProxies.reportWhatWasNotApplied()
    return RenderSession.current.diagnostics.map(\.message)
  }

  @MainActor func testTextAndControlsTakeWhatTheirProxiesWereGiven() async {
    let stage = Stage()
    let divider = UIImage.square(4)
    UILabel.appearance().textAlignment = .right
    UILabel.appearance().shadowColor = .green
    UITextField.appearance().defaultTextAttributes = [.foregroundColor: UIColor.red, .kern: 3]
    UIButton.appearance().titleEdgeInsets.left = 9
    UIStepper.appearance().wraps = true
    UISegmentedControl.appearance().setDividerImage(
      divider, forLeftSegmentState: .normal, rightSegmentState: .normal, barMetrics: .default)
    let (label, field, button, stepper) = (UILabel(), UITextField(), UIButton(), UIStepper())
    let segments = UISegmentedControl(items: ["A", "B"])
    segments.frame = CGRect(x: 0, y: 0, width: 100, height: 32)
    for view in [label, field, button, stepper, segments] { stage.show(view) }
    XCTAssertEqual(label.textAlignment, .right)
    XCTAssertEqual([label.shadowColor, field.textColor], [.green, .red])
    XCTAssertEqual(field.defaultTextAttributes[.kern] as? Int, 3)
    XCTAssertEqual(button.titleEdgeInsets.left, 9)
    XCTAssertTrue(stepper.wraps)
    XCTAssertEqual(try Picture(of: segments)[50, 16], Picture.red)
    XCTAssertEqual(reports, [])
  }

  @MainActor func testBarsTakeWhatTheirProxiesWereGiven() async {
    let stage = Stage()
    let icon = UIImage.square(10)
    UITabBar.appearance().itemWidth = 70
    UISearchBar.appearance().setImage(icon, for: .search, state: .normal)
    UINavigationBar.appearance().layoutMargins = UIEdgeInsets(top: 0, left: 50, bottom: 0, right: 50)
    let (tabs, search, page) = (UITabBar(), UISearchBar(), UIViewController())
    page.navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Edit", style: .plain, target: nil, action: nil)
    stage.show(UINavigationController(rootViewController: page))
    for view in [tabs, search] { stage.show(view) }
    XCTAssertEqual(tabs.itemWidth, 70)
    XCTAssertTrue(search.image(for: .search, state: .normal) === icon)
    XCTAssertEqual(stage.frame(ofText: "Edit").minX, 50, accuracy: 1e-9)
    XCTAssertEqual(reports, [])
  }

  @MainActor func testWhatIsNotAppliedIsReportedByNameOnceAViewOfThatClassShows() async {
    let stage = Stage()
    Badge.appearance().count = 3
    UISwitch.appearance().layer.shadowRadius = 9
    stage.show(UIView())
    XCTAssertEqual(reports, [])
    for view in [Badge(), UISwitch()] { stage.show(view) }
    XCTAssertEqual(
      reports.sorted(),
      [
        "'count' is not applied through Badge.appearance()",
        "'layer.shadowRadius' is not applied through UISwitch.appearance()",
      ])
  }
}
