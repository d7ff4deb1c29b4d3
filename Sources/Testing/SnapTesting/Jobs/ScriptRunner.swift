import SnapModel
import SnapRunner
import SnapSession
import UIKit

/// A script under way. It never waits itself, so that synchronous and asynchronous tests can both drive it.
@MainActor final class ScriptRunner {
  struct Outcome {
    let name: String
    let line: UInt?
    let capture: Result<Capture, any Error>
  }

  /// Blocks that the app puts on the main queue cannot be counted. This many, each queued by the last, are run.
  private static let quietTurnsNeeded: Int = 8

  /// Work that schedules itself again with no delay would never let the time pass.
  private static let mostClockSteps: Int = 10_000

  /// Work that runs for longer than this may be waiting for one of the app's timers.
  private static let longestHold: Duration = .milliseconds(250)

  let script: CaptureScript
  let variant: Variant
  private(set) var outcomes: [Outcome] = []
  private let captureWindow: CaptureWindow
  private var steps: [CaptureStep] = []
  private var quietTurns: Int = 0
  private var clockSteps: Int = 0
  private var idleMark: Int?
  private var wasReady: Bool = false
  private var waitingSince: ContinuousClock.Instant = .now

  init(_ script: CaptureScript, variant: Variant, run: Run, near folders: [URL], earlier: ProblemLog?) {
    var context = script.options.context.overriding(run.project.context)
    let keyboard = context.keyboard ?? .hidden
    context.keyboard = .hidden
    self.script = script
    self.variant = variant
    captureWindow = run.openWindow(variant, context: context, near: folders)
    if let earlier { captureWindow.session.adopt(earlier) }
    do {
      steps = try script.begin(captureWindow)
    } catch {
      outcomes = [Outcome(name: script.name, line: nil, capture: .failure(error))]
    }
    // A quick timer would otherwise fire as often as this machine takes to settle the app.
    captureWindow.session.clock.hold()
    // The keyboard comes up after the screen has appeared, as on iOS, so that every observer is in place.
    if keyboard != .hidden, !steps.isEmpty {
      steps[0].actions.insert({ [captureWindow] in captureWindow.show(keyboard) }, at: 0)
    }
  }

  /// Nil once every step has an outcome.
  func advance(advice: String) -> Pause? {
    do {
      while !steps.isEmpty {
        if let pause = try advanceFirstStep(advice: advice) { return pause }
      }
    } catch {
      outcomes += steps.map { Outcome(name: $0.name, line: $0.line, capture: .failure(error)) }
      steps = []
    }
    return nil
  }

  func end() {
    steps = []
    captureWindow.end()
  }

  private func advanceFirstStep(advice: String) throws -> Pause? {
    if let pause = try settle() { return pause }
    if captureWindow.session.clock.step() {
      try countClockStep()
    } else if !steps[0].actions.isEmpty {
      clockSteps = 0
      // The action may run a run loop, to wait for a timer.
      captureWindow.session.clock.release()
      try steps[0].actions.removeFirst()()
      captureWindow.session.clock.hold()
    } else if wasReady {
      try capture(steps[0])
      steps.removeFirst()
      wasReady = false
    } else if steps[0].isReady() {
      wasReady = true
      captureWindow.session.clock.hold()
    } else {
      captureWindow.session.clock.release()
      try checkPatience("the view was not ready", advice: advice)
      return .wait
    }
    (quietTurns, waitingSince) = (0, .now)
    return nil
  }

  private func settle() throws -> Pause? {
    if quietTurns == 0 { try captureWindow.layOut() } else { captureWindow.window.settleLayout() }
    let mark = AppActivity.idleMark
    if let failure = captureWindow.session.failure { throw failure }
    quietTurns = mark != nil && mark == idleMark ? quietTurns + 1 : 1
    idleMark = mark
    if quietTurns > Self.quietTurnsNeeded { return nil }
    if mark == nil, waitingSince.duration(to: .now) > Self.longestHold { captureWindow.session.clock.release() }
    if quietTurns == 1, waitingSince.duration(to: .now) > .seconds(1) {
      try checkPatience("a side effect, a promise or a load was still running", advice: "")
    }
    return mark == nil ? .wait : .turn
  }

  private func capture(_ step: CaptureStep) throws {
    try captureWindow.layOut()
    let scrollViews = step.scrollViews()
    var screen = try captureWindow.capture(apartFrom: Array(scrollViews.values))
    if let warning = script.blankWarning, screen.isBlank {
      screen.diagnostics.append(Diagnostic(.uncheckedContent, warning))
    }
    outcomes.append(Outcome(name: step.name, line: step.line, capture: .success(screen)))
    for (id, scrollView) in scrollViews.sorted(by: { $0.key < $1.key }) {
      let name = Context.ScrollView(id: id).caseName(in: step.name)
      outcomes.append(
        Outcome(name: name, line: step.line, capture: Result { try captureWindow.captureContent(of: scrollView) }))
    }
  }

  private func countClockStep() throws {
    clockSteps += 1
    guard clockSteps > Self.mostClockSteps else { return }
    throw InputError("over the limit of 10,000 timers and delayed blocks in one advance, in '\(steps[0].name)'")
  }

  private func checkPatience(_ state: String, advice: String) throws {
    let timeout = script.options.timeout
    if waitingSince.duration(to: .now) / .seconds(1) < timeout { return }
    throw InputError("timed out: after \(String(format: "%g", timeout)) s \(state) in '\(steps[0].name)'\(advice)")
  }
}
