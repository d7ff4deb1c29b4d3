import SnapImage
import TestSupport
import XCTest

/// References in every state that a repository can leave them in.
final class ReferenceFileTests: XCTestCase {
  private let reference = "snapshots/box/default/tiny_portrait.png"

  private func recorded(cases: [String] = ["default"]) throws -> TestProject {
    let project = try TestProject()
    try project.writeBox(cases: cases)
    try project.run("record").expect(0)
    return project
  }

  func testAnLFSPointerIsNamedAndNeverTakenForMissing() throws {
    let project = try recorded(cases: ["default", "other"])
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
    try project.write(pointer, to: reference)
    let outcome = try project.run("verify", "--format", "json").expect(2, saying: reference, "pointer", "git lfs pull")
    XCTAssertEqual(outcome.statuses, ["error", "passed"])
    try project.run("record").expect(2, saying: "git lfs pull")
    XCTAssertEqual(try project.bytes(reference), Array(pointer.utf8))
  }

  func testEmptyCutOffAndForeignReferencesEachGetTheirOwnMessage() throws {
    let project = try recorded()
    let whole = try project.bytes(reference)
    for (bytes, phrase) in [
      ([], "is empty"), (Array(whole.dropLast(40)), "cut off"), (Array("GIF89a".utf8), "not a PNG"),
    ] {
      try project.write(bytes, to: reference)
      try project.run("verify").expect(2, saying: reference, phrase)
    }
    try project.run("record").expect(0)
    XCTAssertEqual(try project.bytes(reference), whole)
  }

  func testOnePictureIsEqualInEveryEncodingAndIsNeverRewritten() throws {
    let project = try recorded()
    let bitmap = try project.bitmap(reference)
    for form in HandmadePNG.Form.allCases {
      let bytes = HandmadePNG(bitmap, as: form).setting("gAMA", to: HandmadePNG.word(100_000)).bytes
      try project.write(bytes, to: reference)
      try project.run("verify").expect(0)
      try project.run("record").expect(0, saying: "1 unchanged")
      XCTAssertEqual(try project.bytes(reference), bytes)
    }
  }

  func testAChangeInAlphaAloneDiffers() throws {
    let project = try recorded()
    var bitmap = try project.bitmap(reference)
    bitmap.pixels[0] -= 1 << 24
    try project.write(HandmadePNG(bitmap).bytes, to: reference)
    try project.run("verify").expect(1, saying: "1 pixel differs")
  }

  func testDisplayP3IsAProfileMismatchAndNotChangedContent() throws {
    let project = try recorded()
    let tagged = HandmadePNG(parsing: try project.bytes(reference)).setting("cICP", to: [12, 13, 0, 1])
    try project.write(tagged.bytes, to: reference)
    let outcome = try project.run("verify", "--format", "json").expect(2, saying: "profile mismatch", "Display P3")
    XCTAssertEqual(outcome.statuses, ["error"])
  }

  func testAReferenceNamedInAnotherLetterCaseFailsAndIsPointedAt() throws {
    let project = try recorded()
    try project.move("snapshots/box", to: "snapshots/Box")
    try project.run("verify").expect(1, saying: "snapshots/Box/default/tiny_portrait.png differs only in letter case")
    try project.run("accept").expect(2, saying: "letter case")
    try project.run("record").expect(2, saying: "letter case")
    XCTAssertEqual(project.files(), ["Box/default/tiny_portrait.png"])
  }

  func testAChangedRendererOrFontIsNamedOnlyWhenPixelsDiffer() throws {
    let project = try recorded()
    let lock = #"{"version": 1, "renderer": 0, "fonts": {"Old.ttf": "00"}, "libraries": {}}"#
    try project.write(lock, to: "tempura-snap.lock")
    let before = project.stamps()
    XCTAssertFalse(try project.run("verify").expect(0).output.contains("renderer"))
    try project.writeBox(x: 6)
    try project.run("verify").expect(1, saying: "the renderer went from version 0", "the font Old.ttf is gone")
    XCTAssertEqual(project.stamps(), before)
    XCTAssertEqual(try project.bytes("tempura-snap.lock"), Array(lock.utf8))
  }

  func testOneStepInOneChannelFailsThoughTheChunkIsKeptAndTheDiffShowsWhere() throws {
    let project = try recorded()
    let (original, picture) = (HandmadePNG(parsing: try project.bytes(reference)), try project.bitmap(reference))
    var generator = SeededGenerator(seed: 10)
    for _ in 0..<6 {
      var bitmap = picture
      let (x, y) = (Int.random(in: 0..<40, using: &generator), Int.random(in: 0..<30, using: &generator))
      bitmap.pixels[y * 40 + x] ^= 1 << (8 * UInt32.random(in: 0..<3, using: &generator))
      try project.write(original.setting("IDAT", to: HandmadePNG(bitmap, as: .rgb)["IDAT"]).bytes, to: reference)
      let result = try project.run("verify", "--format", "json").expect(1).snapshots.first
      XCTAssertEqual(result?["regions"] as? [[String: Int]], [["x": x, "y": y, "width": 1, "height": 1]])
      let diff = try project.bitmap(XCTUnwrap(result?["diff"] as? String))
      XCTAssertEqual(diff.pixels.indices.filter { diff.pixels[$0] == 0xFF7F_00FF }, [y * 40 + x])
      XCTAssertTrue(diff.pixels.contains(0xFFFF_6600), "no box was drawn")
    }
  }

  func testAChunkFromAnotherPictureNeverPassesIt() throws {
    let project = try recorded()
    let old = HandmadePNG(parsing: try project.bytes(reference))
    try project.writeBox(x: 6)
    try project.run("record").expect(0)
    let new = HandmadePNG(parsing: try project.bytes(reference))
    let onlyDigest = Array(new["tsNP"].prefix(18) + old["tsNP"].dropFirst(18))
    for chunk in [new["tsNP"], onlyDigest, [], [0, 9] + new["tsNP"].dropFirst(2)] {
      try project.write(old.setting("tsNP", to: chunk).bytes, to: reference)
      try project.run("verify").expect(1, saying: "20 pixels differ")
    }
    let transparentRed: [UInt8] = [0, 255, 0, 0, 0, 0]
    try project.write(new.setting("tRNS", to: transparentRed).bytes, to: reference)
    try project.run("verify").expect(1, saying: "100 pixels differ")
    try project.write(new.setting("tsNP", to: old["tsNP"]).bytes, to: reference)
    try project.run("verify").expect(0)
  }

  func testOneChangedDigitFails() throws {
    let project = try TestProject()
    try project.write("view: {type: label, text: 18}", to: "Fixtures/a.snap.yaml")
    try project.run("record").expect(0)
    try project.write("view: {type: label, text: 13}", to: "Fixtures/a.snap.yaml")
    let stem = "snapshot-results/a/default/tiny_portrait"
    try project.run("verify").expect(
      1, saying: stem + ".reference.png", stem + ".actual.png", stem + ".diff.png",
      "tempura-snap accept --filter a/default/tiny_portrait")
  }

  func testToleranceMustBeValidAndItsUseIsReported() throws {
    let project = try recorded()
    for (flag, value) in [("pixels", "-1"), ("percent", "101"), ("percent", "NaN"), ("pixels", "1.5")] {
      try project.run("verify", "--max-different-\(flag)", value).expect(2, saying: "--max-different-\(flag)")
    }
    try project.writeBox(color: "#FD0000")
    try project.run("verify", "--max-channel-delta", "1").expect(1)
    try project.run("verify", "--max-channel-delta", "2").expect(0, saying: "tolerated", "1 needed a tolerance")
    try project.run("verify", "--max-different-pixels", "99").expect(1)
    try project.run("verify", "--max-different-pixels", "100").expect(0)
    try project.run("verify", "--max-different-percent", "8.3").expect(1)
    try project.run("verify", "--max-different-percent", "8.4").expect(0)
    try project.run("verify", "--max-different-percent", "100", "--max-different-pixels", "99").expect(1)
  }

  func testDifferentSizesAreBothStatedAndTheDiffIsPadded() throws {
    let project = try TestProject()
    try project.writeBox(adding: "context: {size: [100, 101]}")
    try project.run("record").expect(0)
    try project.writeBox(adding: "context: {size: [100, 100]}")
    try project.run("verify", "--max-different-percent", "100").expect(1, saying: "100x101", "100x100")
    XCTAssertEqual(try project.bitmap("snapshot-results/box/default/tiny_portrait.diff.png").height, 101)
  }
}
