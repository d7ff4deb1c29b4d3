import SnapModel
import SnapRemoteConfig
import SnapSession
import XCTest

final class RemoteConfigTests: XCTestCase {
  func testValuesAreTheAppsDefaultsAndAKeyWithNoneIsReported() {
    let session = RenderSession.begin(Environment(screen: .standard))
    defer { session.end() }
    let config = RemoteConfig.remoteConfig()
    config.setDefaults(["limit": NSNumber(value: 20), "on": NSNumber(value: true), "code": NSString(string: "ABC")])
    XCTAssertEqual(config["limit"].numberValue.intValue, 20)
    XCTAssertTrue(config["on"].boolValue)
    XCTAssertEqual(config["code"].stringValue, "ABC")
    XCTAssertEqual(session.diagnostics, [])

    XCTAssertEqual(config["other"].numberValue.intValue, 0)
    XCTAssertEqual(session.diagnostics.map(\.message), ["Remote Config has no default for 'other', so it is empty"])
  }

  func testAFetchFails() {
    var statuses: [RemoteConfigFetchStatus] = []
    RemoteConfig.remoteConfig().fetch { status, _ in statuses.append(status) }
    XCTAssertEqual(statuses, [.failure])
  }
}
