import SnapSession
import XCTest

final class QuickWeakTests: XCTestCase {
  private class Parent {
    var onDeinit = {}

    deinit { onDeinit() }
  }

  private final class Child {
    @QuickWeak var parent: Parent?
  }

  func testItNeitherKeepsNorLosesItsObject() {
    let child = Child()
    var isGone = false
    XCTAssertNil(child.parent)
    do {
      let parent = Parent()
      parent.onDeinit = { isGone = true }
      child.parent = parent
      for _ in 0..<3 { XCTAssertTrue(child.parent === parent) }
      XCTAssertFalse(withExtendedLifetime(parent) { isGone })
    }
    XCTAssertTrue(isGone)
    // New objects would take the old one's memory, if it had been freed.
    let others = (0..<100).map { _ in Parent() }
    withExtendedLifetime(others) { XCTAssertNil(child.parent) }
  }

  func testAnObjectIsGoneAsSoonAsItsDeinitStarts() {
    let child = Child()
    var wasSeen: Bool?
    do {
      let parent = Parent()
      parent.onDeinit = { wasSeen = child.parent != nil }
      child.parent = parent
    }
    XCTAssertEqual(wasSeen, false)
  }

  func testAnOptionalAroundItKeepsItsOwnNil() {
    struct End {
      @QuickWeak var parent: Parent?
      var attribute = 7
    }
    let ends: [End?] = [nil, End(parent: nil)]
    XCTAssertEqual(ends.map { $0?.attribute }, [nil, 7])
    XCTAssertEqual(ends.compactMap { $0 }.count, 1)
  }

  func testReflectionShowsAnObjectThatIsGoneAsNil() {
    let child = Child()
    do {
      let parent = Parent()
      child.parent = parent
    }
    var text = ""
    dump(child, to: &text)
    XCTAssertTrue(text.contains("_parent"), text)
    XCTAssertFalse(text.contains("onDeinit"), text)
  }
}
