import UIKit
import XCTest

/// Snapshot helpers describe a device by overriding a window's properties, and render it with no call for layout.
final class OwnWindowTests: XCTestCase {
  private final class DeviceWindow: UIWindow {
    override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(top: 47, left: 0, bottom: 34, right: 0) }
    override var traitCollection: UITraitCollection { UITraitCollection(userInterfaceStyle: .dark) }
  }

  @MainActor func testItsSafeAreaAndTraitsReachItsViews() async {
    _ = Stage()
    let (window, controller) = (DeviceWindow(frame: CGRect(x: 0, y: 0, width: 200, height: 400)), UIViewController())
    window.rootViewController = controller
    window.isHidden = false
    _ = UIGraphicsImageRenderer(bounds: window.bounds).image { window.layer.render(in: $0.cgContext) }
    XCTAssertEqual(controller.view.safeAreaInsets.top, 47)
    XCTAssertEqual(controller.traitCollection.userInterfaceStyle, .dark)
    XCTAssertEqual(controller.view.traitCollection.displayScale, 3)
  }

  @MainActor func testARowTakesNoTopMarginFromItsTable() async {
    let (stage, table, cell) = (
      Stage(), UITableView(frame: CGRect(x: 0, y: 100, width: 200, height: 300)), UITableViewCell()
    )
    (table.layoutMargins, cell.preservesSuperviewLayoutMargins) = (
      UIEdgeInsets(top: 55, left: 30, bottom: 0, right: 0), true
    )
    table.addSubview(cell)
    stage.show(table)
    XCTAssertEqual([cell.layoutMargins.top, cell.layoutMargins.left], [11, 30])
  }

  @MainActor func testAnAttributedTitleKeepsItsAlignmentAndFollowsTheTextSize() async {
    let (stage, style) = (Stage(), NSMutableParagraphStyle())
    style.alignment = .center
    var configuration = UIButton.Configuration.plain()
    configuration.attributedTitle = AttributedString(
      "One\nTwo more",
      attributes: AttributeContainer([.paragraphStyle: style, .font: UIFont.preferredFont(forTextStyle: .body)]))
    let button = UIButton(configuration: configuration)
    button.traitOverrides.preferredContentSizeCategory = .extraExtraExtraLarge
    button.frame = CGRect(x: 0, y: 100, width: 300, height: 100)
    stage.show(button)
    XCTAssertEqual(button.titleLabel?.textAlignment, .center)
    XCTAssertEqual(button.titleLabel?.font.pointSize, 23)
  }

  @MainActor func testAnAppCanObserveItsTypedNotifications() async {
    var count = 0
    let center = NotificationCenter()
    let token = center.addObserver(of: UIApplication.shared, for: .willEnterForeground) { _ in count += 1 }
    center.post(UIApplication.WillEnterForegroundMessage(), subject: UIApplication.shared)
    center.removeObserver(token)
    XCTAssertEqual(count, 1)
  }
}
