import SnapModel
import UIKit
import XCTest

final class ViewTests: XCTestCase {
  final class Recorder: UIViewController {
    var calls: [String] = []
    let badge = UIView()

    override func viewDidLoad() {
      calls.append("load")
      view.addSubview(badge)
      view.addSubview(UIView())
    }
    override func viewWillAppear(_ animated: Bool) { calls.append("willAppear") }
    override func viewIsAppearing(_ animated: Bool) { calls.append("isAppearing \(view.safeAreaInsets.top)") }
    override func viewWillLayoutSubviews() { calls.append("willLayout") }
    override func viewDidLayoutSubviews() { calls.append("didLayout") }
    override func viewDidAppear(_ animated: Bool) { calls.append("didAppear") }
    override func viewWillDisappear(_ animated: Bool) { calls.append("willDisappear") }
    override func viewDidDisappear(_ animated: Bool) { calls.append("didDisappear") }
  }

  final class GradientView: UIView {
    override class var layerClass: AnyClass { CAGradientLayer.self }
  }

  final class RestlessView: UIView {
    override func layoutSubviews() { superview?.setNeedsLayout() }
  }

  final class RestlessParent: UIView {
    override func layoutSubviews() { subviews.first?.setNeedsLayout() }
  }

  @MainActor func testAControllerHearsOfItsLifeInOrder() async {
    let bench = LayoutBench { Recorder() }
    bench.window.settleLayout()
    bench.window.tearDown()
    XCTAssertEqual(
      (bench.controller as? Recorder)?.calls,
      [
        "load", "willAppear", "isAppearing 50.0", "willLayout", "didLayout", "didAppear", "willDisappear",
        "didDisappear",
      ])
  }

  @MainActor func testIDsComeFromPropertiesOrElseFromPaths() async throws {
    let bench = LayoutBench { Recorder() }
    XCTAssertEqual(try bench.capture().map(\.id), ["view", "badge", "view/view[1]"])
  }

  @MainActor func testALazyPropertyGivesItsOwnNameAsAnID() async throws {
    final class Screen: UIViewController {
      lazy var banner = UIView()
      override func viewDidLoad() { view.addSubview(banner) }
    }
    XCTAssertEqual(try LayoutBench { Screen() }.capture().map(\.id), ["view", "banner"])
  }

  @MainActor func testViewsAndLayersAreMadeFromTheirTypes() async {
    let type: UIView.Type = GradientView.self
    let view = type.instantiate(frame: CGRect(x: 1, y: 2, width: 3, height: 4))
    XCTAssertTrue(view is GradientView)
    XCTAssertTrue(view.layer is CAGradientLayer)
    XCTAssertEqual(view.frame, CGRect(x: 1, y: 2, width: 3, height: 4))
  }

  @MainActor func testATransformChangesTheFrameButNotTheBounds() async {
    let view = UIView(frame: CGRect(x: 10, y: 10, width: 40, height: 20))
    view.transform = CGAffineTransform(scaleX: 2, y: 3)
    XCTAssertEqual(view.frame, CGRect(x: -10, y: -10, width: 80, height: 60))
    XCTAssertEqual(view.bounds.size, CGSize(width: 40, height: 20))
  }

  @MainActor func testAStyleOverrideReachesEveryViewInside() async {
    let bench = LayoutBench()
    let view = UIView()
    view.backgroundColor = .secondarySystemBackground
    bench.root.addSubview(view)
    XCTAssertEqual(view.layer.backgroundColor?.color, Color(hex: 0xF2F2F7))
    bench.controller.overrideUserInterfaceStyle = .dark
    XCTAssertEqual(view.layer.backgroundColor?.color, Color(hex: 0x1C1C1E))
  }

  @MainActor func testALayoutLoopIsReportedAndEnds() async {
    let bench = LayoutBench()
    let parent = RestlessParent()
    parent.addSubview(RestlessView())
    bench.root.addSubview(parent)
    bench.window.settleLayout()
    XCTAssertEqual(bench.session.diagnostics.map(\.code), [.layoutLoop])
  }

  @MainActor func testTheKeyboardPostsItsFrame() async {
    final class Heard: @unchecked Sendable { var frames: [CGRect?] = [] }
    let (bench, heard) = (LayoutBench(), Heard())
    let token = NotificationCenter.default.addObserver(
      forName: UIResponder.keyboardWillShowNotification, object: nil, queue: nil
    ) {
      let value = $0.userInfo?[UIResponder.keyboardFrameEndUserInfoKey]
      heard.frames = [value as? CGRect, (value as? NSValue)?.cgRectValue]
    }
    bench.window.showKeyboard(height: 300)
    NotificationCenter.default.removeObserver(token)
    XCTAssertEqual(heard.frames, Array(repeating: CGRect(x: 0, y: 500, width: 400, height: 300), count: 2))
  }

  // swift-format-ignore: NoPlaygroundLiterals
  @MainActor func testColoursConvertBetweenModels() async {
    var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    UIColor(red: 0.25, green: 0.5, blue: 0, alpha: 1).getHue(
      &hue, saturation: &saturation, brightness: &brightness, alpha: nil)
    XCTAssertEqual([hue, saturation, brightness], [0.25, 1, 0.5])
    XCTAssertEqual(
      UIColor(hue: 0.25, saturation: 1, brightness: 0.5, alpha: 1),
      #colorLiteral(red: 0.25, green: 0.5, blue: 0, alpha: 1))
  }
}
