import CoreGraphics
import Foundation
import XCTest

final class DescriptionTests: XCTestCase {
  func testGeometryPrintsAsOnIOS() {
    let rect = CGRect(x: 1, y: 2.5, width: 3, height: -4)
    XCTAssertEqual("\(rect) \(rect.origin) \(rect.size)", "(1.0, 2.5, 3.0, -4.0) (1.0, 2.5) (3.0, -4.0)")
  }
}
