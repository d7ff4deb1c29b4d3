import Foundation
import FoundationNetworking
import SnapModel
import SnapSession

/// Counts a load as app activity from `resume()` until its completion handler has run.
enum LoadActivity {
  /// Loads that a session has asked about and not yet started.
  private static let expected: Locked<[UUID]> = Locked([])
  private static let queue: DispatchQueue = DispatchQueue(label: "tempura-snap.loads")
  /// A question need not be followed by a load, nor a load by its completion.
  private static let longestWait: TimeInterval = 2

  static func expectLoad() {
    let ticket = UUID()
    AppActivity.begin()
    expected.withValue { $0.append(ticket) }
    queue.asyncAfter(deadline: .now() + longestWait) { endExpectation { $0 == ticket } }
  }

  static func follow(_ task: URLSessionTask?) {
    AppActivity.begin()
    endExpectation { _ in true }
    wait(for: task, until: .now() + longestWait)
  }

  private static func endExpectation(where matches: (UUID) -> Bool) {
    let ticket = expected.withValue { tickets in tickets.firstIndex(where: matches).map { tickets.remove(at: $0) } }
    if ticket != nil { AppActivity.end() }
  }

  /// A task has no hook for its end, but it is marked as completed after its handler has returned.
  private static func wait(for task: URLSessionTask?, until deadline: DispatchTime) {
    queue.asyncAfter(deadline: .now() + .milliseconds(1)) {
      guard let task, task.state != .completed, .now() < deadline else { return AppActivity.end() }
      wait(for: task, until: deadline)
    }
  }
}
