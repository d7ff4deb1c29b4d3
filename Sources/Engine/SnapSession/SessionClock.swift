import Foundation
import SnapModel

/// A session's time. It stands still until it is advanced, and then runs what falls due, in order, without waiting.
///
/// An app's own timers also fire by the host's time, so that a test can wait for them as it does on iOS. That stops
/// while the clock is held, and once the test advances it: the machine's speed then decides nothing.
package final class SessionClock: Sendable {
  /// Names scheduled work. Of two that fall due together, the earlier ticket runs first.
  package struct Ticket: Hashable, Sendable {
    fileprivate let number: Int
  }

  private struct Event {
    var due: TimeInterval
    let work: () -> Void
    /// Where it runs if the session ends first. With none, it never runs.
    var queueAfterEnd: DispatchQueue?
  }

  private struct State {
    var elapsed: TimeInterval = 0
    var destination: TimeInterval = 0
    var events: [Ticket: Event] = [:]
    var ticketsGiven: Int = 0
    var followsHost: Bool = true
    var hostTimers: [WeakReference<Timer>] = []
    /// When each timer would have fired. Nil unless the clock is held.
    var heldTimers: [(timer: WeakReference<Timer>, date: Date)]?
  }

  /// Sums of delays such as 0.1 miss their total by less than this.
  private static let slack: TimeInterval = 1e-9

  private let state: Locked<State> = Locked(State())

  /// The seconds by which the clock has been advanced.
  package var elapsed: TimeInterval { state.withValue { $0.elapsed } }

  // MARK: Scheduling

  /// `work` runs only when the clock is advanced, on the thread that does so.
  @discardableResult
  package func schedule(after delay: TimeInterval, _ work: @escaping () -> Void) -> Ticket {
    state.withValue { state in
      state.ticketsGiven += 1
      let ticket = Ticket(number: state.ticketsGiven)
      state.events[ticket] = Event(due: state.elapsed + (delay > 0 ? delay : 0), work: work)
      return ticket
    }
  }

  package func cancel(_ ticket: Ticket) {
    _ = state.withValue { $0.events.removeValue(forKey: ticket) }
  }

  /// Runs an app's delayed work on `queue`, once, by this clock or by the host's.
  package func schedule(
    after delay: TimeInterval, on queue: DispatchQueue, outlivesSession: Bool = false, _ work: @escaping () -> Void
  ) {
    let ticket = schedule(after: delay) {
      if queue.isMain { AppActivity.runOnMain(work) } else { queue.async(execute: AppActivity.counting(work)) }
    }
    if outlivesSession { state.withValue { $0.events[ticket]?.queueAfterEnd = queue } }
    runByHost(ticket, after: delay, on: queue, work)
  }

  private func runByHost(
    _ ticket: Ticket, after delay: TimeInterval, on queue: DispatchQueue, _ work: @escaping () -> Void
  ) {
    nonisolated(unsafe) let work = work
    queue.asyncAfter(deadline: .now() + delay) { [self] in
      let event = state.withValue { $0.followsHost ? $0.events.removeValue(forKey: ticket) : nil }
      if event != nil { return work() }
      // The clock may yet be released or rewound.
      if state.withValue({ $0.events[ticket] != nil }) { runByHost(ticket, after: 0.05, on: queue, work) }
    }
  }

  /// Takes on a timer that a run loop holds, and that is first due after `delay`.
  package func follow(_ timer: Timer, firstDueAfter delay: TimeInterval) {
    let followsHost = state.withValue { state in
      state.hostTimers.append(WeakReference(timer))
      state.heldTimers?.append((WeakReference(timer), timer.fireDate))
      return state.followsHost
    }
    if !followsHost { timer.fireDate = .distantFuture }
    scheduleFiring(of: timer, after: delay)
  }

  private func scheduleFiring(of timer: Timer, after delay: TimeInterval) {
    schedule(after: delay) { [weak self, weak timer] in
      guard let timer, timer.isValid else { return }
      timer.fire()
      if timer.isValid { self?.scheduleFiring(of: timer, after: timer.timeInterval) }
    }
  }

  // MARK: Advancing

  /// Keeps the host's time from running anything, until `release`. What is due at once still runs, by `step`.
  package func hold() {
    let timers = state.withValue { state in
      guard state.followsHost else { return [Timer]() }
      let timers = state.hostTimers.compactMap(\.object).filter(\.isValid)
      (state.followsHost, state.heldTimers) = (false, timers.map { (WeakReference($0), $0.fireDate) })
      return timers
    }
    for timer in timers { timer.fireDate = .distantFuture }
  }

  /// Does nothing if the clock has been advanced since it was held.
  package func release() {
    let held = state.withValue { state in
      if state.heldTimers != nil { state.followsHost = true }
      return state.heldTimers.take() ?? []
    }
    for (timer, date) in held { timer.object?.fireDate = date }
  }

  /// Lets `seconds` more pass, over the next calls of `step`.
  package func allow(_ seconds: TimeInterval) {
    let timers = state.withValue { state in
      state.destination += seconds
      (state.followsHost, state.heldTimers) = (false, nil)
      return state.hostTimers
    }
    for timer in timers { timer.object?.fireDate = .distantFuture }
  }

  /// Moves to the next work that is due in the time allowed and runs it, or else to the end of that time.
  ///
  /// Returns false if there was nothing to do. Let the app settle between steps, since work may schedule more.
  package func step() -> Bool {
    let (hasMoved, event) = state.withValue { state -> (Bool, Event?) in
      guard !state.followsHost else { return (false, nil) }
      let next = state.events.min { ($0.value.due, $0.key.number) < ($1.value.due, $1.key.number) }
      guard let next, next.value.due <= state.destination + Self.slack else {
        return (exchange(&state.elapsed, with: state.destination) != state.destination, nil)
      }
      state.events[next.key] = nil
      state.elapsed = min(next.value.due, state.destination)
      return (true, next.value)
    }
    event?.work()
    return hasMoved
  }

  /// Puts the date back, and lets the host's time run what is still to come. For a session that many tests share.
  package func rewind() {
    let timers = state.withValue { state in
      for ticket in state.events.keys { state.events[ticket]?.due -= state.elapsed }
      (state.elapsed, state.destination, state.followsHost, state.heldTimers) = (0, 0, true, nil)
      return state.hostTimers.compactMap(\.object).filter(\.isValid)
    }
    for timer in timers { timer.fireDate = Date(timeIntervalSinceNow: timer.timeInterval) }
  }

  /// Drops what has not run, so that it cannot act in a later snapshot.
  func end() {
    let ended = state.withValue { state in
      let ended = state
      state.events = [:]
      state.hostTimers = []
      return ended
    }
    for timer in ended.hostTimers { timer.object?.invalidate() }
    for event in ended.events.values {
      nonisolated(unsafe) let work = event.work
      event.queueAfterEnd?.asyncAfter(deadline: .now() + event.due - ended.elapsed) { work() }
    }
  }
}
