import SnapModel
import SnapRunner
import SnapStore
import UIKit

/// Performs one call's takes, one at a time, in each variant, and checks what they capture.
@MainActor final class SnapshotJob {
  private(set) var failures: [TestFailure] = []
  /// Added to a time-out's message.
  var advice: String = ""

  private let site: TestSite
  private let makeTakes: @MainActor () -> [Take]
  private let run: Run?
  private var variants: [Variant] = []
  private var waiting: [(take: Take, variant: Variant)] = []
  private var performance: Performance?
  /// What was reported since the last call, which may bear on the views that this one is given.
  private var outsideLog: RenderSession.Log?
  /// That, and what was reported while this variant's takes were made.
  private var takesLog: RenderSession.Log?
  private var namesTaken: [Variant: Set<String>] = [:]
  /// Whether each name was free when this job first used it.
  private var claims: [String: Bool] = [:]

  init(site: TestSite, takes: @escaping @MainActor () -> [Take]) {
    self.site = site
    makeTakes = takes
    run = try? TestProcess.run.get()
    do {
      let run = try TestProcess.run.get()
      guard let first = takes().first else { throw InputError("there is no case to snapshot") }
      variants = run.variants(of: try first.options.matrix(in: run.project))
    } catch {
      fail(error, line: nil)
    }
    outsideLog = TestProcess.outside.withLock { $0?.takeLog() }
  }

  /// Nil once the job is done.
  func advance() -> Pause? {
    while let run, let current = performance ?? nextPerformance(in: run) {
      performance = current
      if let pause = current.advance(advice: advice) { return pause }
      current.end()
      performance = nil
      check(current, in: run)
    }
    return nil
  }

  /// Gives the screen up to another test. The take starts again later.
  func yield() {
    guard let current = performance else { return }
    current.end()
    performance = nil
    waiting.insert((current.take, current.variant), at: 0)
  }

  private func nextPerformance(in run: Run) -> Performance? {
    while waiting.isEmpty, !variants.isEmpty {
      let variant = variants.removeFirst()
      // A test's cases and options may depend on the variant too.
      let stage = run.beginStage(variant, near: site.resourceFolders)
      defer { stage.end() }
      waiting = makeTakes().map { ($0, variant) }
        .filter { $0.0.mayHaveOtherNames || run.selects(suite: site.suite, case: $0.0.name, variant: variant) }
      if let outsideLog { stage.session.adopt(outsideLog) }
      takesLog = stage.session.takeLog()
    }
    if waiting.isEmpty { return nil }
    let (take, variant) = waiting.removeFirst()
    return Performance(take, variant: variant, run: run, near: site.resourceFolders, earlier: takesLog)
  }

  private func check(_ performance: Performance, in run: Run) {
    for outcome in performance.outcomes {
      let isRepeat = !namesTaken[performance.variant, default: []].insert(outcome.name).inserted
      guard claim(outcome, isRepeat: isRepeat, in: run),
        run.selects(suite: site.suite, case: outcome.name, variant: performance.variant)
      else { continue }
      let origin = SnapshotOrigin(
        suite: site.suite, case: outcome.name, variant: performance.variant.label,
        location: location(line: outcome.line), inputs: [site.path])
      let result: SnapshotResult =
        switch outcome.capture {
        case .success(let capture): run.check(capture, as: origin)
        case .failure(let error): run.fail(origin, "\(error)")
        }
      guard !run.isStartedByCommand, let message = run.failureMessage(for: result) else { continue }
      failures.append(TestFailure(message: message, line: outcome.line ?? site.line))
    }
  }

  private func claim(_ outcome: Performance.Outcome, isRepeat: Bool, in run: Run) -> Bool {
    let key = isRepeat ? "\(outcome.name)\0again" : outcome.name
    if let wasFree = claims[key] { return wasFree }
    do {
      try run.claim(suite: site.suite, case: outcome.name, location: location(line: outcome.line))
      claims[key] = true
    } catch {
      claims[key] = false
      fail(error, line: outcome.line)
    }
    return claims[key] == true
  }

  private func fail(_ error: any Error, line: UInt?) {
    let message = (error as? InputError).map { run == nil ? $0.description : $0.message } ?? "\(error)"
    run?.report(InputError(message, at: location(line: line)))
    if run?.isStartedByCommand != true { failures.append(TestFailure(message: message, line: line ?? site.line)) }
  }

  private func location(line: UInt?) -> SourceLocation {
    SourceLocation(file: run?.project.label(of: site.path) ?? site.path, line: Int(line ?? site.line))
  }
}
