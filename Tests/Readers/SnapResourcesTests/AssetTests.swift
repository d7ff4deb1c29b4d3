import Foundation
import SnapImage
import SnapModel
import SnapResources
import TestSupport
import XCTest

final class AssetTests: XCTestCase {
  private let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#
  private let set = "A.xcassets/x.imageset/"

  private func traits(_ change: (inout AssetTraits) -> Void = { _ in }) -> AssetTraits {
    var traits = AssetTraits(Environment(screen: .standard))
    change(&traits)
    return traits
  }

  /// Squares, whose side tells which file was chosen.
  private func project(_ files: [String: String], squares: [String: Int]) throws -> Project {
    let project = try Project(files)
    for (path, side) in squares {
      let bitmap = Bitmap(width: side, height: side, repeating: 0xFF00_00FF)
      try project.folder.write(Data(PNGFile(encoding: bitmap).bytes), to: path)
    }
    return project
  }

  func testChoosesByIdiomAppearanceAndScale() throws {
    let contents = """
      {"images": [{"idiom": "universal", "scale": "1x"}, {"idiom": "universal", "scale": "2x", "filename": "TWO.png"},
        {"idiom": "universal", "scale": "3x", "filename": "three.png"},
        {"idiom": "ipad", "scale": "2x", "filename": "pad.png"},
        {"scale": "2x", "filename": "dark.png", "language-direction": "left-to-right", \(dark)}],
       "properties": {"template-rendering-intent": "template"}}
      """
    let squares = [set + "two.png": 2, set + "three.png": 6, set + "pad.png": 6, set + "dark.png": 8]
    let project = try project([set + "Contents.json": contents], squares: squares)
    let images = try XCTUnwrap(project.library.imageSet(named: "x"))
    var night = traits { $0.appearance = .dark }
    let asked = [traits { $0.scale = 1 }, traits(), traits { $0.idiom = .pad }, night]
    XCTAssertEqual(try asked.map { try images.image(for: $0)?.size.width }, [1, 2, 3, 4])
    XCTAssertEqual(try images.image(for: traits())?.intent, .template)
    XCTAssertEqual(try images.image(for: night)?.isMirrored, false)
    night.isRightToLeft = true
    XCTAssertEqual(try images.image(for: night)?.isMirrored, true)
  }

  func testSlicingDropsTheUnusedMiddle() throws {
    let contents = """
      {"images": [{"scale": "2x", "filename": "a.png", "alignment-insets": {"left": 4}, "resizing": {
        "mode": "3-part-horizontal", "center": {"mode": "tile", "width": 2}, "cap-insets": {"left": 4, "right": 6}}}]}
      """
    let project = try project([set + "Contents.json": contents], squares: [set + "a.png": 20])
    let image = try XCTUnwrap(project.library.imageSet(named: "x")?.image(for: traits()))
    XCTAssertEqual(image.size, Size(width: 6, height: 10))
    XCTAssertEqual(image.slicing?.capInsets, Insets(top: 0, left: 2, bottom: 0, right: 3))
    XCTAssertEqual(image.alignmentInsets.left, 2)
  }

  func testLooseImages() throws {
    let project = try project(["bad.png": "text"], squares: ["a.png": 1, "a@3x.png": 6, "a@2x~ipad.png": 6])
    XCTAssertEqual(try project.library.imageSet(named: "a")?.image(for: traits())?.size.width, 2)
    XCTAssertEqual(try project.library.imageSet(named: "a.png")?.image(for: traits { $0.idiom = .pad })?.size.width, 3)
    XCTAssertNil(try project.library.imageSet(named: "b"))
    let message = failure { try project.library.imageSet(named: "bad")?.image(for: traits()) }
    XCTAssertTrue(message.hasPrefix("bad.png: cannot read the image"), message)
  }

  func testVectorFilesGiveTheirSizeAndDifferByContent() throws {
    let files = [
      "a.pdf": String(decoding: VectorSamples.pdf("", page: "/MediaBox [0 10 30.5 50]"), as: UTF8.self),
      "b.svg": "<svg stroke-width='2'\n width=\"10px\" viewBox='0 0 4 8'/>",
      "c.svg": "<svg viewBox='0,0,10,20'><g/></svg>",
    ]
    var digests: Set<Digest> = []
    let sizes = try files.sorted { $0.key < $1.key }.map { name, text in
      let project = try Project([set + name: text, set + "Contents.json": #"{"images": [{"filename": "\#(name)"}]}"#])
      let image = try XCTUnwrap(project.library.imageSet(named: "x")?.image(for: traits()))
      if case .vector(let vector) = image.content { digests.insert(vector.digest) }
      return [image.size.width, image.size.height]
    }
    XCTAssertEqual(sizes, [[30.5, 40], [10, 20], [10, 20]])
    XCTAssertEqual(digests.count, 3)
  }

  func testColorsInEveryNotationUnderNamespaces() throws {
    let contents = """
      {"colors": [{"color": {"color-space": "display-p3",
          "components": {"red": "0x33", "green": "102", "blue": "0.500", "alpha": 1}}},
        {\(dark), "color": {"platform": "ios", "reference": "labelColor"}},
        {"idiom": "ipad", "color": {"color-space": "gray-gamma-22", "components": {"white": "1.000", "alpha": "0.5"}}}]}
      """
    let project = try Project([
      "A.xcassets/Brand/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
      "A.xcassets/Brand/Group/Ink.colorset/Contents.json": contents,
      "A.xcassets/Bad.colorset/Contents.json": "{\"colors\": [{\"color\": {\"components\": {\n\"red\": \"x\"}}}]}",
    ])
    XCTAssertNil(try project.library.colorSet(named: "Ink"))
    let set = try XCTUnwrap(project.library.colorSet(named: "Brand/Ink"))
    XCTAssertEqual(set.color(for: traits()), .components(.displayP3, red: 0.2, green: 0.4, blue: 0.5, alpha: 1))
    XCTAssertEqual(set.color(for: traits { $0.appearance = .dark }), .system("labelColor"))
    XCTAssertEqual(
      set.color(for: traits { $0.idiom = .pad }), .components(.gray, red: 1, green: 1, blue: 1, alpha: 0.5))
    XCTAssertEqual(
      failure { try project.library.colorSet(named: "Bad") },
      "A.xcassets/Bad.colorset/Contents.json:2:8: expected a colour component, found 'x'")
  }

  func testAComponentInQuotesIsEightBitsAndANumberIsAFraction() throws {
    let contents = #"{"colors": [{"color": {"components": {"red": 1, "green": "1", "blue": 0.5, "alpha": "1"}}}]}"#
    let project = try Project(["A.xcassets/Ink.colorset/Contents.json": contents])
    XCTAssertEqual(
      try project.library.colorSet(named: "Ink")?.color(for: traits()),
      .components(.sRGB, red: 1, green: 1 / 255, blue: 0.5, alpha: 1))
  }
}
