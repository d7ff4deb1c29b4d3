import SnapTesting
import Tempura

/// A controller whose view shows a model.
@MainActor @preconcurrency public protocol TestableViewController: UIViewController {
  associatedtype V: ModellableView

  var rootView: V { get }
}

extension ViewController: TestableViewController {}

/// Snapshots a controller, and its children, with each of several models.
public protocol ViewControllerTestCase {
  associatedtype VC: TestableViewController

  /// Read once for each snapshot, so make a new one each time.
  @MainActor @preconcurrency var viewController: VC { get }

  /// Called once the controller is on screen and its store has settled. By default it sets the view's model.
  @MainActor @preconcurrency func configure(vc: VC, for testCase: String, model: VC.V.VM)
  /// Each adds a snapshot of its whole content.
  @MainActor @preconcurrency func scrollViewsToTest(in viewController: VC, identifier: String) -> [String: UIScrollView]
  /// Polled, after `configure`, until it holds.
  @MainActor @preconcurrency func isViewReady(_ view: VC.V, identifier: String) -> Bool
}

extension ViewControllerTestCase {
  @MainActor @preconcurrency public func configure(vc: VC, for testCase: String, model: VC.V.VM) {
    // Through nil, so that a view that compares models cannot skip the update.
    vc.rootView.model = nil
    vc.rootView.model = model
  }

  public func scrollViewsToTest(in viewController: VC, identifier: String) -> [String: UIScrollView] { [:] }
  public func isViewReady(_ view: VC.V, identifier: String) -> Bool { true }

  /// The arguments are evaluated anew for each variant, so make the models in the call or in computed properties.
  @preconcurrency public func uiTest(
    testCases: @autoclosure @escaping @MainActor () -> [String: VC.V.VM],
    context: @autoclosure @escaping @MainActor () -> UITests.VCContext<VC> = UITests.VCContext(),
    file: StaticString = #filePath, line: UInt = #line
  ) {
    request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  /// The same, but the main queue and main-actor tasks of an asynchronous test run while it waits.
  @preconcurrency public nonisolated(nonsending) func uiTestAsync(
    testCases: @autoclosure @escaping @MainActor () -> [String: VC.V.VM],
    context: @autoclosure @escaping @MainActor () -> UITests.VCContext<VC> = UITests.VCContext(),
    file: StaticString = #filePath, line: UInt = #line
  ) async {
    await request(testCases, context, at: TestSite(type: Self.self, file: file, line: line)).perform()
  }

  private func request(
    _ cases: @escaping @MainActor () -> [String: VC.V.VM], _ context: @escaping @MainActor () -> UITests.VCContext<VC>,
    at site: TestSite
  ) -> SnapshotRequest {
    nonisolated(unsafe) let test = self
    return SnapshotRequest(site: site) {
      context().scripts(for: cases().keys.sorted()) { key in
        let controller = test.viewController
        let step = CaptureStep(
          name: key, actions: [{ test.configure(vc: controller, for: key, model: try cases().model(of: key)) }],
          isReady: { test.isViewReady(controller.rootView, identifier: key) },
          scrollViews: { test.scrollViewsToTest(in: controller, identifier: key) })
        return (controller, step)
      }
    }
  }
}
