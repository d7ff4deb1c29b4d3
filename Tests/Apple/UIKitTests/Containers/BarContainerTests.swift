import SnapModel
import UIKit
import XCTest

final class BarContainerTests: XCTestCase {
  @MainActor private func page(_ title: String) -> UIViewController {
    let page = UIViewController()
    page.title = title
    return page
  }

  @MainActor func testBarsAddToTheSafeAreaAsOnEachDevice() async {
    let cases: [(Screen, CGFloat, CGFloat)] = [
      (Stage.iPhone8, 64, 49), (Stage.iPhoneX, 88, 83), (.standard, 97.667, 83), (Stage.iPhone8Landscape, 32, 32),
      (Stage.iPad, 74, 65),
    ]
    for (screen, top, bottom) in cases {
      let (stage, content, tabs) = (Stage(screen), page("A"), UITabBarController())
      tabs.viewControllers = [UINavigationController(rootViewController: content)]
      stage.show(tabs)
      XCTAssertEqual(content.view.safeAreaInsets.top, top, accuracy: 0.001)
      XCTAssertEqual(content.view.safeAreaInsets.bottom, bottom)
      XCTAssertEqual(content.view.frame, stage.window.bounds)
    }
  }

  @MainActor func testEachRowOfTheNavigationBarAddsItsHeight() async {
    let (stage, content) = (Stage(), page("A"))
    let stack = UINavigationController(rootViewController: content)
    stage.show(stack)
    let steps: [(() -> Void, CGFloat)] = [
      ({ stack.navigationBar.prefersLargeTitles = true }, 140),
      ({ content.navigationItem.searchController = UISearchController(searchResultsController: nil) }, 192),
      ({ content.navigationItem.largeTitleDisplayMode = .never }, 140),
      ({ stack.isNavigationBarHidden = true }, 44),
    ]
    for (change, top) in steps {
      change()
      stage.settle()
      XCTAssertEqual(content.view.safeAreaInsets.top, top)
    }
    stack.isToolbarHidden = false
    stage.settle()
    XCTAssertEqual(content.view.safeAreaInsets.bottom, 83)
  }

  @MainActor func testContentStopsAtAnOpaqueBar() async {
    let (stage, content) = (Stage(), page("A"))
    let stack = UINavigationController(rootViewController: content)
    stack.navigationBar.isTranslucent = false
    stage.show(stack)
    XCTAssertEqual(content.view.frame, CGRect(x: 0, y: 88, width: 375, height: 724))
    XCTAssertEqual(content.view.safeAreaInsets.top, 0)
  }

  @MainActor func testScrollingCollapsesTheLargeTitle() async {
    let (stage, content, scrollView) = (Stage(), page("A"), UIScrollView())
    content.view = scrollView
    scrollView.contentSize = CGSize(width: 375, height: 3000)
    let stack = UINavigationController(rootViewController: content)
    stack.navigationBar.prefersLargeTitles = true
    stage.show(stack)
    XCTAssertEqual([stack.navigationBar.frame.height, scrollView.contentOffset.y], [96, -140])
    scrollView.contentOffset.y = 200
    stage.settle()
    XCTAssertEqual(stack.navigationBar.frame.height, 44)
  }

  @MainActor func testTheBackButtonShortensWhenTheTitleNeedsRoom() async {
    let (stage, stack) = (Stage(), UINavigationController(rootViewController: page("Notification Settings")))
    stage.show(stack)
    stack.pushViewController(page("Mail"), animated: true)
    stage.settle()
    XCTAssertEqual(stage.texts, ["Notification Settings", "Mail"])
    stack.topViewController?.title = "Sounds, Badges and Banners"
    stage.settle()
    XCTAssertEqual(stage.texts.first, "Back")
  }

  @MainActor func testBarItemsMirror() async {
    for (locale, edge) in [("en", \CGRect.maxX), ("ar", \CGRect.minX)] {
      let (stage, content) = (Stage(locale: locale), page("Title"))
      content.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Next")
      stage.show(UINavigationController(rootViewController: content))
      XCTAssertEqual(stage.frame(ofText: "Next")[keyPath: edge], locale == "en" ? 359 : 16, accuracy: 0.4)
      XCTAssertEqual(stage.frame(ofText: "Title").midX, 187.5, accuracy: 0.4)
    }
  }

  @MainActor func testAPushedControllerCanHideTheTabBar() async {
    let (stage, tabs, detail) = (Stage(), UITabBarController(), page("B"))
    let stack = UINavigationController(rootViewController: page("A"))
    tabs.viewControllers = [stack]
    stage.show(tabs)
    detail.hidesBottomBarWhenPushed = true
    stack.pushViewController(detail, animated: false)
    stage.settle()
    XCTAssertEqual(detail.view.safeAreaInsets.bottom, 34)
    XCTAssertIdentical(stack.popViewController(animated: false), detail)
    stage.settle()
    XCTAssertNil(detail.parent)
    XCTAssertEqual(tabs.tabBar.frame.height, 83)
    XCTAssertNotNil(tabs.tabBar.window)
  }

  @MainActor func testCrowdedToolbarItemsStayInsideTheMargins() async {
    let (stage, toolbar) = (Stage(), UIToolbar(frame: CGRect(x: 0, y: 100, width: 375, height: 44)))
    toolbar.items = ["Archive", "Forward", "Delete", "Reply", "Move", "Flag"].map { UIBarButtonItem(title: $0) }
    stage.show(toolbar)
    XCTAssertEqual(stage.frame(ofText: "Archive").minX, 16, accuracy: 0.4)
    XCTAssertEqual(stage.frame(ofText: "Flag").maxX, 359, accuracy: 0.4)
  }

  @MainActor func testASixthTabGoesUnderMore() async {
    let (stage, tabs) = (Stage(), UITabBarController())
    tabs.viewControllers = (1...6).map { page("\($0)") }
    stage.show(tabs)
    XCTAssertEqual(stage.texts, ["1", "2", "3", "4", "More"])
  }

  @MainActor func testPushingAControllerTwiceFails() async {
    let (_, content) = (Stage(), page("A"))
    UINavigationController(rootViewController: content).pushViewController(content, animated: false)
    XCTAssertNotNil(RenderSession.current.failure)
  }

  @MainActor func testASplitViewTilesOnlyInARegularWidth() async {
    for (screen, width) in [(Stage.iPad, 513.5), (Stage.iPhoneX, 375)] {
      let (stage, split, detail) = (Stage(screen), UISplitViewController(), page("B"))
      split.viewControllers = [page("A"), detail]
      split.preferredDisplayMode = .oneBesideSecondary
      stage.show(split)
      XCTAssertEqual(detail.view.frame.width, width)
    }
  }
}
