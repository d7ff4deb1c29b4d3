import SnapModel
import SnapStore
import TestSupport
import XCTest

final class FormatOneTests: XCTestCase {
  func testTheFirstFormatsDigestBindingAndTreeAreStillRead() throws {
    let reference = try Reference(FormatOne.reference, label: "a.png")
    let picture = try reference.decode()
    XCTAssertEqual(reference.boundDigest, picture.bitmap.digest)
    let box = try XCTUnwrap(reference.notes(for: picture)?.tree?.last)
    XCTAssertEqual(box.id, "box")
    XCTAssertEqual(box.frame, Rect(x: 2, y: 1, width: 4, height: 3))
  }
}
