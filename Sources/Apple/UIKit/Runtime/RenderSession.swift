import SnapModel
import SnapResources
import SnapText
import Synchronization

/// The device, fonts and resources that views see while one snapshot is built, and what they report meanwhile.
package final class RenderSession: Sendable {
  package struct Log: Sendable {
    fileprivate var diagnostics: [Diagnostic] = []
    fileprivate var seen: Set<Diagnostic> = []
    fileprivate var failure: InputError?
  }

  package let environment: Environment
  package let fonts: FontLibrary
  package let resources: ResourceLibrary
  package let traits: UITraitCollection
  private let log: Mutex<Log> = Mutex(Log())

  private static let active: Mutex<RenderSession> = Mutex(RenderSession(environment: Environment(screen: .standard)))

  /// Holds what the source adapter could not carry over, as JSON, in the test processes that the command starts.
  package static let lastingVariable: String = "TEMPURA_SNAP_APP_DIAGNOSTICS"
  private static let lasting: Mutex<[Diagnostic]> = Mutex(
    getenv(lastingVariable).flatMap {
      try? JSONDecoder().decode([Diagnostic].self, from: Data(String(cString: $0).utf8))
    } ?? [])

  /// For what an app does once, and which then bears on every snapshot.
  package static func reportFromNowOn(_ diagnostic: Diagnostic) {
    lasting.withLock { if !$0.contains(diagnostic) { $0.append(diagnostic) } }
  }

  /// Process-wide, as `UIScreen.main` is: app code reads it from any thread.
  package static var current: RenderSession {
    get { active.withLock { $0 } }
    set {
      active.withLock { $0 = newValue }
      UITraitCollection.resetCurrent()
      CGContext.reportIgnored.withLock { $0 = { current.report(.ignoredProperty, "\($0) is not drawn") } }
    }
  }

  package init(environment: Environment, fonts: FontLibrary = .system, resources: ResourceLibrary = .empty) {
    self.environment = environment
    self.fonts = fonts
    self.resources = resources
    traits = UITraitCollection(environment)
  }

  /// In the order first reported, each once.
  package var diagnostics: [Diagnostic] { log.withLock { $0.diagnostics } + Self.lasting.withLock { $0 } }
  /// The first fault after which the picture cannot be trusted.
  package var failure: InputError? { log.withLock { $0.failure } }

  package func report(_ diagnostic: Diagnostic) {
    log.withLock { if $0.seen.insert(diagnostic).inserted { $0.diagnostics.append(diagnostic) } }
  }

  package func report(_ code: Diagnostic.Code, _ message: String) {
    report(Diagnostic(code, message))
  }

  /// Empties the log, for the snapshots of what was made in this session to `adopt`.
  package func takeLog() -> Log {
    log.withLock { held in
      defer { held = Log() }
      return held
    }
  }

  package func adopt(_ earlier: Log) {
    for diagnostic in earlier.diagnostics { report(diagnostic) }
    if let failure = earlier.failure { fail(failure) }
  }

  package func fail(_ error: InputError) {
    log.withLock { $0.failure = $0.failure ?? error }
  }
}
