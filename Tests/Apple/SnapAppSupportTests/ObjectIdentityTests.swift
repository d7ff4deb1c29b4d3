import SnapAppSupport
import XCTest

final class ObjectIdentityTests: XCTestCase {
  private final class Plain {}

  private let first: Plain = Plain()
  private let second: Plain = Plain()

  func testASetHoldsAPlainObjectOnceAndLetsItGo() {
    let set = NSMutableSet()
    for value in [first, first, second, "text", "text"] as [Any] { set._add(value) }
    XCTAssertEqual(set.count, 3)
    set._remove(first)
    XCTAssertEqual([set._contains(first), set._contains(second), set._contains("text")], [false, true, true])
  }

  func testListsFindAndRemoveAPlainObject() {
    let (array, ordered) = (NSMutableArray(array: [first, second, first]), NSMutableOrderedSet())
    for value in array { ordered._add(value) }
    XCTAssertEqual([array._index(of: second), ordered._index(of: second), ordered.count], [1, 1, 2])
    array._remove(first)
    ordered._remove(first)
    XCTAssertEqual([array.count, ordered.count, array._index(of: first)], [1, 1, NSNotFound])
  }

  func testClassesAreComparedAsObjects() {
    let object: AnyObject = first
    XCTAssertTrue(type(of: object) === Plain.self)
    XCTAssertTrue(type(of: object) !== NSObject.self)
  }
}
