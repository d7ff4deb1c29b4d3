/// One line on standard error, redrawn in place. It shows on a terminal only.
struct ProgressBar {
  private static let width: Int = 24
  private static let interval: Duration = .milliseconds(80)

  private let total: Int
  private var done: Int = 0
  private var failed: Int = 0
  private var lastDrawn: ContinuousClock.Instant?

  init(total: Int) {
    self.total = total
  }

  mutating func advance(failed didFail: Bool) {
    done += 1
    if didFail { failed += 1 }
    guard Console.errors.isTerminal, done <= total, lastDrawn.map({ .now - $0 >= Self.interval }) ?? true else {
      return
    }
    lastDrawn = .now
    let filled = Self.width * done / total
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: Self.width - filled)
    let text = "\(bar) \(done)/\(total)" + (failed > 0 ? ", \(failed) failed" : "")
    Console.errors.control("\r\(text.prefix(Console.errors.size.columns - 1))\u{1B}[K")
  }

  mutating func clear() {
    if lastDrawn != nil { Console.errors.control("\r\u{1B}[K") }
    lastDrawn = nil
  }
}
