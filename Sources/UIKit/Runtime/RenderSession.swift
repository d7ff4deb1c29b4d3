import SnapModel
import SnapResources
import SnapText
import Synchronization

/// The device, fonts and resources that views see while one snapshot is built, and what they report meanwhile.
package final class RenderSession: Sendable {
  private struct Log {
    var diagnostics: [Diagnostic] = []
    var seen: Set<Diagnostic> = []
    var failure: InputError?
  }

  package let environment: Environment
  package let fonts: FontLibrary
  package let resources: ResourceLibrary
  package let traits: UITraitCollection
  private let log: Mutex<Log> = Mutex(Log())

  private static let active: Mutex<RenderSession> = Mutex(RenderSession(environment: Environment(screen: .standard)))

  /// Process-wide, as `UIScreen.main` is: app code reads it from any thread.
  package static var current: RenderSession {
    get { active.withLock { $0 } }
    set {
      active.withLock { $0 = newValue }
      UITraitCollection.resetCurrent()
    }
  }

  package init(environment: Environment, fonts: FontLibrary = .system, resources: ResourceLibrary = .empty) {
    self.environment = environment
    self.fonts = fonts
    self.resources = resources
    traits = UITraitCollection(environment)
  }

  /// In the order first reported, each once.
  package var diagnostics: [Diagnostic] { log.withLock { $0.diagnostics } }
  /// The first fault after which the picture cannot be trusted.
  package var failure: InputError? { log.withLock { $0.failure } }

  package func report(_ diagnostic: Diagnostic) {
    log.withLock { if $0.seen.insert(diagnostic).inserted { $0.diagnostics.append(diagnostic) } }
  }

  package func report(_ code: Diagnostic.Code, _ message: String) {
    report(Diagnostic(code, message))
  }

  package func fail(_ error: InputError) {
    log.withLock { $0.failure = $0.failure ?? error }
  }
}
