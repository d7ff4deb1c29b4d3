import SnapModel
import UIKit
import XCTest

/// Shows lists on a screen of 375 by 667 points at 2x, with no safe area.
class ListTestCase: XCTestCase {
  override func setUp() { start(locale: "en") }

  func start(locale: String) {
    let screen = Screen(size: Size(width: 375, height: 667), scale: 2)
    RenderSession.current = RenderSession(environment: Environment(screen: screen, locale: locale))
  }

  @MainActor func show(_ view: UIView) -> UIWindow {
    let window = UIWindow(frame: UIScreen.main.bounds)
    window.isHidden = false
    view.frame = window.bounds
    window.addSubview(view)
    window.settleLayout()
    return window
  }
}
