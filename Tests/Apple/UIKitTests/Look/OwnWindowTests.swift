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
}
