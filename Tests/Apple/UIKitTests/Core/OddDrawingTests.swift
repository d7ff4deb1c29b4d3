import SnapModel
import UIKit
import XCTest

/// Where iOS draws what an app's author did not mean, so must a snapshot.
final class OddDrawingTests: XCTestCase {
  private final class Disc: UIView {
    override func draw(_ rect: CGRect) {
      UIColor.red.setFill()
      UIBezierPath(ovalIn: bounds).fill()
    }
  }

  private final class Window: UIView {
    override func draw(_ rect: CGRect) {
      UIColor.clear.setFill()
      UIRectFill(CGRect(x: 10, y: 10, width: 20, height: 20))
    }
  }

  private final class PlainSubclass: UIView {}

  private let box: CGRect = CGRect(x: 0, y: 0, width: 40, height: 40)

  @MainActor func testALabelsCornersAreSquareUnlessItClipsOrItsLayerHasTheColour() async throws {
    let (label, layered) = (UILabel(frame: box), UILabel(frame: box))
    (label.backgroundColor, layered.layer.backgroundColor) = (.red, UIColor.red.cgColor)
    (label.layer.cornerRadius, layered.layer.cornerRadius) = (15, 15)
    XCTAssertEqual(try Picture(of: label)[0, 0], Picture.red)
    label.clipsToBounds = true
    for view in [label, layered] {
      let picture = try Picture(of: view)
      XCTAssertEqual([picture[0, 0], picture[20, 0]], [Picture.clear, Picture.red])
    }
  }

  @MainActor func testAnOpaqueViewThatDrawsIsBlackWhereItHasNoBackground() async throws {
    let disc = Disc(frame: box)
    XCTAssertEqual(try [Picture(of: disc)[1, 1], Picture(of: disc)[20, 20]], [Picture.black, Picture.red])
    disc.isOpaque = false
    XCTAssertEqual(try Picture(of: disc)[1, 1], Picture.clear)
    (disc.isOpaque, disc.backgroundColor) = (true, .clear)
    XCTAssertEqual(try Picture(of: disc)[1, 1], Picture.clear)
    XCTAssertEqual(try Picture(of: PlainSubclass(frame: box))[1, 1], Picture.clear)
  }

  @MainActor func testDrawingCutsAHoleInTheBackgroundWhichIsBlackInAnOpaqueView() async throws {
    let view = Window(frame: box)
    view.backgroundColor = .red
    for (isOpaque, hole) in [(false, Picture.clear), (true, Picture.black)] {
      view.isOpaque = isOpaque
      let picture = try Picture(of: view)
      XCTAssertEqual([picture[2, 2], picture[20, 20]], [Picture.red, hole])
    }
  }

  @MainActor func testARadiusTooLargeForItsViewPinchesTheOutline() async throws {
    func ink(radius: CGFloat, at points: [(x: Int, y: Int)]) throws -> [UInt32] {
      let view = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 40))
      (view.backgroundColor, view.layer.cornerRadius) = (.red, radius)
      let picture = try Picture(of: view)
      return points.map { picture[$0.x, $0.y] }
    }
    // Arcs of 40 about (40, 40) and (40, 0) meet at x = 40 - √(40² - 20²), or 5.4.
    let points = [(3, 20), (8, 20), (96, 20), (91, 20), (50, 0)]
    XCTAssertEqual(try ink(radius: 20, at: points), points.map { _ in Picture.red })
    XCTAssertEqual(
      try ink(radius: 40, at: points), [Picture.clear, Picture.red, Picture.clear, Picture.red, Picture.red])
    XCTAssertEqual(try ink(radius: 999, at: [(50, 20)]), [Picture.clear])
  }

  @MainActor func testASegmentedControlRoundsItsBackground() async throws {
    let control = UISegmentedControl(items: ["A", "B"])
    (control.frame, control.backgroundColor) = (CGRect(x: 0, y: 0, width: 190, height: 32), .red)
    let picture = try Picture(of: control)
    XCTAssertEqual([picture[0, 0], picture[189, 31]], [Picture.clear, Picture.clear])
    XCTAssertEqual(picture[20, 0] >> 24, 0xFF)
  }

  @MainActor func testTheTintIsGreyBehindAnAlertUntilItIsDismissed() async {
    let (stage, presenter, button) = (Stage(), UIViewController(), UIButton(type: .system))
    button.setTitle("Send", for: .normal)
    presenter.view.addSubview(button)
    stage.show(presenter)
    func titleIsGrey() -> Bool {
      stage.settle()
      var (red, green, blue): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
      _ = button.titleLabel?.textColor.getRed(&red, green: &green, blue: &blue, alpha: nil)
      return red == green && green == blue
    }
    let alert = UIAlertController(title: "Discard?", message: nil, preferredStyle: .alert)
    presenter.present(alert, animated: true)
    XCTAssertTrue(titleIsGrey())
    XCTAssertEqual([button.tintAdjustmentMode, alert.view.tintAdjustmentMode], [.dimmed, .normal])
    presenter.dismiss(animated: true)
    XCTAssertFalse(titleIsGrey())
    XCTAssertEqual(button.tintAdjustmentMode, .normal)
  }

  @MainActor func testAnEmptyTextViewHasNoFontUntilItGetsTextOrOne() async {
    let (empty, written, styled) = (UITextView(), UITextView(), UITextView())
    (written.text, styled.font) = ("a", .systemFont(ofSize: 20))
    XCTAssertEqual([empty, written, styled].map(\.font?.pointSize), [nil, 12, 20])
  }
}
