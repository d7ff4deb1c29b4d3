import SnapModel
import UIKit
import XCTest

final class InputTraitsTests: TextTestCase {
  private final class Password: NSObject, UITextInputTraits {
    var isSecureTextEntry: Bool = true
  }

  private final class Chat: UIViewController {
    override var canBecomeFirstResponder: Bool { true }
    override var inputAccessoryView: UIView? { UIView() }
  }

  @MainActor func testATraitThatAClassLeavesOutIsNil() async {
    let traits: [any UITextInputTraits] = [Password(), UITextField()]
    XCTAssertEqual(traits.map { $0.isSecureTextEntry }, [true, false])
    XCTAssertEqual(traits.map { $0.keyboardType }, [nil, .default])
  }

  @MainActor func testTheFirstRespondersAccessoryViewIsReported() async {
    let chat = Chat()
    chat.becomeFirstResponder()
    chat.resignFirstResponder()
    XCTAssertEqual(
      RenderSession.current.diagnostics.map(\.message), ["the first responder's inputAccessoryView is not drawn"])
  }
}
