import SnapTesting

@testable import Receipts

/// What the Objective-C runtime does for this code on iOS.
final class RuntimeTests: XCTestCase {
  func testTheMostDerivedOverrideOfAnExtensionRuns() {
    let views: [UIView] = [UIView(), UILabel(), StampView()]
    for view in views { view.applyTheme() }
    XCTAssertEqual(views.map { $0.tintColor == .systemBlue }, [false, true, false])
    XCTAssertEqual(views.map { $0.backgroundColor == .clear }.last, true)
  }

  func testAMetatypeMakesTheClassThatItHolds() {
    let types: (UIView.Type, UIViewController.Type, CALayer.Type, UITableViewCell.Type) = (
      StampView.self, ShopViewController.self, CAShapeLayer.self, ItemCell.self
    )
    let (view, controller, layer, cell) = types
    XCTAssertTrue(view.init(frame: .zero) is StampView)
    XCTAssertTrue(view.init() is StampView)
    XCTAssertTrue(controller.init() is ShopViewController)
    XCTAssertTrue(layer.init() is CAShapeLayer)
    XCTAssertEqual((cell.init(style: .default, reuseIdentifier: "item") as? ItemCell)?.reuseIdentifier, "item")
    XCTAssertTrue(NSClassFromString("Receipts.StampView") == StampView.self)
  }

  func testASubclassAnswersForTheProtocolThatItsSuperclassAdopted() {
    let delegate: UITableViewDelegate = TallRows()
    XCTAssertEqual(delegate.tableView?(UITableView(), heightForRowAt: [0, 0]), 99)
  }

  func testATimerCallsItsSelector() {
    let rows = TallRows()
    Timer(timeInterval: 1, target: rows, selector: #selector(TallRows.tick), userInfo: 7, repeats: false).fire()
    XCTAssertEqual(rows.lastTick, 7)
  }

  func testNothingIsLeftFromAnEarlierProcess() throws {
    for defaults in [UserDefaults.standard, try XCTUnwrap(UserDefaults(suiteName: "group.receipts"))] {
      XCTAssertNil(defaults.object(forKey: "hasLaunched"))
      defaults.set(true, forKey: "hasLaunched")
      XCTAssertTrue(defaults.synchronize() && defaults.bool(forKey: "hasLaunched"))
    }
    for folder in [FileManager.SearchPathDirectory.documentDirectory, .cachesDirectory] {
      let url = try XCTUnwrap(FileManager.default.urls(for: folder, in: .userDomainMask).first)
      XCTAssertTrue(url.path.contains("/.tempura-snap/"), url.path)
      try Data().write(to: url.appendingPathComponent("draft"), options: .withoutOverwriting)
    }
  }

  func testFoundationsCollectionsKnowAPlainObject() {
    final class Token {}
    let (token, set) = (Token(), NSMutableSet())
    set.add(token)
    XCTAssertTrue(set.contains(token) && NSArray(array: [token]).contains(token))
    set.remove(token)
    XCTAssertEqual(set.count, 0)
  }

  func testAnObserverIsRemovedThroughTheAppsOwnProtocol() {
    let (rows, name) = (TallRows(), Notification.Name("rang"))
    let center: Broadcasting = NotificationCenter.default
    NotificationCenter.default.addObserver(rows, selector: #selector(TallRows.hear), name: name, object: nil)
    center.post(name: name, object: nil)
    center.removeObserver(rows)
    center.post(name: name, object: nil)
    XCTAssertEqual(rows.timesHeard, 1)
  }

  func testAViewOrAGuideIsPassedAsAnyObject() {
    func width(of item: AnyObject) -> NSLayoutConstraint { item.widthAnchor.constraint(equalToConstant: 1) }
    for item in [UIView(), UILayoutGuide()] as [AnyObject] { XCTAssertTrue(width(of: item).firstItem === item) }
  }

  func testTheRunLoopWaitsAlthoughTheDateIsFixed() {
    let rows = TallRows()
    Timer.scheduledTimer(
      timeInterval: 0.05, target: rows, selector: #selector(TallRows.hear), userInfo: nil, repeats: false)
    RunLoop.current.run(until: Date(timeIntervalSinceNow: 0.3))
    XCTAssertEqual(rows.timesHeard, 1)
  }

  func testTimersAndDelayedBlocksFollowTheSnapshotsClock() {
    assertFlow(named: "clock", options: .init(width: 10, height: 10)) { flow in
      let (screen, start) = (UIViewController(), Date())
      var events: [String] = []
      func note(_ name: String) { events.append("\(name) \(Int(Date().timeIntervalSince(start).rounded()))") }
      flow.window.rootViewController = screen
      Timer.scheduledTimer(withTimeInterval: 400, repeats: true) { _ in note("timer") }
      DispatchQueue.main.asyncAfter(deadline: .now() + 500) {
        screen.view.backgroundColor = .red
        note("block")
      }
      DispatchQueue.main.asyncAfter(deadline: .now() + 600, execute: DispatchWorkItem { note("item") })
      RunLoop.main.add(Timer(timeInterval: 700, repeats: false) { _ in note("added") }, forMode: .common)
      RunLoop.main.add(Timer(fire: start + 750, interval: 0, repeats: false) { _ in note("dated") }, forMode: .common)
      let expected = ["timer 400", "block 500", "item 600", "added 700", "dated 750", "timer 800"]
      flow.perform { try flow.advanceClock(by: 900) }
      flow.step("later") { XCTAssertEqual(events, expected) }
    }
  }

  func testTheAppDelegateIsTheMainClass() {
    XCTAssertEqual((UIApplication.shared.delegate as? AppDelegate)?.shopName, "Tea House")
  }
}

private protocol Broadcasting {
  func post(name: Notification.Name, object: Any?)
  func removeObserver(_ observer: Any)
}

extension NotificationCenter: Broadcasting {}

private final class ItemCell: UITableViewCell {}
private class Rows: NSObject, UITableViewDelegate {}

private final class TallRows: Rows {
  var lastTick: Int?
  var timesHeard = 0

  func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 99 }
  @objc func hear() { timesHeard += 1 }
  @objc func tick(_ timer: Timer) { lastTick = timer.userInfo as? Int }
}
