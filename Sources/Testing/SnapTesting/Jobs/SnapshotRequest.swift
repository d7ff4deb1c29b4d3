import Foundation
import SnapModel
import SnapSession

/// One call from a test, on whichever thread. There is one screen, so requests take turns.
package struct SnapshotRequest: Sendable {
  private typealias Completion = @Sendable ([TestFailure]) -> Void

  /// The first is the one that has the screen.
  @MainActor private static var queue: [(job: SnapshotJob, completion: Completion)] = []

  private let site: TestSite
  private let scripts: @MainActor () -> [CaptureScript]

  /// `scripts` is called once to find the matrix, and then for each variant.
  package init(site: TestSite, scripts: @escaping @MainActor () -> [CaptureScript]) {
    self.site = site
    self.scripts = scripts
  }

  package func perform() {
    if AppActivity.isOnMainActor { return site.report(MainActor.assumeIsolated(performInPlace)) }
    let failures = Locked<[TestFailure]>([])
    AppActivity.block { wake in
      enqueue {
        failures.value = $0
        wake()
      }
    }
    site.report(failures.value)
  }

  package func perform() async {
    site.report(await withCheckedContinuation { continuation in enqueue { continuation.resume(returning: $0) } })
  }

  /// A plain XCTest method can spin the run loop. Code that the main queue is running cannot make it run more.
  @MainActor private func performInPlace() -> [TestFailure] {
    Self.queue.first?.job.yield()
    let job = SnapshotJob(site: site, scripts: scripts)
    let hasMainQueueRun = Locked(false)
    DispatchQueue.main.async { hasMainQueueRun.value = true }
    while let pause = job.advance() {
      if pause == .wait { Thread.sleep(forTimeInterval: pause.seconds) }
      if Thread.isMainThread { _ = RunLoop.main.run(mode: .default, before: .distantPast) }
      AppActivity.runMainWork()
      job.advice = hasMainQueueRun.value ? "" : "; this call blocks the main queue, so await its asynchronous form"
    }
    return job.failures
  }

  // This uses no task: blocked synchronous tests may hold every thread that tasks run on.
  private func enqueue(_ completion: @escaping Completion) {
    DispatchQueue.main.async {
      Self.queue.append((SnapshotJob(site: site, scripts: scripts), completion))
      if Self.queue.count == 1 { Self.advanceQueue() }
    }
  }

  @MainActor private static func advanceQueue() {
    while let (job, completion) = queue.first {
      if let pause = job.advance() {
        return DispatchQueue.main.asyncAfter(deadline: .now() + pause.seconds) { advanceQueue() }
      }
      queue.removeFirst()
      completion(job.failures)
    }
  }
}
