import SnapModel
import SnapRunner
import UIKit

/// A take under way. It never waits itself, so that synchronous and asynchronous tests can both drive it.
@MainActor final class Performance {
  struct Outcome {
    let name: String
    let line: UInt?
    let capture: Result<Capture, any Error>
  }

  /// Blocks that the app puts on the main queue cannot be counted. This many, each queued by the last, are run.
  private static let quietTurnsNeeded: Int = 8

  let take: Take
  let variant: Variant
  private(set) var outcomes: [Outcome] = []
  private let stage: Stage
  private let outerProblems: [String]?
  private var shots: [Shot] = []
  private var quietTurns: Int = 0
  private var idleMark: Int?
  private var wasReady: Bool = false
  private var waitingSince: ContinuousClock.Instant = .now

  init(_ take: Take, variant: Variant, run: Run, near folders: [URL], earlier: RenderSession.Log?) {
    var context = take.options.context.overriding(run.project.context)
    let keyboard = context.keyboard ?? .hidden
    context.keyboard = .hidden
    self.take = take
    self.variant = variant
    outerProblems = AppActivity.exchangeProblems(for: [])
    stage = run.beginStage(variant, context: context, near: folders)
    if let earlier { stage.session.adopt(earlier) }
    do {
      shots = try take.begin(stage)
    } catch {
      outcomes = [Outcome(name: take.name, line: nil, capture: .failure(error))]
    }
    // The keyboard comes up after the screen has appeared, as on iOS, so that every observer is in place.
    if keyboard != .hidden, !shots.isEmpty { shots[0].actions.insert({ [stage] in stage.show(keyboard) }, at: 0) }
  }

  /// Nil once every shot has an outcome.
  func advance(advice: String) -> Pause? {
    do {
      while !shots.isEmpty {
        if let pause = try advanceFirstShot(advice: advice) { return pause }
      }
    } catch {
      outcomes += shots.map { Outcome(name: $0.name, line: $0.line, capture: .failure(error)) }
      shots = []
    }
    return nil
  }

  func end() {
    shots = []
    stage.end()
    _ = AppActivity.exchangeProblems(for: outerProblems)
  }

  private func advanceFirstShot(advice: String) throws -> Pause? {
    if let pause = try settle() { return pause }
    if !shots[0].actions.isEmpty {
      try shots[0].actions.removeFirst()()
    } else if wasReady {
      try capture(shots[0])
      shots.removeFirst()
      wasReady = false
    } else if shots[0].isReady() {
      wasReady = true
    } else {
      try checkPatience("the view was not ready", advice: advice)
      return .wait
    }
    (quietTurns, waitingSince) = (0, .now)
    return nil
  }

  private func settle() throws -> Pause? {
    if quietTurns == 0 { try stage.layOut() } else { stage.window.settleLayout() }
    let mark = AppActivity.idleMark
    try checkProblems()
    quietTurns = mark != nil && mark == idleMark ? quietTurns + 1 : 1
    idleMark = mark
    if quietTurns > Self.quietTurnsNeeded { return nil }
    if quietTurns == 1, waitingSince.duration(to: .now) > .seconds(1) {
      try checkPatience("a side effect, a promise or a load was still running", advice: "")
    }
    return mark == nil ? .wait : .turn
  }

  private func capture(_ shot: Shot) throws {
    let screen = try stage.capture()
    try checkProblems()
    outcomes.append(Outcome(name: shot.name, line: shot.line, capture: .success(screen)))
    for (id, scrollView) in shot.scrollViews().sorted(by: { $0.key < $1.key }) {
      let name = Context.ScrollView(id: id).caseName(in: shot.name)
      outcomes.append(
        Outcome(name: name, line: shot.line, capture: Result { try stage.captureContent(of: scrollView) }))
    }
  }

  private func checkProblems() throws {
    guard let problems = AppActivity.exchangeProblems(for: []), !problems.isEmpty else { return }
    throw InputError(Set(problems).sorted().joined(separator: "; "))
  }

  private func checkPatience(_ state: String, advice: String) throws {
    let timeout = take.options.timeout
    if waitingSince.duration(to: .now) / .seconds(1) < timeout { return }
    throw InputError("timed out: after \(String(format: "%g", timeout)) s \(state) in '\(shots[0].name)'\(advice)")
  }
}
