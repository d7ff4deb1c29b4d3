import SnapModel
import SnapSession

/// Runs updates one after another. A nested update would finish first, and the outer one would then undo it.
@MainActor final class UpdateQueue {
  private static let longestChain: Int = 1000

  private var waiting: [() -> Void] = []
  private var isRunning: Bool = false

  func perform(_ update: @escaping () -> Void) {
    waiting.append(update)
    if isRunning { return }
    isRunning = true
    defer { isRunning = false }
    for _ in 0..<Self.longestChain {
      waiting.removeFirst()()
      if waiting.isEmpty { return }
    }
    waiting = []
    RenderSession.current.fail(appError: "update(oldModel:) caused another update \(Self.longestChain) times in a row")
  }
}
