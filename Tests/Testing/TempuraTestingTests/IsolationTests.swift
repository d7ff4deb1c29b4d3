import SnapImage
import SnapTesting
import TestSupport

private final class AppDelegate: UIResponder, UIApplicationDelegate {}
private final class SceneDelegate: UIResponder, UISceneDelegate {}

@MainActor private var app: UIApplication { .shared }
@MainActor private var scene: UIScene? { app.connectedScenes.first }
/// Kept alive, as by an app's singleton.
@MainActor private let field = UITextField()

/// Something that is process-wide on iOS: how an app sets it, and whether it is set.
private struct Global: Sendable {
  let name: String
  let set: @MainActor () -> Void
  let isSet: @MainActor () -> Bool

  init(_ name: String, set: @escaping @MainActor () -> Void, isSet: @escaping @MainActor () -> Bool) {
    (self.name, self.set, self.isSet) = (name, set, isSet)
  }

  static let all = [
    Global("animations", set: { UIView.setAnimationsEnabled(false) }, isSet: { !UIView.areAnimationsEnabled }),
    Global("idle", set: { app.isIdleTimerDisabled = true }, isSet: { app.isIdleTimerDisabled }),
    Global("badge", set: { app.applicationIconBadgeNumber = 3 }, isSet: { app.applicationIconBadgeNumber == 3 }),
    Global("status", set: { app.statusBarStyle = .lightContent }, isSet: { app.statusBarStyle == .lightContent }),
    Global("shortcuts", set: { app.shortcutItems = [] }, isSet: { app.shortcutItems != nil }),
    Global("delegate", set: { app.delegate = AppDelegate() }, isSet: { app.delegate is AppDelegate }),
    Global("language", set: { app.accessibilityLanguage = "it" }, isSet: { app.accessibilityLanguage != nil }),
    Global("scene", set: { scene?.delegate = SceneDelegate() }, isSet: { scene?.delegate != nil }),
    Global("userInfo", set: { scene?.session.userInfo = [:] }, isSet: { scene?.session.userInfo != nil }),
    Global(
      "menu", set: { UIMenuController.shared.menuItems = [] }, isSet: { UIMenuController.shared.menuItems != nil }),
    Global("actions", set: { CATransaction.setDisableActions(true) }, isSet: { CATransaction.disableActions() }),
    Global(
      "duration", set: { CATransaction.setAnimationDuration(2) }, isSet: { CATransaction.animationDuration() == 2 }),
    Global("transaction", set: { CATransaction.begin() }, isSet: isInTransaction),
    Global("responder", set: { field.becomeFirstResponder() }, isSet: { field.isFirstResponder }),
    Global("proxy", set: { UISwitch.appearance().onTintColor = .red }, isSet: isSwitchTinted),
    Global(
      "traits", set: { UITraitCollection.current = UITraitCollection(userInterfaceStyle: .dark) },
      isSet: { UITraitCollection.current.userInterfaceStyle == .dark }),
  ]
}

@MainActor private func isInTransaction() -> Bool {
  var hasCompleted = false
  CATransaction.setCompletionBlock { hasCompleted = true }
  return !hasCompleted
}

@MainActor private func isSwitchTinted() -> Bool {
  let (window, control) = (UIWindow(), UISwitch())
  window.addSubview(control)
  return control.onTintColor == .red
}

/// Sets one global, and shows a black row of pixels for each that is set.
@MainActor private func chart(setting global: Global) -> UIView {
  global.set()
  let chart = box(.white, size: CGSize(width: 1, height: Global.all.count))
  for (row, other) in Global.all.enumerated() where other.isSet() {
    chart.addSubview(box(.black))
    chart.subviews.last?.frame = CGRect(x: 0, y: row, width: 1, height: 1)
  }
  return chart
}

final class IsolationTests: XCTestCase {
  private func globalsSet(in name: String, of project: ScratchProject) throws -> [String] {
    let picture = try project.picture(name)
    return Global.all.indices.filter { picture.rgb(0, $0) == [0, 0, 0] }.map { Global.all[$0].name }
  }

  func testShufflingSnapshotsThatSetGlobalStateChangesNoPicture() throws {
    let project = try ScratchProject()
    for global in Global.all {
      assertSnapshot(of: chart(setting: global), named: global.name)
      XCTAssertEqual(try globalsSet(in: global.name, of: project), [global.name])
    }
    var random = SeededGenerator(seed: 12)
    for _ in 0..<5 {
      project.start("verify")
      for global in Global.all.shuffled(using: &random) {
        assertSnapshot(of: chart(setting: global), named: global.name)
      }
      XCTAssertEqual(project.messages, [])
    }
  }

  func testWhatIsSetBeforeTheSnapshotsHoldsInEach() throws {
    let project = try ScratchProject()
    defer { project.start("verify") }
    MainActor.assumeIsolated {
      for global in Global.all where ["animations", "delegate", "proxy"].contains(global.name) { global.set() }
    }
    for global in Global.all[1...2] {
      assertSnapshot(of: chart(setting: global), named: global.name)
      XCTAssertEqual(try globalsSet(in: global.name, of: project), ["animations", global.name, "delegate", "proxy"])
    }
  }
}
