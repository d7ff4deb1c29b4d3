import Foundation
import SnapImage
import SnapModel
import SnapVector
import TestSupport
import XCTest

final class BadVectorTests: XCTestCase {
  func testMalformedFilesAreNamed() {
    XCTAssertEqual(failure { try Drawn(Data(), .pdf) }, "art: the file is not a PDF")
    XCTAssertTrue(
      failure { try Drawn(VectorSamples.pdf("").prefix(150), .pdf) }.hasPrefix("art: cannot read the PDF: "))
    XCTAssertEqual(failure { try Drawn(VectorSamples.pdf("", page: ""), .pdf) }, "art: the PDF has no size")
    XCTAssertEqual(failure { try Drawn(Data(), .svg) }, "art:1: malformed XML: the file has no elements")
    XCTAssertEqual(failure { try Drawn(Data("\n<html/>".utf8), .svg) }, "art:2: expected <svg>, not 'html'")
    XCTAssertTrue(failure { try svg("\n<g>") }.hasPrefix("art:3: malformed XML: "))
    XCTAssertEqual(failure { try svg("", root: "width='0' height='4'") }, "art: the SVG has no size")
    XCTAssertEqual(
      failure { try svg("", root: "viewBox='0 0 1e9 4'") }, "art: over the limit of 1,000,000 points a side")
  }

  func testBytesThatAreNotInTheEncodingAreRefusedWhereverTheyAre() throws {
    let declarations = ["", "<?xml version='1.0' encoding='UTF-8'?>", "<?xml version='1.0' encoding='utf-16'?>"]
    for declaration in declarations {
      for element in ["<gÄ/>", "<g aÄ='1'/>", "<g xmlns='Ä'/>", "<g xmlns:Ä='a'/>"] {
        let data = try XCTUnwrap("\(declaration)<svg>\n\(element)</svg>".data(using: .isoLatin1))
        let message = failure { try Drawn(data, .svg) }
        XCTAssertTrue(message.hasPrefix("art:2: malformed XML: ") && message.contains("encoding"), message)
      }
    }
  }

  func testNestingIsLimited() {
    let limit = "over the limit of 200 levels of nesting"
    XCTAssertEqual(failure { try svg(String(repeating: "<g>", count: 300)) }, "art:2: \(limit)")
    XCTAssertEqual(failure { try pdf("/F Do", "/XObject << /F 5 0 R >>", form("/F Do")) }, "art: \(limit)")
    XCTAssertEqual(failure { try pdf(String(repeating: "[", count: 300)) }, "art: \(limit)")
    XCTAssertEqual(failure { try pdf(String(repeating: "0 0 9 9 re W n ", count: 300)) }, "art: \(limit)")
    XCTAssertEqual(failure { try pdf("/C cs", "/ColorSpace << /C [/Indexed /C 0 <00>] >>") }, "art: \(limit)")
    let lengths = (6..<400).map { Data("<< /Length \($0) 0 R >>\nstream\n\nendstream".utf8) }
    XCTAssertEqual(failure { try Drawn(VectorSamples.pdf("", objects: lengths), .pdf) }, "art: \(limit)")
  }

  func testExpansionIsLimited() {
    let levels = (1...30).map { "<g id='g\($0)'><use href='#g\($0 - 1)'/><use href='#g\($0 - 1)'/></g>" }
    let limit = "over the limit of 1,000,000 nodes after expansion"
    let path = "<path id='g0' d='M0 0\(String(repeating: "h1", count: 500))'/>"
    XCTAssertEqual(failure { try svg("<defs>\(path)\(levels.joined())</defs><use href='#g30'/>") }, "art:2: \(limit)")
    let names = (5...35).map { "/F\($0) \($0) 0 R" }.joined(separator: " ")
    let forms = (6...35).map { form("/F\($0) Do /F\($0) Do") } + [form(String(repeating: "0 0 1 1 re f ", count: 99))]
    let file = VectorSamples.pdf("/F5 Do", resources: "/XObject << \(names) >>", objects: forms)
    XCTAssertEqual(failure { try Drawn(file, .pdf) }, "art: \(limit)")
  }

  func testDecompressionIsLimited() {
    let zeros = deflated([UInt8](repeating: 0, count: 30_000_000))
    let bomb = VectorSamples.stream("/Subtype /Form /Filter [/FlateDecode /RunLengthDecode]", bytes: zeros)
    XCTAssertEqual(
      failure { try pdf("/F Do", "/XObject << /F 5 0 R >>", bomb) }, "art: over the limit of 256 MB after decompression"
    )
    let packed = VectorSamples.stream("/Type /ObjStm /N 1 /Fir#73t 4 /Filter /FlateDecode", bytes: zeros)
    XCTAssertEqual(failure { try pdf("", "", packed) }, "art: over the limit of 20 MB of compressed objects")
    let image = stream("/Subtype /Image /Width 9000 /Height 9000", "")
    XCTAssertEqual(
      failure { try pdf("/I Do", "/XObject << /I 5 0 R >>", image) },
      "art: over the limit of 64 megapixels of images a file")
  }

  func testTheWorkOfDrawingIsLimited() throws {
    let dashes = String(repeating: "<path d='M0 5h9' stroke='red' stroke-dasharray='1e-4'/>", count: 100)
    XCTAssertEqual(failure { try svg(dashes) }, "art: over the limit of 10,000,000 edges a drawing")
    let sheets = String(repeating: "<rect width='100%' height='100%'/>", count: 100)
    XCTAssertEqual(
      failure { try svg(sheets, root: "width='5000' height='5000'") },
      "art: over the limit of 1,000 megapixels painted a drawing")
    XCTAssertEqual(
      failure { try svg("", root: "width='9000' height='9000'") }, "art: over the limit of 64 megapixels a vector image"
    )
    let fine = "<pattern id='p' width='1e-6' height='1e-6'><circle r='1'/></pattern><circle r='9' fill='url(#p)'/>"
    XCTAssertEqual(try svg(fine).omissions, ["a pattern of over 40,000 tiles is left out"])
  }

  func testNoOtherFileIsRead() throws {
    let folder = try ScratchFolder()
    let picture = try folder.write(
      Data(PNGFile(encoding: Bitmap(width: 9, height: 9, repeating: .max)).bytes), to: "a.png")
    let shape = try folder.write("<rect id='a' width='9' height='9'/>", to: "a.svg")
    let content = try folder.write("0 0 9 9 re f", to: "a.txt")
    let drawings = [
      try svg("<image href='\(picture.path)'/>"), try svg("<use href='\(shape.absoluteString)#a'/>"),
      try svg("<style>@import url(\(content.path));</style>"),
      try pdf("/F Do", "/XObject << /F 5 0 R >>", form("", "/F (\(content.path))")),
    ]
    for drawn in drawings {
      XCTAssertEqual(drawn.inkedArea, 0)
      XCTAssertEqual(drawn.omissions, ["what is in other files is left out"])
    }
    let entity = Data("<!DOCTYPE svg [<!ENTITY e SYSTEM '\(shape.absoluteString)'>]>".utf8) + VectorSamples.svg("&e;")
    XCTAssertTrue(failure { try Drawn(entity, .svg) }.hasPrefix("art:2: malformed XML: "))
  }

  func testDamagedFilesFailOrDrawButNeverTrap() throws {
    var generator = SeededGenerator(seed: 14)
    for (name, format) in [("pdf/features.pdf", VectorImage.Format.pdf), ("svg/features.svg", .svg)] {
      let file = try Data(contentsOf: URL(fileURLWithPath: Repository.path("Fuzz/Seeds/\(name)")))
      let whole = try Drawn(file, format)
      var changedCount = 0
      for _ in 0..<150 {
        var damaged = file
        for _ in 0..<2 {
          damaged[Int.random(in: 0..<file.count, using: &generator)] = file.randomElement(using: &generator) ?? 0
        }
        do {
          if try Drawn(damaged, format).bitmap != whole.bitmap { changedCount += 1 }
        } catch {
          XCTAssertEqual((error as? InputError)?.location?.file, "art")
        }
      }
      XCTAssertGreaterThan(changedCount, 10)
    }
  }
}
