/// Tells the command how far building and running the Swift tests has come.
package struct BuildProgress: Sendable {
  package enum Event: Sendable, Equatable {
    /// Something that the user should read, on a terminal or not.
    case notice(String)
    case phase(String)
    /// Within the current phase.
    case step(done: Int, total: Int)
  }

  private let report: @Sendable (Event) -> Void

  /// `report` may be called on any thread.
  package init(report: @escaping @Sendable (Event) -> Void = { _ in }) {
    self.report = report
  }

  func notice(_ text: String) { report(.notice(text)) }
  func begin(_ phase: String) { report(.phase(phase)) }
  func step(_ done: Int, of total: Int) { report(.step(done: done, total: total)) }

  /// SwiftPM starts a line with `[12/340]`.
  func read(buildLine line: String) {
    guard line.hasPrefix("["), let match = line.prefixMatch(of: /\[(\d+)\/(\d+)\]/), let done = Int(match.1),
      let total = Int(match.2)
    else { return }
    step(done, of: total)
  }
}
