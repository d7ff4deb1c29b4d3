import Foundation

/// Runs work on a fixed number of threads, the caller's among them, and gives the outputs back in order.
///
/// The queue is short, and a caller that finds it full does some of the work itself. That bounds memory, and keeps
/// every thread busy whether layout or drawing is the slower.
final class WorkQueue<Output: Sendable>: @unchecked Sendable {
  private typealias Work = (index: Int, run: @Sendable () -> Output)

  /// Guards every variable below.
  private let condition: NSCondition = NSCondition()
  private let helperLimit: Int
  private var helpers: Int = 0
  private var waiting: [Work] = []
  private var done: [Int: Output] = [:]
  private var added: Int = 0
  private var delivered: Int = 0
  private var isClosed: Bool = false

  init(threads: Int) {
    helperLimit = max(threads - 1, 0)
  }

  /// Returns the outputs that are next in order and ready.
  func add(_ work: @escaping @Sendable () -> Output) -> [Output] {
    condition.lock()
    defer { condition.unlock() }
    waiting.append((added, work))
    added += 1
    if helpers < helperLimit, waiting.count > 1 { startHelper() }
    condition.signal()
    while waiting.count > helperLimit * 8 { runFirst() }
    return takeReady()
  }

  /// Returns the outputs that are left, and lets the threads end.
  func finish() -> [Output] {
    condition.lock()
    defer { condition.unlock() }
    isClosed = true
    condition.broadcast()
    while !waiting.isEmpty { runFirst() }
    while delivered + done.count < added { condition.wait() }
    return takeReady()
  }

  private func startHelper() {
    helpers += 1
    let thread = Thread { [self] in
      condition.lock()
      defer { condition.unlock() }
      while !isClosed || !waiting.isEmpty {
        if waiting.isEmpty { condition.wait() } else { runFirst() }
      }
      condition.broadcast()
    }
    // As large as the main thread's, since groups nest as deep as views do.
    thread.stackSize = 8 << 20
    thread.start()
  }

  private func runFirst() {
    let work = waiting.removeFirst()
    condition.unlock()
    let output = work.run()
    condition.lock()
    done[work.index] = output
  }

  private func takeReady() -> [Output] {
    var ready: [Output] = []
    while let output = done.removeValue(forKey: delivered) {
      ready.append(output)
      delivered += 1
    }
    return ready
  }
}
