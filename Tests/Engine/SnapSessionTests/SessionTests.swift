import SnapModel
import SnapSession
import XCTest

final class SessionTests: XCTestCase {
  private let environment = Environment(screen: .standard)

  override func setUp() { RenderSession.current = RenderSession(environment: environment) }

  private func inSnapshot(_ body: (RenderSession) -> Void) {
    let session = RenderSession.begin(environment)
    body(session)
    session.end()
  }

  func testASettingMadeOutsideHoldsAndOneMadeInsideEnds() {
    let setting = SessionValue("initial")
    inSnapshot { _ in XCTAssertEqual(setting.value, "initial") }
    setting.value = "set up"
    inSnapshot { _ in
      XCTAssertEqual(setting.value, "set up")
      setting.value = "changed"
      XCTAssertEqual(setting.value, "changed")
    }
    inSnapshot { _ in XCTAssertEqual(setting.value, "set up") }
  }

  func testAValueMadeForEachSessionIsNotInherited() {
    let list = SessionValue<[Int]>(madeForEachSession: { [$0.depth] })
    list.value.append(7)
    inSnapshot { _ in XCTAssertEqual(list.value, [1]) }
    XCTAssertEqual(list.value, [0, 7])
  }

  func testAnObjectMayUseTheSessionWhileItIsReleased() {
    final class Leaver {
      deinit { RenderSession.current.report(.unsupportedAPI, "left") }
    }
    let held = SessionValue<Leaver?>(nil)
    let session = RenderSession.begin(environment)
    held.value = Leaver()
    session.end()
    XCTAssertEqual(session.diagnostics.map(\.message), ["left"])
    XCTAssertEqual(RenderSession.current.diagnostics, [])
  }

  func testOnlyWhatIsReportedFromNowOnReachesTheNextSnapshot() {
    inSnapshot { session in
      session.report(.ignoredProperty, "once")
      session.reportFromNowOn(Diagnostic(.unsupportedAPI, "always"))
      session.fail(InputError("broken"))
    }
    inSnapshot { session in
      XCTAssertEqual(session.diagnostics.map(\.message), ["always"])
      XCTAssertNil(session.failure)
    }
  }

  func testAnAppsErrorsFailASnapshotInOneOrderAndNothingOutsideOne() {
    inSnapshot { session in
      for message in ["b", "a", "b"] { session.fail(appError: message) }
      XCTAssertEqual(session.failure?.message, "a; b")
    }
    RenderSession.current.fail(appError: "provoked by a unit test")
    XCTAssertNil(RenderSession.current.failure)
  }
}
