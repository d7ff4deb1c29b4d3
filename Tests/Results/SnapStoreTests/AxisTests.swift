import SnapFiles
import SnapStore
import XCTest

final class AxisTests: XCTestCase {
  private let released =
    #"{"appearance":"dark","device":"se","locale":"en","orientation":"portrait","textSize":"large"}"#

  func testAVariantIsStoredAsTheFirstReleaseStoredIt() throws {
    let label: VariantLabel = try XCTUnwrap(StoredJSON.decode(released.utf8))
    XCTAssertEqual(label, VariantLabel([.device: "se", .appearance: "dark", .system: "ios18"]))
    XCTAssertEqual(label.stem, "se_portrait_dark")
    XCTAssertEqual(String(decoding: StoredJSON.encode(label), as: UTF8.self), released)
  }

  func testALaterAxisAwayFromItsDefaultIsLastInTheNameAndIsStored() {
    let label = VariantLabel([.system: "next", .textSize: "small"])
    XCTAssertEqual(label.stem, "iphone-15_portrait_small_next")
    XCTAssertTrue(String(decoding: StoredJSON.encode(label), as: UTF8.self).contains(#""system":"next""#))
  }

  func testAVariantWithAnUnknownOrMissingValueIsNotRead() {
    let faulty = [
      released.replacing("dark", with: "sepia"), released.replacing(#""locale":"en","#, with: ""),
      released.replacing("}", with: #","system":"next"}"#),
    ]
    for text in faulty { XCTAssertNil(StoredJSON.decode(text.utf8) as VariantLabel?, text) }
  }

  func testEveryChoiceGivesANameOfItsOwnThatReadsBack() {
    for axis in Axis.all {
      guard case .choice(let values) = axis.values else { continue }
      let names = values.map { SnapshotName(suite: "s", case: "c", variant: VariantLabel([axis: $0, .locale: "de"])) }
      XCTAssertEqual(Set(names).count, values.count)
      XCTAssertEqual(names.map { SnapshotName(file: $0.file) }, names)
    }
  }
}
