import SnapModel
import SnapTesting

/// Snapshots any controller, configured in each of several ways.
public protocol UIViewControllerTestCase {
  associatedtype VC: UIViewController
  associatedtype V: UIView = UIView

  /// Read once for each snapshot, so make a new one each time.
  @MainActor @preconcurrency var viewController: VC { get }

  /// Called once the controller is on screen.
  @MainActor @preconcurrency func configure(vc: VC, for testCase: String)
  /// Each adds a snapshot of its whole content.
  @MainActor @preconcurrency func scrollViewsToTest(in viewController: VC, identifier: String) -> [String: UIScrollView]
  /// Polled, after `configure`, until it holds.
  @MainActor @preconcurrency func isViewReady(_ view: V, identifier: String) -> Bool
}

extension UIViewControllerTestCase {
  public func configure(vc: VC, for testCase: String) {}
  public func scrollViewsToTest(in viewController: VC, identifier: String) -> [String: UIScrollView] { [:] }
  public func isViewReady(_ view: V, identifier: String) -> Bool { true }

  @preconcurrency public func uiTest(
    testCases: [String], context: @autoclosure @escaping @MainActor () -> UITests.VCContext<VC> = UITests.VCContext(),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  /// The same, but the main queue and main-actor tasks of an asynchronous test run while it waits.
  @preconcurrency public nonisolated(nonsending) func uiTestAsync(
    testCases: [String], context: @autoclosure @escaping @MainActor () -> UITests.VCContext<VC> = UITests.VCContext(),
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  private func request(
    _ keys: [String], _ context: @escaping @MainActor () -> UITests.VCContext<VC>, at site: TestSite
  ) -> SnapshotRequest {
    nonisolated(unsafe) let test = self
    return SnapshotRequest(site: site) {
      context().scripts(for: keys) { key in
        let controller = test.viewController
        let configure: CaptureStep.Action = {
          test.configure(vc: controller, for: key)
          guard controller.view is V else { throw InputError("the view of \(VC.self) is not a \(V.self)") }
        }
        let step = CaptureStep(
          name: key, actions: [configure],
          isReady: { (controller.view as? V).map { test.isViewReady($0, identifier: key) } ?? false },
          scrollViews: { test.scrollViewsToTest(in: controller, identifier: key) })
        return (controller, step)
      }
    }
  }
}
