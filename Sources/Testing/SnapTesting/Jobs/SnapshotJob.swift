import SnapModel
import SnapRunner
import SnapSession
import SnapStore
import UIKit

/// Performs one call's scripts, one at a time, in each variant, and checks what they capture.
@MainActor final class SnapshotJob {
  private(set) var failures: [TestFailure] = []
  /// Added to a time-out's message.
  var advice: String = ""

  private let site: TestSite
  private let makeScripts: @MainActor () -> [CaptureScript]
  private let run: Run?
  private var variants: [Variant] = []
  private var waiting: [(script: CaptureScript, variant: Variant)] = []
  private var runner: ScriptRunner?
  /// What was reported since the last call, which may bear on the views that this one is given.
  private var outsideLog: ProblemLog?
  /// That, and what was reported while this variant's scripts were made.
  private var scriptsLog: ProblemLog?
  private var namesTaken: [Variant: Set<String>] = [:]
  /// Whether each name was free when this job first used it.
  private var claims: [String: Bool] = [:]

  init(site: TestSite, scripts: @escaping @MainActor () -> [CaptureScript]) {
    self.site = site
    makeScripts = scripts
    run = try? TestProcess.run.get()
    do {
      let run = try TestProcess.run.get()
      guard let first = scripts().first else { throw InputError("there is no case to snapshot") }
      variants = try run.variants(of: first.options.matrix(in: run.project))
    } catch {
      fail(error, line: nil)
    }
    outsideLog = RenderSession.current.outermost.takeLog()
  }

  /// Nil once the job is done.
  func advance() -> Pause? {
    while let run, let current = runner ?? nextRunner(in: run) {
      runner = current
      if let pause = current.advance(advice: advice) { return pause }
      current.end()
      runner = nil
      check(current, in: run)
    }
    return nil
  }

  /// Gives the screen up to another test. The script starts again later.
  func yield() {
    guard let current = runner else { return }
    current.end()
    runner = nil
    waiting.insert((current.script, current.variant), at: 0)
  }

  private func nextRunner(in run: Run) -> ScriptRunner? {
    while waiting.isEmpty, !variants.isEmpty {
      let variant = variants.removeFirst()
      // A test's cases and options may depend on the variant too.
      let captureWindow = run.openWindow(variant, near: site.resourceFolders)
      defer { captureWindow.end() }
      waiting = makeScripts().map { ($0, variant) }
        .filter { $0.0.mayHaveOtherNames || run.selects(suite: site.suite, case: $0.0.name, variant: variant) }
      if let outsideLog { captureWindow.session.adopt(outsideLog) }
      scriptsLog = captureWindow.session.takeLog()
    }
    if waiting.isEmpty { return nil }
    let (script, variant) = waiting.removeFirst()
    return ScriptRunner(script, variant: variant, run: run, near: site.resourceFolders, earlier: scriptsLog)
  }

  private func check(_ runner: ScriptRunner, in run: Run) {
    for outcome in runner.outcomes {
      let isRepeat = !namesTaken[runner.variant, default: []].insert(outcome.name).inserted
      guard claim(outcome, isRepeat: isRepeat, in: run),
        run.selects(suite: site.suite, case: outcome.name, variant: runner.variant)
      else { continue }
      let origin = SnapshotOrigin(
        suite: site.suite, case: outcome.name, variant: runner.variant.label,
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

  private func claim(_ outcome: ScriptRunner.Outcome, isRepeat: Bool, in run: Run) -> Bool {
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
