import SnapBuild
import SnapModel

/// Shows the phases of a Swift run on standard error: in place on a terminal, and a line each in a CI system's log.
final class PhaseLine: Sendable {
  private let phase: Locked<String?> = Locked(nil)

  var progress: BuildProgress { BuildProgress(report: show) }

  func clear() {
    if Console.errors.isTerminal, phase.value != nil { Console.errors.control("\r\u{1B}[K") }
  }

  @Sendable private func show(_ event: BuildProgress.Event) {
    switch event {
    case .notice(let text):
      clear()
      Console.errors.line(text)
    case .phase(let name):
      phase.value = name
      if !Console.errors.isTerminal, Console.variable("CI") != nil { Console.errors.line(name) }
      redraw(name)
    case .step(let done, let total):
      redraw("\(phase.value ?? "") \(done)/\(total)")
    }
  }

  private func redraw(_ text: String) {
    guard Console.errors.isTerminal else { return }
    // A phase may hold the name of one of the user's modules.
    let shown = String(String.UnicodeScalarView(text.unicodeScalars.filter { !$0.steersDisplay }))
    Console.errors.control("\r\(shown.prefix(Console.errors.size.columns - 1))\u{1B}[K")
  }
}
