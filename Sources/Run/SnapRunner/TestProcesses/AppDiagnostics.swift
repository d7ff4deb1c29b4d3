import Foundation
import SnapFiles
import SnapModel

/// What the source adapter could not carry over. It bears on every snapshot of a test process.
package struct AppDiagnostics: Sendable {
  private static let variable: String = "TEMPURA_SNAP_APP_DIAGNOSTICS"

  package let diagnostics: [Diagnostic]

  package init(_ diagnostics: [Diagnostic]) {
    self.diagnostics = diagnostics
  }

  package init(environment: [String: String]) {
    diagnostics = environment[Self.variable].flatMap { StoredJSON.decode($0.utf8) } ?? []
  }

  /// What to add to a test process's environment.
  package var environment: [String: String] {
    [Self.variable: String(decoding: StoredJSON.encode(diagnostics), as: UTF8.self)]
  }
}
