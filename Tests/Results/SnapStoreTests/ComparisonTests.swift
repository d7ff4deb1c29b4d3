import SnapImage
import SnapModel
import SnapStore
import TestSupport
import XCTest

final class ComparisonTests: XCTestCase {
  private let blank = Bitmap(width: 400, height: 300, repeating: 0xFFFF_FFFF)

  func testEveryChangedPixelIsCountedAndBoxed() {
    var generator = SeededGenerator(seed: 1)
    for count in [1, 2, 10, 90, 3000] {
      var changed = blank
      let places = Set((0..<count).map { _ in Int.random(in: blank.pixels.indices, using: &generator) })
      for place in places { changed.pixels[place] ^= 1 << UInt32.random(in: 0..<32, using: &generator) }
      let comparison = Comparison(Picture(blank), Picture(changed))
      let regions = comparison.regions
      XCTAssertEqual(comparison.differentPixels, places.count)
      XCTAssertLessThanOrEqual(regions.count, 64)
      for place in places {
        let pixel = PixelRegion(x: place % 400, y: place / 400, width: 1, height: 1)
        XCTAssertEqual(regions.count { $0.intersection(pixel) != nil }, 1)
      }
    }
  }

  func testPixelsThatOnlyOnePictureHasAreCounted() {
    let (wide, tall) = (Bitmap(width: 3, height: 2), Bitmap(width: 2, height: 4))
    XCTAssertEqual(Comparison(Picture(wide), Picture(tall)).differentPixels, 2 + 4)
  }

  func testAReferenceGivesBackItsTreeAndNoDamageLetsItVouchForItsPixels() throws {
    let frame = Rect(x: 1, y: 2.5, width: 3, height: 4)
    var label = CapturedView(id: "title", parent: 0, type: "label", frame: frame, screenFrame: frame, visibleFrame: nil)
    label.text = CapturedText(string: "Hi", lines: 2, isTruncated: true, bounds: frame)
    label.style.textColor = Color(white: 0.25)
    let tree = [
      CapturedView(id: "root", parent: nil, type: "view", frame: frame, screenFrame: frame, visibleFrame: frame), label,
    ]
    let bitmap = Bitmap(width: 9, height: 9, repeating: 0xFF10_2030)
    let bytes = Reference.encode(
      PNGFile(encoding: bitmap), digest: bitmap.digest, notes: ReferenceNotes(fonts: [:], scale: 1, tree: tree))
    let reference = try Reference(bytes, label: "a.png")
    XCTAssertEqual(reference.boundDigest, bitmap.digest)
    XCTAssertEqual(try reference.notes(for: reference.decode())?.tree, tree)
    for index in bytes.indices {
      var damaged = bytes
      damaged[index] ^= 1
      XCTAssertNil((try? Reference(damaged, label: "a.png"))?.boundDigest, "byte \(index)")
    }
  }
}
