import Foundation
import SnapModel

/// What was reported in a session.
package struct ProblemLog: Sendable {
  fileprivate var diagnostics: [Diagnostic] = []
  fileprivate var seen: Set<Diagnostic> = []
  fileprivate var failure: InputError?
  fileprivate var appErrors: Set<String> = []
}

// The one route by which a problem reaches a snapshot, from any module and any thread.
extension RenderSession {
  /// In the order first reported, each once.
  package var diagnostics: [Diagnostic] {
    log.withLock { $0.diagnostics } + outermost.lastingDiagnostics.withLock { $0 }
  }

  /// Why the picture cannot be trusted, if it cannot.
  package var failure: InputError? {
    log.withLock { log in
      if log.failure != nil || log.appErrors.isEmpty { return log.failure }
      // They come from many threads, in no set order.
      return InputError(log.appErrors.sorted().joined(separator: "; "))
    }
  }

  package func report(_ diagnostic: Diagnostic) {
    log.withLock { if $0.seen.insert(diagnostic).inserted { $0.diagnostics.append(diagnostic) } }
  }

  package func report(_ code: Diagnostic.Code, _ message: String) {
    report(Diagnostic(code, message))
  }

  /// For what an app does once, and which then bears on every snapshot.
  package func reportFromNowOn(_ diagnostic: Diagnostic) {
    outermost.lastingDiagnostics.withLock { if !$0.contains(diagnostic) { $0.append(diagnostic) } }
  }

  /// Only the first is kept, since the others tend to follow from it.
  package func fail(_ error: InputError) {
    log.withLock { $0.failure = $0.failure ?? error }
  }

  /// Fails the snapshot with an error of the running app, such as a route that nothing handles.
  ///
  /// Between snapshots a unit test may provoke one on purpose, so there it only goes to standard error.
  package func fail(appError message: String) {
    guard outer != nil else { return FileHandle.standardError.write(Data("error: \(message)\n".utf8)) }
    log.withLock { _ = $0.appErrors.insert(message) }
  }

  /// Empties the log, for the snapshots of what was made in this session to `adopt`.
  package func takeLog() -> ProblemLog {
    log.withLock { exchange(&$0, with: ProblemLog()) }
  }

  package func adopt(_ earlier: ProblemLog) {
    for diagnostic in earlier.diagnostics { report(diagnostic) }
    if let failure = earlier.failure { fail(failure) }
    log.withLock { $0.appErrors.formUnion(earlier.appErrors) }
  }
}
