import SnapModel
import UIKit
import XCTest

/// The frames are those in a simulator's pictures of an iPhone 17, where a test does not say otherwise.
final class IOS26BarTests: XCTestCase {
  @MainActor private func phone(locale: String = "en") -> Stage {
    let safeArea = Insets(top: 62, left: 0, bottom: 34, right: 0)
    return Stage(
      Screen(size: Size(width: 402, height: 874), scale: 3, safeArea: safeArea), locale: locale, system: .ios26)
  }

  @MainActor private func frames(of type: String, on stage: Stage) throws -> [Rect] {
    try stage.window.capturedTree(of: stage.window).filter { $0.type == type && $0.visibleFrame != nil }.map(
      \.screenFrame
    )
    .sorted { $0.x < $1.x }
  }

  @MainActor private func page(_ title: String) -> UIViewController {
    let controller = UIViewController()
    controller.title = title
    return controller
  }

  @MainActor func testTheBackButtonIsACircleWithNoTitle() async throws {
    let (stage, stack, top) = (phone(), UINavigationController(), page("Second"))
    stack.viewControllers = [page("First"), top]
    stage.show(stack)
    XCTAssertEqual(try frames(of: "barButtonItem", on: stage), [Rect(x: 16, y: 62, width: 44, height: 44)])
    XCTAssertEqual(stage.frame(ofText: "Second").midY, 84, accuracy: 0.5)
    XCTAssertFalse(stage.texts.contains("First"))
    XCTAssertEqual(top.view.safeAreaInsets.top, 62 + 54)
  }

  @MainActor func testPicturesShareACapsuleAndOtherItemsDoNot() async throws {
    for locale in ["en", "ar"] {
      let (stage, top) = (phone(locale: locale), page("Title"))
      let kinds: [UIBarButtonItem.SystemItem] = [.done, .add, .action]
      top.navigationItem.rightBarButtonItems = kinds.map { UIBarButtonItem(systemItem: $0) }
      stage.show(UINavigationController(rootViewController: top))
      let capsules = try frames(of: "glass", on: stage)
      XCTAssertEqual(capsules.map(\.width), locale == "en" ? [97, 44] : [44, 97])
      XCTAssertEqual(locale == "en" ? capsules.last?.maxX : capsules.first?.x, locale == "en" ? 386 : 16)
      top.navigationItem.rightBarButtonItems?.insert(.fixedSpace(), at: 2)
      stage.settle()
      XCTAssertEqual(try frames(of: "glass", on: stage).map(\.width), [44, 44, 44])
    }
  }

  @MainActor func testAnItemTakesOnlyItsOwnTint() async {
    let (stage, top) = (phone(), page("Title"))
    let (plain, tinted) = (UIBarButtonItem(title: "Plain"), UIBarButtonItem(title: "Tinted"))
    tinted.tintColor = .red
    top.navigationItem.rightBarButtonItems = [plain, tinted]
    stage.window.tintColor = .green
    stage.show(UINavigationController(rootViewController: top))
    XCTAssertEqual(stage.labels.first { $0.text == "Plain" }?.textColor, .label)
    XCTAssertEqual(stage.labels.first { $0.text == "Tinted" }?.textColor, .red)
  }

  @MainActor func testASubtitleIsUnderTheTitleAndIsReportedOnIOS18() async {
    func show(on stage: Stage, isLarge: Bool) {
      let stack = UINavigationController(rootViewController: page("Title"))
      stack.topViewController?.navigationItem.subtitle = "Below"
      stack.navigationBar.prefersLargeTitles = isLarge
      stage.show(stack)
    }
    for isLarge in [false, true] {
      let stage = phone()
      show(on: stage, isLarge: isLarge)
      XCTAssertEqual(stage.frame(ofText: "Below").minY, stage.frame(ofText: "Title").maxY, accuracy: 0.5)
    }
    let classic = Stage()
    show(on: classic, isLarge: false)
    XCTAssertFalse(classic.texts.contains("Below"))
    XCTAssertTrue(RenderSession.current.diagnostics.contains { $0.message.contains("only in the look of ios26") })
  }

  @MainActor func testTabsFloatAndOverlap() async throws {
    for (count, width, second) in [(4, 98.0, 109.67), (6, 74.0, 80.67)] {
      let (stage, bar) = (phone(), UITabBar())
      bar.items = (0..<count).map { UITabBarItem(title: "Item \($0)", image: nil, tag: $0) }
      bar.frame.size = bar.sizeThatFits(stage.window.bounds.size)
      stage.show(bar)
      let items = try frames(of: "tabBarItem", on: stage)
      XCTAssertEqual(bar.frame.height, 83)
      XCTAssertEqual([items[0].x, items[0].y, items[0].height], [25, 4, 54])
      XCTAssertEqual(items[0].width, width, accuracy: 0.1)
      XCTAssertEqual(items[1].x, second, accuracy: 0.1)
    }
  }

  @MainActor func testASearchTabAndAnAccessoryHaveTheirOwnGlass() async throws {
    let (stage, tabs, search) = (phone(), UITabBarController(), page("Search"))
    search.tabBarItem = UITabBarItem(tabBarSystemItem: .search, tag: 0)
    tabs.viewControllers = [page("One"), page("Two"), search]
    stage.show(tabs)
    XCTAssertEqual(try frames(of: "glass", on: stage).map { [$0.x, $0.width] }, [[21, 188], [319, 62]])
    tabs.bottomAccessory = UITabAccessory(contentView: UIView())
    stage.settle()
    XCTAssertEqual(tabs.selectedViewController?.view.safeAreaInsets.bottom, 83 + 56)
  }

  /// No picture confirms these frames.
  @MainActor func testAnIPadsTabsAreAtTheTop() async throws {
    let (stage, tabs, plain) = (Stage(Stage.iPad, system: .ios26), UITabBarController(), page("One"))
    let inner = page("Two")
    tabs.viewControllers = [plain, UINavigationController(rootViewController: inner)]
    inner.navigationItem.title = "Inner"
    stage.show(tabs)
    XCTAssertEqual(try frames(of: "glass", on: stage).map { [$0.y, $0.height] }, [[24, 44]])
    XCTAssertEqual(plain.view.safeAreaInsets, UIEdgeInsets(top: 24 + 54, left: 0, bottom: 20, right: 0))
    tabs.selectedIndex = 1
    stage.settle()
    XCTAssertEqual(stage.frame(ofText: "Inner").midY, 24 + 54 + 22, accuracy: 0.5)
  }

  @MainActor func testSearchIsAtTheBottomUnlessItIsStackedOrUnderTabs() async {
    let (stage, top, search) = (phone(), page("Title"), UISearchController())
    top.navigationItem.searchController = search
    let stack = UINavigationController(rootViewController: top)
    stage.show(stack)
    XCTAssertEqual(stage.frame(of: search.searchBar.searchTextField), CGRect(x: 28, y: 792, width: 346, height: 48))
    search.isActive = true
    stage.window.showKeyboard(height: 300)
    stage.settle()
    XCTAssertEqual(stage.frame(of: search.searchBar).maxY, 874 - 310)
    search.isActive = false
    top.navigationItem.preferredSearchBarPlacement = .stacked
    stage.settle()
    XCTAssertEqual(stage.frame(of: search.searchBar).minY, 116)
    XCTAssertEqual(top.view.safeAreaInsets.bottom, 34)

    top.navigationItem.preferredSearchBarPlacement = .automatic
    let tabs = UITabBarController()
    stage.show(tabs)
    tabs.viewControllers = [stack]
    stage.settle()
    XCTAssertEqual(stage.frame(of: search.searchBar).minY, 116)
  }
}
