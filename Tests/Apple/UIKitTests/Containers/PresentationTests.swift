import UIKit
import XCTest

final class PresentationTests: XCTestCase {
  private final class Recorder: UIViewController {
    var calls: [String] = []

    override func viewWillAppear(_ animated: Bool) { calls.append("willAppear") }
    override func viewDidAppear(_ animated: Bool) { calls.append("didAppear") }
    override func viewWillDisappear(_ animated: Bool) { calls.append("willDisappear") }
    override func viewDidDisappear(_ animated: Bool) { calls.append("didDisappear") }
  }

  private final class Drawer: UIPresentationController {
    override var frameOfPresentedViewInContainerView: CGRect { CGRect(x: 0, y: 0, width: 200, height: 812) }
  }

  private final class DrawerMaker: NSObject, UIViewControllerTransitioningDelegate {
    func presentationController(
      forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController? {
      Drawer(presentedViewController: presented, presenting: presenting)
    }
  }

  @MainActor private func present(_ controller: UIViewController, on stage: Stage) {
    stage.show(UIViewController())
    stage.window.rootViewController?.present(controller, animated: true)
    stage.settle()
  }

  @MainActor func testOnlyAFullScreenPresentationMakesThePresenterDisappear() async {
    let covered = ["willDisappear", "didDisappear", "willAppear", "didAppear"]
    for (style, expected) in [(UIModalPresentationStyle.fullScreen, covered), (.pageSheet, []), (.overFullScreen, [])] {
      let (stage, presenter, modal) = (Stage(), Recorder(), Recorder())
      let stack = UINavigationController(rootViewController: presenter)
      stage.show(stack)
      presenter.calls = []
      modal.modalPresentationStyle = style
      presenter.present(modal, animated: true)
      stage.settle()
      XCTAssertIdentical(presenter.presentedViewController, modal)
      XCTAssertIdentical(modal.presentingViewController, stack)
      modal.dismiss(animated: true) { modal.calls.append("completion") }
      stage.settle()
      XCTAssertEqual(presenter.calls, expected)
      XCTAssertEqual(modal.calls, ["willAppear", "didAppear", "willDisappear", "didDisappear", "completion"])
      XCTAssertNil(presenter.presentedViewController)
    }
  }

  @MainActor func testAPageSheetHasTheFrameAndBarThatXcodeSaves() async {
    let (stage, content) = (Stage(Stage.iPhone11), UIViewController())
    present(UINavigationController(rootViewController: content), on: stage)
    XCTAssertEqual(stage.frame(of: content.view), CGRect(x: 0, y: 54, width: 414, height: 842))
    XCTAssertEqual(content.view.safeAreaInsets, UIEdgeInsets(top: 56, left: 0, bottom: 34, right: 0))
  }

  @MainActor func testASheetRestsAtItsSmallestDetentAboveTheSafeArea() async {
    let (stage, sheet) = (Stage(), UIViewController())
    sheet.sheetPresentationController?.detents = [.large(), .custom { _ in 200 }]
    present(sheet, on: stage)
    XCTAssertEqual(sheet.view.frame.height, 234)
  }

  @MainActor func testAFormSheetFloatsOnAnIPad() async {
    let (stage, sheet) = (Stage(Stage.iPad), UIViewController())
    sheet.modalPresentationStyle = .formSheet
    present(sheet, on: stage)
    XCTAssertEqual(stage.frame(of: sheet.view), CGRect(x: 147, y: 287, width: 540, height: 620))
  }

  @MainActor func testAPopoverHangsBelowItsSource() async {
    let (stage, popover) = (Stage(Stage.iPad), UIViewController())
    popover.modalPresentationStyle = .popover
    popover.preferredContentSize = CGSize(width: 200, height: 100)
    popover.popoverPresentationController?.sourceView = stage.window
    popover.popoverPresentationController?.sourceRect = CGRect(x: 380, y: 100, width: 40, height: 40)
    present(popover, on: stage)
    XCTAssertEqual(stage.frame(of: popover.view), CGRect(x: 300, y: 153, width: 200, height: 100))
  }

  @MainActor func testAnAppsPresentationControllerPlacesTheView() async {
    let (stage, drawer, maker) = (Stage(), UIViewController(), DrawerMaker())
    drawer.modalPresentationStyle = .custom
    drawer.transitioningDelegate = maker
    present(drawer, on: stage)
    XCTAssertEqual(drawer.view.frame.width, 200)
  }

  @MainActor func testCancelGoesFirstInARowAndLastInAColumn() async {
    for others in [["OK"], ["Save", "Discard"]] {
      let (stage, alert) = (Stage(), UIAlertController(title: "Title", message: nil, preferredStyle: .alert))
      alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
      for title in others { alert.addAction(UIAlertAction(title: title, style: .default)) }
      present(alert, on: stage)
      let (cancel, other) = (stage.frame(ofText: "Cancel"), stage.frame(ofText: others[0]))
      XCTAssertEqual(cancel.maxX < other.minX, others.count == 1)
      XCTAssertEqual(cancel.minY > other.maxY, others.count == 2)
    }
  }
}
