import SnapModel
import XCTest

final class InputTests: XCTestCase {
  func testAnUnknownNameSuggestsTheNearest() {
    let error = InputError.unknown(
      "key", "Sapcing", among: ["axis", "spacing", "padding"], at: SourceLocation(file: "a.yaml", line: 3, column: 5))
    XCTAssertEqual(error.description, "a.yaml:3:5: unknown key 'Sapcing'; did you mean 'spacing'?")
  }
}
