import SnapTesting

final class TestCaseAsDelegateTests: XCTestCase {
  @MainActor func testAFieldAsksItsTestCase() async {
    let field = UITextField()
    field.delegate = self
    XCTAssertFalse(field.becomeFirstResponder())
    XCTAssertEqual([isEqual(field.delegate), isEqual(field)], [true, false])
  }
}

extension TestCaseAsDelegateTests: UITextFieldDelegate {
  func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { false }
}
