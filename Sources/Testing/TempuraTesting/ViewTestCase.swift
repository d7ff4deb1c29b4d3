import SnapTesting
import Tempura

// Only the requirements of the three test protocols are isolated. A protocol that was isolated itself would isolate
// the test methods too, and XCTest on Linux cannot call a synchronous one that is.

/// Snapshots a view with each of several models.
public protocol ViewTestCase {
  associatedtype V: UIView & ViewControllerModellableView

  /// Each adds a snapshot of its whole content.
  @MainActor @preconcurrency func scrollViewsToTest(in view: V, identifier: String) -> [String: UIScrollView]
  /// Polled until it holds.
  @MainActor @preconcurrency func isViewReady(_ view: V, identifier: String) -> Bool
}

extension ViewTestCase {
  public func scrollViewsToTest(in view: V, identifier: String) -> [String: UIScrollView] { [:] }
  public func isViewReady(_ view: V, identifier: String) -> Bool { true }

  /// The arguments are evaluated anew for each variant, so make the models in the call or in computed properties.
  @preconcurrency public func uiTest(
    testCases: @autoclosure @escaping @MainActor () -> [String: V.VM],
    context: @autoclosure @escaping @MainActor () -> UITests.Context<V> = UITests.Context(),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  /// The same, but the main queue and main-actor tasks of an asynchronous test run while it waits.
  @preconcurrency public nonisolated(nonsending) func uiTestAsync(
    testCases: @autoclosure @escaping @MainActor () -> [String: V.VM],
    context: @autoclosure @escaping @MainActor () -> UITests.Context<V> = UITests.Context(),
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  private func request(
    _ cases: @escaping @MainActor () -> [String: V.VM], _ context: @escaping @MainActor () -> UITests.Context<V>,
    at site: TestSite
  ) -> SnapshotRequest {
    nonisolated(unsafe) let test = self
    return SnapshotRequest(site: site) {
      context().scripts(for: cases().keys.sorted()) { key in
        let host = HostController(model: try cases().model(of: key), context: context())
        let step = CaptureStep(
          name: key, isReady: { test.isViewReady(host.rootView, identifier: key) },
          scrollViews: { test.scrollViewsToTest(in: host.rootView, identifier: key) })
        return (host, step)
      }
    }
  }
}
