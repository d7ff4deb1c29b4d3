import SnapModel
import UIKit
import XCTest

/// Expected sizes are frames that Xcode saved in public storyboards.
final class ButtonTests: XCTestCase {
  @MainActor private func button(_ title: String?, size: CGFloat = 15, type: UIButton.ButtonType = .system) -> UIButton
  {
    let button = UIButton(type: type)
    button.setTitle(title, for: .normal)
    button.titleLabel?.font = .systemFont(ofSize: size)
    return button
  }

  @MainActor func testHeightFollowsTheFont() async {
    _ = Stage()
    let heights = [14, 15, 16, 17, 18, 20, 24, 28].map { button("Button", size: $0).intrinsicContentSize.height }
    XCTAssertEqual(heights, [29, 30, 32, 33, 34, 36, 41, 46])
  }

  @MainActor func testShortAndEmptyTitlesAreThirtyWide() async {
    _ = Stage()
    XCTAssertEqual(button(">").intrinsicContentSize, CGSize(width: 30, height: 30))
    XCTAssertEqual(button(nil).intrinsicContentSize, CGSize(width: 30, height: 30))
  }

  @MainActor func testInsetsReplaceThePadding() async {
    _ = Stage()
    let join = button("Join")
    join.contentEdgeInsets = UIEdgeInsets(top: 8, left: 16, bottom: 8, right: 16)
    XCTAssertEqual(join.intrinsicContentSize.height, 34)
  }

  @MainActor func testAnImageComesBeforeTheTitleInReadingOrder() async throws {
    for (locale, imageX) in [("en", 12.0), ("ar", 72.0)] {
      let stage = Stage(locale: locale)
      let answer = button("Answer", size: 18, type: .custom)
      answer.setImage(UIImage.named("check", in: .empty, savedSize: Size(width: 16, height: 16), at: nil), for: .normal)
      answer.contentEdgeInsets = UIEdgeInsets(top: 8, left: 12, bottom: 8, right: 12)
      answer.sizeToFit()
      stage.show(answer)
      XCTAssertEqual(answer.frame.width, 100, accuracy: 1)
      XCTAssertEqual(answer.frame.height, 38)
      XCTAssertEqual(try XCTUnwrap(answer.imageView).frame.minX, imageX, accuracy: 1.5)
    }
  }

  @MainActor func testAStateFallsBackToNormal() async {
    let toggle = button("Off")
    toggle.setTitle("On", for: .selected)
    toggle.isSelected = true
    XCTAssertEqual(toggle.titleLabel?.text, "On")
    toggle.isEnabled = false
    XCTAssertEqual(toggle.titleLabel?.text, "Off")
  }

  @MainActor func testAConfiguredButtonPadsItsTitle() async {
    _ = Stage()
    var configuration = UIButton.Configuration.plain()
    configuration.title = "Get"
    let size = UIButton(configuration: configuration).intrinsicContentSize
    XCTAssertEqual(size.width, 51.3, accuracy: 0.7)
    XCTAssertEqual(size.height, 34.33, accuracy: 0.01)
  }

  @MainActor func testAConfiguredTitleWrapsToItsWidth() async {
    let (stage, button) = (Stage(), UIButton(configuration: .filled()))
    button.configuration?.title = "Continue without an account"
    button.translatesAutoresizingMaskIntoConstraints = false
    button.widthAnchor.constraint(equalToConstant: 180).isActive = true
    stage.show(button)
    XCTAssertEqual(button.frame.height, 14 + 2 * 21, accuracy: 2)
  }

  @MainActor func testTheUpdateHandlerRunsWhenTheStateChanges() async {
    let (stage, button) = (Stage(), UIButton(configuration: .gray()))
    button.configurationUpdateHandler = { $0.configuration?.title = $0.isSelected ? "Following" : "Follow" }
    stage.show(button)
    XCTAssertEqual(stage.texts, ["Follow"])
    button.isSelected = true
    stage.settle()
    XCTAssertEqual(stage.texts, ["Following"])
  }
}
