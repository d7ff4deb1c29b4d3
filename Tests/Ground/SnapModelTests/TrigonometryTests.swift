import SnapModel
import XCTest

final class TrigonometryTests: XCTestCase {
  func testAgreesWithTheSystemLibrary() {
    for value in stride(from: -20.0, to: 20, by: 0.137) {
      XCTAssertEqual(Trigonometry.sine(value), sin(value), accuracy: 1e-14)
      XCTAssertEqual(Trigonometry.cosine(value), cos(value), accuracy: 1e-14)
      XCTAssertEqual(Trigonometry.arctangent(y: value, x: 3 - value), atan2(value, 3 - value), accuracy: 1e-14)
      XCTAssertEqual(Trigonometry.power(abs(value), 2.4), pow(abs(value), 2.4), accuracy: 1e-10)
    }
  }
}
