import UIKit
import XCTest

@MainActor final class SystemTests: XCTestCase {
  /// Worked out once, as apps do.
  private static let hasGlass: Bool = if #available(iOS 26, *) { true } else { false }

  func testTheCodeAndTheLookAreOfOneSystem() throws {
    XCTAssertEqual(Self.hasGlass, UISwitch().frame.width == 63)
    XCTAssertEqual(Self.hasGlass, UIDevice.current.systemVersion.hasPrefix("26."))
    if #unavailable(iOS 26) { XCTAssertFalse(Self.hasGlass) }
  }

  func testASceneCanBeMadeThroughNSObject() {
    XCTAssertNotNil((UIWindowScene.self as NSObject.Type).init() as? UIWindowScene)
  }
}
