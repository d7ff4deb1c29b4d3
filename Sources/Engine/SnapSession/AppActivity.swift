import Foundation
import SnapModel

/// What the app under test is doing away from the test's own code: store updates, navigation and loads.
///
/// A snapshot waits until none is left instead of sleeping. So whoever hands work on begins the next piece before
/// ending their own, and the count never touches zero in between. It is the process's count and not a
/// session's, because work that `setUp` began may still be running.
package enum AppActivity {
  private struct Ledger {
    var unfinished: Int = 0
    var begun: Int = 0
  }

  private static let ledger: Locked<Ledger> = Locked(Ledger())
  private static let mainWork: Locked<[@Sendable () -> Void]> = Locked([])
  private static let threadKey: String = "tempura-snap.activity"
  private static let mainQueueKey: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()

  /// Nil while work is unfinished. Two equal marks mean that nothing happened between them.
  package static var idleMark: Int? {
    ledger.withValue { $0.unfinished == 0 ? $0.begun : nil }
  }

  /// On Linux the main actor may run on another thread than the first, and a plain XCTest method on no queue.
  package static var isOnMainActor: Bool {
    Thread.isMainThread || DispatchQueue.getSpecific(key: mainQueueKey) != nil
  }

  package static func begin() {
    ledger.withValue {
      $0.unfinished += 1
      $0.begun += 1
    }
  }

  package static func end() {
    ledger.withValue { $0.unfinished -= 1 }
  }

  /// Counts `work` from now until whoever runs the returned closure, once, has finished.
  package static func counting(_ work: @escaping () -> Void) -> @Sendable () -> Void {
    nonisolated(unsafe) let work = work
    begin()
    return {
      let wasCounted = isThreadCounted
      Thread.current.threadDictionary[threadKey] = true
      work()
      Thread.current.threadDictionary[threadKey] = wasCounted
      end()
    }
  }

  /// Counts `work`, and runs it on the main queue or in `runMainWork`, whichever comes first.
  package static func runOnMain(_ work: @escaping () -> Void) {
    let counted = counting(work)
    mainWork.withValue { $0.append(counted) }
    DispatchQueue.main.async { runNextMainWork() }
  }

  /// For synchronous code that is itself on the main queue, which therefore cannot move on.
  @MainActor package static func runMainWork() {
    for _ in 0..<mainWork.value.count { runNextMainWork() }
  }

  /// Blocks until the closure given to `arrange` is called. Waiting is not work: what it waits for may never come.
  package static func block(until arrange: (_ wake: @escaping @Sendable () -> Void) -> Void) {
    let isCounted = isThreadCounted
    let signal = DispatchSemaphore(value: 0)
    arrange {
      if isCounted { begin() }
      signal.signal()
    }
    if isCounted { end() }
    signal.wait()
  }

  private static func runNextMainWork() {
    let work = mainWork.withValue { $0.isEmpty ? nil : $0.removeFirst() }
    work?()
  }

  private static var isThreadCounted: Bool {
    Thread.current.threadDictionary[threadKey] as? Bool ?? false
  }
}

extension DispatchQueue {
  /// On Linux each `DispatchQueue.main` is another object.
  package var isMain: Bool { label == Self.main.label }
}
