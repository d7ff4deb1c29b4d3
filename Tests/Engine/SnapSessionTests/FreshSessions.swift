import SnapModel
import SnapSession
import XCTest

/// The loader calls this before `main`. All test targets are one program, so it holds for each of them.
@section(".init_array") @used
private let freshSessionsHook: @convention(c) () -> Void = {
  XCTestObservationCenter.shared.addTestObserver(FreshSessions())
}

/// SwiftPM puts the test targets in another order with each build, so no test may see the session of the one before.
private final class FreshSessions: XCTestObservation {
  func testCaseWillStart(_ testCase: XCTestCase) {
    RenderSession.current = RenderSession(environment: Environment(screen: .standard))
  }
}

/// Whichever of the two runs second would see what the first left.
final class FreshSessionTests: XCTestCase {
  func testOneTestStartsWithNothingReported() { assertCleanAndLeaveAReport() }
  func testAnotherStartsWithNothingReported() { assertCleanAndLeaveAReport() }

  private func assertCleanAndLeaveAReport() {
    XCTAssertEqual(RenderSession.current.diagnostics, [])
    RenderSession.current.reportFromNowOn(Diagnostic(.unsupportedAPI, "left behind"))
  }
}
