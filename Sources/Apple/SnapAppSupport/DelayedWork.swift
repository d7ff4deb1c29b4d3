import Foundation
import SnapSession

// Puts an app's timers and delayed blocks on the session's clock. The adapter's declarations call these.

/// A delay that is read back from a deadline has lost the microseconds since, so it is rounded up to 1/100 s.
private func intendedDelay(remaining seconds: TimeInterval) -> TimeInterval {
  max((seconds * 100).rounded(.up) / 100, 0)
}

extension Timer {
  /// On Linux, a timer that is made with only an interval is due at once.
  public convenience init(_after interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void) {
    self.init(fire: Date(timeIntervalSinceNow: interval), interval: interval, repeats: repeats, block: block)
  }

  public func _scheduled(after delay: TimeInterval) -> Timer {
    RunLoop.current.add(self, forMode: .default)
    joinSessionClock(firstDueAfter: delay)
    return self
  }

  /// Apps often add a timer that is already scheduled to a second mode.
  fileprivate func joinSessionClock(firstDueAfter delay: TimeInterval) {
    guard self[associated: .isOnSessionClock] == nil else { return }
    self[associated: .isOnSessionClock] = true
    RenderSession.current.clock.follow(self, firstDueAfter: delay)
  }
}

extension RunLoop {
  public func _add(_ timer: Timer, forMode mode: Mode) {
    timer.fireDate = timer.fireDate.onHostClock
    add(timer, forMode: mode)
    timer.joinSessionClock(firstDueAfter: intendedDelay(remaining: timer.fireDate.timeIntervalSinceNow))
  }
}

extension DispatchQueue {
  public func _run(_ item: DispatchWorkItem, at deadline: DispatchTime) {
    schedule(at: deadline) { if !item.isCancelled { item.perform() } }
  }

  public func _run(
    _ work: @escaping @Sendable () -> Void, at deadline: DispatchTime, qos: DispatchQoS, flags: DispatchWorkItemFlags
  ) {
    // A barrier must be queued as one.
    schedule(at: deadline) { flags.isEmpty ? work() : self.async(qos: qos, flags: flags, execute: work) }
  }

  private func schedule(at deadline: DispatchTime, _ work: @escaping () -> Void) {
    let nanoseconds = Double(deadline.uptimeNanoseconds) - Double(DispatchTime.now().uptimeNanoseconds)
    RenderSession.current.clock.schedule(after: intendedDelay(remaining: nanoseconds / 1e9), on: self, work)
  }
}
