import UIKit
import XCTest

final class OverridingTests: XCTestCase {
  /// These are methods of the class on iOS, so apps override them.
  private final class Card: UIView {
    let badge = UIView()

    override func viewWithTag(_ tag: Int) -> UIView? { tag == 7 ? badge : super.viewWithTag(tag) }
    override func isDescendant(of view: UIView) -> Bool { true }
    override func endEditing(_ force: Bool) -> Bool { false }
    override func exchangeSubview(at first: Int, withSubviewAt second: Int) { tag = first + second }
    override func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { .zero }
  }

  @MainActor func testAnAppsOverridesOfHierarchyMethodsAreCalled() async {
    let (screen, card) = (UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100)), Card())
    card.frame.size = CGSize(width: 10, height: 10)
    screen.addSubview(card)
    XCTAssertTrue(screen.viewWithTag(7) === card.badge)
    XCTAssertTrue(screen.hitTest(CGPoint(x: 90, y: 90), with: nil) === card)
    let view: UIView = card
    view.exchangeSubview(at: 1, withSubviewAt: 2)
    XCTAssertEqual(view.tag, 3)
    XCTAssertEqual([view.isDescendant(of: UIView()), view.endEditing(true)], [true, false])
  }
}
