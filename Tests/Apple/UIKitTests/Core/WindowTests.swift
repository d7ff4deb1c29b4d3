import SnapModel
import UIKit
import XCTest

final class WindowTests: XCTestCase {
  private final class FullScreenController: UIViewController {
    var hides: Bool = true
    override var prefersStatusBarHidden: Bool { hides }
  }

  @MainActor private func window(_ color: UIColor, x: CGFloat, level: UIWindow.Level) -> UIWindow {
    let window = UIWindow(frame: CGRect(x: x, y: 0, width: 40, height: 40))
    (window.backgroundColor, window.windowLevel) = (color, level)
    return window
  }

  @MainActor func testWindowsAreDrawnByLevelThenInTheOrderThatTheyWereShown() async throws {
    let stage = Stage()
    stage.window.backgroundColor = .black
    let (alert, early) = (window(.red, x: 10, level: .alert), window(.green, x: 30, level: .normal))
    let (late, below) = (window(.blue, x: 60, level: .normal), window(.red, x: 110, level: .normal - 1))
    let neverShown = window(.red, x: 160, level: .alert)
    for window in [alert, early, late, below] { window.isHidden = false }
    func row() throws -> [UInt32] {
      stage.window.settleWindowsOnScreen()
      let picture = try Picture(of: stage.window)
      return [5, 40, 55, 65, 120, 170].map { picture[$0, 20] }
    }
    XCTAssertTrue(neverShown.isHidden)
    XCTAssertEqual(try row(), [Picture.black, Picture.red, Picture.green, Picture.blue, Picture.black, Picture.black])
    XCTAssertEqual(UIApplication.shared.windows, [below, stage.window, early, late, alert])
    alert.isHidden = true
    XCTAssertEqual(try row()[1], Picture.green)
  }

  @MainActor func testAnAlertInASecondKeyWindowCoversTheFirst() async throws {
    let stage = Stage(Stage.iPhone8)
    stage.window.backgroundColor = .red
    let (second, presenter) = (UIWindow(), UIViewController())
    second.rootViewController = presenter
    second.makeKeyAndVisible()
    presenter.present(UIAlertController(title: "Leave?", message: nil, preferredStyle: .alert), animated: false)
    stage.window.settleWindowsOnScreen()
    let picture = try Picture(of: stage.window)
    XCTAssertLessThan(picture[5, 5] & 0xFF, 0xE0, "dimmed")
    XCTAssertEqual(picture[5, 5] >> 8, 0xFF_0000, "and still red")
    XCTAssertGreaterThan(picture[70, 333] >> 8 & 0xFF, 0x80, "the alert's light plate")
  }

  @MainActor func testAHiddenStatusBarGivesUpItsRoomUnlessThereIsANotch() async {
    for (screen, hidden, shown) in [(Stage.iPhone8, 0, 20), (Stage.iPad, 0, 24), (Stage.iPhoneX, 44, 44)] {
      let (stage, controller) = (Stage(screen), FullScreenController())
      stage.show(controller)
      XCTAssertEqual(controller.view.safeAreaInsets.top, CGFloat(hidden))
      controller.hides = false
      controller.setNeedsStatusBarAppearanceUpdate()
      stage.settle()
      XCTAssertEqual(controller.view.safeAreaInsets.top, CGFloat(shown))
    }
  }

  @MainActor func testANavigationControllerAsksItsTopControllerAboutTheStatusBar() async {
    let (stage, page) = (Stage(Stage.iPhone8), FullScreenController())
    let stack = UINavigationController(rootViewController: page)
    stage.show(stack)
    XCTAssertEqual(stage.frame(of: stack.navigationBar).minY, 0)
  }

  @MainActor func testInfoPlistCanTakeTheStatusBarAwayFromControllers() async throws {
    for (flag, top) in [("true", 0), ("false", 20)] {
      let list = "<plist><dict><key>UIViewControllerBasedStatusBarAppearance</key><\(flag)/></dict></plist>"
      let project = try NibProject(["Info.plist": list], environment: Environment(screen: Stage.iPhone8))
      let controller = FullScreenController()
      project.show(controller)
      XCTAssertEqual(controller.view.safeAreaInsets.top, CGFloat(top))
    }
  }
}
