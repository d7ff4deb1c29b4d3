import SnapFiles
import SnapStore
import TestSupport
import XCTest

final class NameTests: XCTestCase {
  func testAnyTextGivesItsOwnNameThatReadsBackAsAReference() {
    var generator = SeededGenerator(seed: 5)
    let pieces = [
      "a", "/", ".", "..", " ", "%", "2F", "\\", "\0", "\n", "~", "*", "界", "\u{301}",
      String(repeating: "x", count: 70),
    ]
    var texts: [SnapshotName: String] = [:]
    for _ in 0..<2000 {
      let text = (0..<Int.random(in: 0...5, using: &generator)).compactMap { _ in
        pieces.randomElement(using: &generator)
      }.joined()
      let name = SnapshotName(
        suite: "s", case: text, variant: VariantLabel([.device: text, .locale: "pt-BR", .appearance: "dark"]))
      XCTAssertEqual(SnapshotName(file: name.file), name)
      XCTAssertEqual(texts.updateValue(text, forKey: name) ?? text, text)
      XCTAssertEqual(FilePath.components(of: name.file).map { $0.utf8.count <= 200 }, [true, true, true])
    }
  }

  func testOtherFilesAreNotTakenForReferences() {
    for file in [
      "a/b/notes.png", "a/x_portrait.png", "../a/b/x_portrait.png", "a/b/x_portrait.actual.png",
      "a/b/x_portrait copy.png",
    ] {
      XCTAssertNil(SnapshotName(file: file), file)
    }
  }

  /// The figure is from a separate implementation of FNV-1a and SplitMix64's mixing.
  func testTheHashInLongNamesNeverChanges() {
    XCTAssertEqual(StableHash("tempura").hex, "fe6152c3abfa2d19")
  }
}
