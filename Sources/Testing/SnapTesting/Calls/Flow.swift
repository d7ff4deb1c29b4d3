import SnapModel
import SnapRunner
import SnapSession
import UIKit

/// Snapshots a window after each step of a journey through an app.
///
/// `script` runs once for each variant. It starts the app in `flow.window` and lists the steps, which then run in
/// order. A step's case is `NAME_STEP`, and `name` defaults to the test's.
@preconcurrency public func assertFlow(
  named name: String? = nil, options: @autoclosure @escaping @MainActor () -> SnapshotOptions = SnapshotOptions(),
  file: StaticString = #filePath, line: UInt = #line, _ script: @escaping @MainActor (Flow) throws -> Void
) {
  SnapshotRequest(flow: name, options, script, at: TestSite(file: file, line: line)).perform()
}

/// The same, from an asynchronous test. The main queue and main-actor tasks run while it waits.
@preconcurrency public func assertFlow(
  named name: String? = nil, options: @autoclosure @escaping @MainActor () -> SnapshotOptions = SnapshotOptions(),
  file: StaticString = #filePath, line: UInt = #line, _ script: @escaping @MainActor (Flow) throws -> Void
) async {
  await SnapshotRequest(flow: name, options, script, at: TestSite(file: file, line: line)).perform()
}

/// The window of a flow test, and its steps. Views are found by accessibility identifier, on the screen in front.
@MainActor @preconcurrency public final class Flow {
  private let name: String
  private let captureWindow: CaptureWindow
  private var steps: [CaptureStep] = []
  /// Those that the next step follows.
  private var actions: [CaptureStep.Action] = []

  fileprivate init(name: String, captureWindow: CaptureWindow) {
    self.name = name
    self.captureWindow = captureWindow
  }

  public var window: UIWindow { captureWindow.window }

  /// Adds a step: run `action`, let the app settle, wait for `isReady`, and take a snapshot.
  public func step(
    _ step: String, line: UInt = #line, _ action: @escaping @MainActor () throws -> Void = {},
    until isReady: @escaping @MainActor () -> Bool = { true }
  ) {
    steps.append(CaptureStep(name: "\(name)_\(step)", line: line, actions: actions + [action], isReady: isReady))
    actions = []
  }

  /// Adds an action after which the app settles, but no snapshot is taken.
  public func perform(_ action: @escaping @MainActor () throws -> Void) {
    actions.append(action)
  }

  /// Shows or hides the keyboard, which posts its notifications.
  public func setKeyboard(_ keyboard: SnapshotOptions.Keyboard) {
    captureWindow.show(Context.Keyboard(keyboard))
  }

  /// Lets time pass without waiting, as soon as the action that calls this has returned.
  ///
  /// Timers and delayed work that fall due run in order, and the app settles after each.
  ///
  ///     flow.step("expired") { try flow.advanceClock(by: 60) }
  public func advanceClock(by seconds: TimeInterval) throws {
    guard seconds >= 0, seconds.isFinite else { throw InputError("the clock cannot advance by \(seconds) s") }
    captureWindow.session.clock.allow(seconds)
  }

  public func tap(_ identifier: String) throws {
    try send(.touchUpInside, to: identifier)
  }

  /// Throws if a user could not: the control is missing, hidden, disabled or behind a presented screen.
  public func send(_ event: UIControl.Event, to identifier: String) throws {
    let control: UIControl = try view(identifier)
    guard control.isEnabled, sequence(first: control, next: \UIView.superview).allSatisfy(\.isUserInteractionEnabled)
    else { throw InputError("the control '\(identifier)' is disabled") }
    control.sendActions(for: event)
  }

  /// Replaces a text field's text, as typing would.
  public func enter(_ text: String, in identifier: String) throws {
    try view(identifier, as: UITextField.self).text = text
    try send(.editingChanged, to: identifier)
  }

  /// The first visible view with this identifier.
  public func view<View: UIView>(_ identifier: String, as type: View.Type = View.self) throws -> View {
    let front = window.rootViewController.flatMap { Array(sequence(first: $0, next: \.presentedViewController)).last }
    var (views, others): ([UIView], [String]) = ([front?.view ?? window], [])
    while let view = views.popLast() {
      if view.isHidden || view.alpha == 0 { continue }
      views += view.subviews.reversed()
      guard let candidate = view as? View, let found = view.accessibilityIdentifier else { continue }
      if found == identifier { return candidate }
      others.append(found)
    }
    throw InputError.unknown("\(View.self)", identifier, among: others)
  }

  fileprivate func finishListing() throws -> [CaptureStep] {
    guard !steps.isEmpty, actions.isEmpty else { throw InputError("a flow must end with a step") }
    // The steps' closures hold this object.
    defer { steps = [] }
    return steps
  }
}

extension SnapshotRequest {
  fileprivate init(
    flow name: String?, _ options: @escaping @MainActor () -> SnapshotOptions,
    _ script: @escaping @MainActor (Flow) throws -> Void, at site: TestSite
  ) {
    let name = name ?? site.testName
    self.init(site: site) {
      var options = options()
      options.container = .bare
      let script = CaptureScript(name: name, options: options) { captureWindow in
        // Installing is what gives the window its size and safe area.
        try captureWindow.install(Subject(.controller(UIViewController())))
        captureWindow.window.rootViewController = nil
        let flow = Flow(name: name, captureWindow: captureWindow)
        try script(flow)
        guard captureWindow.window.rootViewController != nil else {
          throw InputError("the flow's window has no root view controller; start the app in `flow.window`")
        }
        return try flow.finishListing()
      }
      return [script]
    }
  }
}
