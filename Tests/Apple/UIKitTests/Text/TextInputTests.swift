import SnapModel
import UIKit
import XCTest

final class TextInputTests: TextTestCase {
  @MainActor private func field(_ change: (UITextField) -> Void) -> UITextField {
    let field = UITextField(frame: CGRect(x: 0, y: 0, width: 200, height: 34))
    change(field)
    return field
  }

  /// Heights that Xcode saved.
  @MainActor func testFieldHeights() async {
    XCTAssertEqual(field { _ in }.intrinsicContentSize.height, 22)
    XCTAssertEqual(field { $0.font = .systemFont(ofSize: 14) }.intrinsicContentSize.height, 18.667, accuracy: 0.001)
    let rounded = field { ($0.borderStyle, $0.font, $0.text) = (.roundedRect, menlo, "ab") }
    XCTAssertEqual(rounded.intrinsicContentSize, CGSize(width: 12 + 28, height: 34))
  }

  @MainActor func testThePlaceholderShowsOnlyWithoutText() async {
    let name = field { ($0.placeholder, $0.font) = ("Name", menlo) }
    XCTAssertEqual(glyphRuns(of: name).map(\.color), [UIColor.placeholderText.resolved(for: name.traitCollection)])
    XCTAssertEqual(glyphRuns(of: name).map(\.size), [10])
    name.text = "Al"
    XCTAssertEqual(glyphRuns(of: name).map(\.glyphs.count), [2])
  }

  @MainActor func testASecretIsNeitherDrawnNorCaptured() async throws {
    let secret = field { ($0.text, $0.isSecureTextEntry) = ("pa👍s", true) }
    XCTAssertEqual(try captured(secret).text?.string, "••••")
    XCTAssertEqual(Set(glyphRuns(of: secret).flatMap { $0.glyphs.map(\.glyph) }).count, 1)
  }

  @MainActor func testSideViewsMakeRoomAndMirror() async {
    for (locale, iconX, textX) in [("en", 0.0, 30.0), ("ar", 170, 0)] {
      startSession(locale: locale)
      let icon = UIView(frame: CGRect(x: 0, y: 0, width: 30, height: 20))
      let search = field { $0.leftView = icon }
      XCTAssertNil(icon.superview)
      search.leftViewMode = .always
      search.layoutIfNeeded()
      XCTAssertEqual(icon.frame, CGRect(x: iconX, y: 7, width: 30, height: 20))
      XCTAssertEqual(search.textRect(forBounds: search.bounds), CGRect(x: textX, y: 0, width: 170, height: 34))
    }
  }

  @MainActor func testEditingTellsTheDelegate() async {
    final class Listener: NSObject, UITextFieldDelegate {
      var calls: [String] = []

      func textFieldDidBeginEditing(_ textField: UITextField) { calls.append("begin") }
      func textFieldDidEndEditing(_ textField: UITextField) { calls.append("end") }

      func textField(_ field: UITextField, shouldChangeCharactersIn range: NSRange, replacementString: String) -> Bool {
        replacementString != "!"
      }
    }
    let listener = Listener()
    let edited = field { ($0.delegate, $0.clearButtonMode) = (listener, .whileEditing) }
    edited.becomeFirstResponder()
    for key in ["a", "!", "b"] { edited.insertText(key) }
    XCTAssertEqual(edited.text, "ab")
    XCTAssertEqual(edited.editingRect(forBounds: edited.bounds).width, 176)
    edited.resignFirstResponder()
    XCTAssertEqual(edited.textRect(forBounds: edited.bounds).width, 200)
    XCTAssertEqual(listener.calls, ["begin", "end"])
  }

  @MainActor func testATextViewFitsOrScrollsItsText() async throws {
    let notes = UITextView(frame: CGRect(x: 0, y: 0, width: 52, height: 20))
    (notes.font, notes.text) = (menlo, "one two three")
    notes.layoutIfNeeded()
    XCTAssertEqual(notes.contentSize.height, 16 + 23.333, accuracy: 0.001)
    XCTAssertEqual(notes.intrinsicContentSize.height, UIView.noIntrinsicMetric)
    XCTAssertEqual(try captured(notes).text?.bounds.origin, Point(x: 5, y: 8))
    XCTAssertEqual(try captured(notes).text?.isTruncated, false)
    notes.isScrollEnabled = false
    XCTAssertEqual(notes.intrinsicContentSize.width, 10 + 78)
    XCTAssertEqual(try captured(notes).text?.isTruncated, true)
    (notes.textContainerInset, notes.textContainer.lineFragmentPadding) = (.zero, 0)
    XCTAssertEqual(notes.sizeThatFits(CGSize(width: 42, height: 0)).width, 42)
  }
}
