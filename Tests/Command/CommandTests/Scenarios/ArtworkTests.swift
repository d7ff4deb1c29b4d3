import TestSupport
import XCTest

final class ArtworkTests: XCTestCase {
  private let file = "Art.xcassets/logo.imageset/logo.pdf"

  private func project(showing image: String) throws -> TestProject {
    let project = try TestProject()
    try project.write(#"{"images": [{"filename": "logo.pdf"}]}"#, to: "Art.xcassets/logo.imageset/Contents.json")
    try project.write([UInt8](VectorSamples.pdf("1 0 0 rg 0 0 10 10 re f")), to: file)
    try project.write("view: {type: imageView, image: \(image)}", to: "Fixtures/art.snap.yaml")
    return project
  }

  func testAPDFIsDrawnAndAChangeToItFails() throws {
    let project = try project(showing: "logo")
    XCTAssertFalse(try project.run("record").expect(0).output.contains("stand-in"))
    XCTAssertEqual(try project.bitmap("snapshots/art/default/tiny_portrait.png")[3, 3], 0xFF00_00FF)
    try project.write([UInt8](VectorSamples.pdf("1 0 0 rg 0 0 9 10 re f")), to: file)
    try project.run("verify").expect(1)
    try project.write("%PDF-1.4", to: file)
    try project.run("verify").expect(2, saying: "\(file): cannot read the PDF")
  }

  func testOtherIconFilesAreNamedAsACause() throws {
    let project = try project(showing: "{symbol: star}")
    try project.run("record").expect(0)
    try project.run("doctor").expect(0, saying: "qpdf", "bootstrap-icons")
    let lock = String(decoding: try project.bytes("tempura-snap.lock"), as: UTF8.self)
    try project.write(
      lock.replacing(#""bootstrap-icons" : ""#, with: #""bootstrap-icons" : "old"#), to: "tempura-snap.lock")
    try project.write("view: {type: imageView, image: {symbol: heart}}", to: "Fixtures/art.snap.yaml")
    try project.run("verify").expect(1, saying: "bootstrap-icons went from old")
  }
}
