import Foundation
import SnapModel
import SnapSession

/// Where a promise's body or handler runs.
public enum Context: Sendable {
  case main, userInteractive, userInitiated, utility, background
  case custom(queue: DispatchQueue)

  public var queue: DispatchQueue {
    switch self {
    case .main: .main
    case .userInteractive: .global(qos: .userInteractive)
    case .userInitiated: .global(qos: .userInitiated)
    case .utility: .global(qos: .utility)
    case .background: .global(qos: .background)
    case .custom(let queue): queue
    }
  }

  func run(_ work: @escaping () -> Void) {
    switch self {
    case .main: AppActivity.runOnMain(work)
    case .custom(let queue) where queue.isMain: AppActivity.runOnMain(work)
    case .custom(let queue): queue.async(execute: AppActivity.counting(work))
    // Linux's global queues take a second to replace a thread that blocks in `await`. A serial queue gets one at once.
    default: DispatchQueue(label: "katana.background").async(execute: AppActivity.counting(work))
    }
  }

  /// The delay is not counted as activity, so a snapshot does not wait for it. It outlasts the snapshot, because a
  /// thread may be waiting for the promise.
  func run(after seconds: TimeInterval, _ work: @escaping () -> Void) {
    guard seconds > 0 else { return run(work) }
    RenderSession.current.clock.schedule(after: seconds, on: .global(), outlivesSession: true) { run(work) }
  }
}
