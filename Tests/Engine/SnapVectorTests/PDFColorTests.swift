import Foundation
import SnapImage
import TestSupport
import XCTest

final class PDFColorTests: XCTestCase {
  private let ramp = "<< /FunctionType 2 /Domain [0 1] /C0 [0] /C1 [1] /N 1 >>"

  private func shaded(_ entries: String, function: Data) throws -> Drawn {
    try pdf("/S sh", "/Shading << /S << /ColorSpace /DeviceGray /Function 5 0 R \(entries) >> >>", function)
  }

  private func axial(_ function: Data) throws -> Drawn {
    try shaded("/ShadingType 2 /Coords [0 0 10 0]", function: function)
  }

  private func image(_ entries: String, _ bytes: [UInt8], _ more: Data = Data("null".utf8)) throws -> Drawn {
    let object = VectorSamples.stream("/Subtype /Image \(entries)", bytes: bytes)
    return try pdf("0 1 0 rg 2 0 0 2 0 8 cm /I Do", "/XObject << /I 5 0 R >>", object, more)
  }

  func testColourSpaces() throws {
    let tint = "<< /FunctionType 2 /Domain [0 1] /C0 [1 1 1] /C1 [1 0 0] /N 1 >>"
    let colors: [(String, String, [Int])] = [
      ("/DeviceGray", ".2", [51, 51, 51]), ("[/CalRGB << >>]", "1 .2 0", [255, 51, 0]),
      ("[/Indexed /DeviceRGB 1 <000000336699>]", "1", [51, 102, 153]),
      ("[/Separation /Spot /DeviceRGB \(tint)]", ".8", [255, 51, 51]),
      ("[/Lab << >>]", "53.24 80.09 67.2", [255, 0, 0]),
    ]
    for (space, components, expected) in colors {
      let drawn = try pdf("/C cs \(components) scn 0 0 10 10 re f", "/ColorSpace << /C \(space) >>")
      assertNear(drawn[5, 5], expected)
      XCTAssertEqual(drawn.omissions, [])
    }
    let inks = try pdf("1 0 1 0 k 0 0 10 10 re f")
    XCTAssertEqual(inks[5, 5], [0, 166, 81, 255])
    XCTAssertEqual(inks.omissions, ["CMYK colours are converted without a profile"])
  }

  func testProfiles() throws {
    func drawn(_ profile: String) throws -> Drawn {
      try pdf("/C cs .5 .5 .5 sc 0 0 10 10 re f", "/ColorSpace << /C [/ICCBased 5 0 R] >>", stream("/N 3", profile))
    }
    // Half, at a gamma of 1.8, is 0.287 of the light.
    assertNear(try drawn("Generic RGB Profile")[5, 5], [146, 146, 146])
    XCTAssertEqual(try drawn("Another").omissions, ["colours in an unknown profile are taken as sRGB"])
  }

  func testShadingsAndTheirEnds() throws {
    let function = Data(ramp.utf8)
    XCTAssertEqual(try shaded("/ShadingType 2 /Coords [3 0 6 0]", function: function).row(5), "...???....")
    XCTAssertEqual(
      try shaded("/ShadingType 2 /Coords [3 0 6 0] /Extend [true true]", function: function).row(5), "kkk???wwww")
    XCTAssertEqual(
      try shaded("/ShadingType 2 /Coords [0 0 10 0] /BBox [1 0 3 10]", function: function).row(5), ".??.......")
    assertNear(
      try shaded("/ShadingType 3 /Coords [.5 9.5 0 .5 9.5 10]", function: function)[3, 4], [128, 128, 128, 255])
    XCTAssertEqual(
      try shaded("/ShadingType 7", function: function).omissions, ["mesh and function shadings are left out"])
  }

  func testAShadingPatternIsPlacedOnThePage() throws {
    let shading = "<< /ShadingType 2 /ColorSpace /DeviceGray /Coords [0 0 2 0] /Background [1] /Function \(ramp) >>"
    let resources = "/Pattern << /P << /PatternType 2 /Matrix [1 0 0 1 4 0] /Shading \(shading) >> >>"
    XCTAssertEqual(try pdf("2 0 0 2 0 0 cm /Pattern cs /P scn 1 0 3 5 re f", resources).row(5), "..ww??ww..")
    XCTAssertEqual(try pdf("2 0 0 2 0 0 cm /Pattern CS /P SCN 1 2 m 4 2 l S", resources).row(5), "..ww??ww..")
  }

  func testExponentialStitchedAndSampledFunctions() throws {
    assertNear(try axial(Data("<< /FunctionType 2 /Domain [0 1] /N 2 >>".utf8))[7, 0], [143])
    let parts = "<< /FunctionType 3 /Domain [0 1] /Bounds [.5] /Encode [0 1 1 0] /Functions [\(ramp) \(ramp)] >>"
    assertNear(try [2, 9].map { try axial(Data(parts.utf8))[$0, 0][0] }, [128, 26])
    let entries = "/FunctionType 0 /Domain [0 1] /Size [3] /BitsPerSample 4"
    assertNear(
      try [2, 7].map { try axial(VectorSamples.stream(entries + " /Range [0 1]", bytes: [0x0F, 0x50]))[$0, 0][0] },
      [128, 170])
    assertNear(try axial(VectorSamples.stream(entries + " /Range [0 .5]", bytes: [0x0F, 0x50]))[2, 0], [64])
  }

  func testCalculatorFunctions() throws {
    let programs: [String: Double] = [
      "dup .5 gt { pop 1 } { 2 mul } ifelse": 0.5, "sqrt": 0.5, "pop 1 2 3 3 1 roll pop exch div": 1 / 3,
      "pop 7 2 idiv 7 4 mod add 10 div": 0.6, "pop 30 sin 60 cos mul": 0.25, "pop 1 1 atan 90 div": 0.5,
      "pop 2 -2 exp 100 log 10 div add": 0.45, "1 2 copy add 1 index div 3 1 roll pop pop 1 sub": 0.25,
      "pop 1 2 lt not true or { 6 3 and 1 bitshift 10 div } { 0 } ifelse": 0.4, "neg abs 2.6 floor mul": 0.5,
    ]
    for (program, value) in programs {
      let drawn = try axial(stream("/FunctionType 4 /Domain [0 1] /Range [0 1]", "{\(program)}"))
      XCTAssertEqual(Double(drawn[2, 0][0]), value * 255, accuracy: 2, program)
    }
  }

  func testImages() throws {
    let size = "/Width 2 /Height 2"
    let rgb = "\(size) /ColorSpace /DeviceRGB /BitsPerComponent 8"
    let samples: [UInt8] = [255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255]
    func corner(_ drawn: Drawn) -> String { String(drawn.row(0).prefix(2) + drawn.row(1).prefix(2)) }
    XCTAssertEqual(corner(try image(rgb, samples)), "rgbw")
    XCTAssertEqual(corner(try image(rgb + " /Mask [0 0 255 255 0 0]", samples)), "r.bw")
    let alpha = VectorSamples.stream("\(size) /ColorSpace /DeviceGray /BitsPerComponent 8", bytes: [255, 0, 0, 255])
    XCTAssertEqual(corner(try image(rgb + " /SMask 6 0 R", samples, alpha)), "r..w")
    let coarse = VectorSamples.stream("/Width 1 /Height 2 /ImageMask true", bytes: [0x80, 0])
    XCTAssertEqual(corner(try image(rgb + " /Mask 6 0 R", samples, coarse)), "..bw")
    XCTAssertEqual(corner(try image("\(size) /ImageMask true", [0x40, 0x80])), "g..g")
    XCTAssertEqual(
      corner(try image("\(size) /ColorSpace /DeviceGray /BitsPerComponent 1 /Decode [1 0]", [0x40, 0x80])), "wkkw")
    let palette = "/ColorSpace [/Indexed /DeviceRGB 1 <ff00000000ff>] /BitsPerComponent 4"
    XCTAssertEqual(corner(try image("\(size) \(palette)", [0x01, 0x11])), "rbbb")
    XCTAssertEqual(
      try image("\(size) /Filter /JPXDecode", [0]).omissions, ["images in the format 'JPXDecode' are left out"])
  }

  func testTheInksOfAJPEGAreInvertedOnlyIfThePDFSaysSo() throws {
    // It stores full cyan and yellow.
    let encoded = """
      /9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB
      AQEBAQEB/8AAFAgAAgACBEMRAE0RAFkRAEsRAP/EABUAAQEAAAAAAAAAAAAAAAAAAAoL/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAA4EQwBN
      AFkASwAAPwB/Cf8An8J/7//Z
      """
    let file = [UInt8](try XCTUnwrap(Data(base64Encoded: encoded, options: .ignoreUnknownCharacters)))
    let entries = "/ColorSpace /DeviceCMYK /Filter /DCTDecode"
    assertNear(try image(entries, file)[0, 0], [0, 166, 81, 255])
    assertNear(try image(entries + " /Decode [1 0 1 0 1 0 0 1]", file)[0, 0], [236, 0, 140, 255])
  }

  func testJPEGAndInlineImages() throws {
    let file = try JPEGEncoder.encode(Bitmap(width: 2, height: 2, repeating: 0xFF99_6633), quality: 1)
    assertNear(try image("/ColorSpace /DeviceRGB /Filter /DCTDecode", file)[1, 1], [51, 102, 153, 255])
    let inline = try pdf("4 0 0 1 0 9 cm BI /W 4 /H 1 /CS /G /BPC 8 ID  EI \nEI 2 0 .5 1 re f")
    XCTAssertEqual((0..<4).map { inline[$0, 0][0] }, [32, 69, 73, 32])
    XCTAssertEqual(inline.row(0), "????....kk")
  }
}
