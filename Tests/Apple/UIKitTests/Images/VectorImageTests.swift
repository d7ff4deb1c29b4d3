import SnapImage
import SnapModel
import SnapRaster
import SnapResources
import TestSupport
import UIKit
import XCTest

final class VectorImageTests: XCTestCase {
  private let red: UInt32 = 0xFF00_00FF
  private let blue: UInt32 = 0xFFFF_0000
  private var folder: ScratchFolder?

  /// Four points wide and two high: red, with a blue left column.
  private let flag = VectorSamples.pdf("1 0 0 rg 0 0 4 2 re f 0 0 1 rg 0 0 1 2 re f", page: "/MediaBox [0 0 4 2]")
  private let blueSheet = VectorSamples.svg("<rect width='4' height='2' fill='blue'/>", root: "width='4' height='2'")

  /// Each file comes with the rest of its entry in `Contents.json`.
  private func asset(
    _ files: [(name: String, data: Data, entry: String)], properties: String = "", kind: String = "image"
  )
    throws -> UIImage?
  {
    let folder = try ScratchFolder()
    self.folder = folder
    let set = "A.xcassets/art.\(kind)set/"
    for file in files { try folder.write(file.data, to: set + file.name) }
    let entries = files.map { #"{"filename": "\#($0.name)" \#($0.entry)}"# }.joined(separator: ",")
    try folder.write(#"{"\#(kind)s": [\#(entries)], "properties": {\#(properties)}}"#, to: set + "Contents.json")
    try startSession()
    return UIImage(named: "art")
  }

  private func startSession(_ change: (inout Environment) -> Void = { _ in }) throws {
    var environment = Environment(screen: .standard)
    environment.screen.scale = 2
    change(&environment)
    let url = try XCTUnwrap(folder?.url)
    RenderSession.current = RenderSession(environment: environment, resources: ResourceLibrary(roots: [url], base: url))
  }

  /// The top row of pixels.
  @MainActor private func row(_ image: UIImage?, width: Double = 4) throws -> [UInt32] {
    let view = UIImageView(image: image)
    (view.frame, view.tintColor) = (CGRect(x: 0, y: 0, width: width, height: 2), .blue)
    let list = DisplayList(size: Size(width: width, height: 2), scale: 2, items: view.displayItems())
    return Array(try Renderer().render(list).pixels.prefix(Int(2 * width)))
  }

  private func run(_ parts: (UInt32, Int)...) -> [UInt32] { parts.flatMap { Array(repeating: $0.0, count: $0.1) } }

  @MainActor func testAVectorIsDrawnAtTheScreensScaleAndNotReported() async throws {
    let image = try asset([("a.pdf", flag, "")])
    XCTAssertEqual(image?.size, CGSize(width: 4, height: 2))
    XCTAssertEqual(try row(image), run((blue, 2), (red, 6)))
    XCTAssertEqual(RenderSession.current.diagnostics, [])
    try startSession { $0.screen.scale = 3 }
    XCTAssertEqual([image?.scale, image?.cgImage.map { CGFloat($0.width) }], [3, 12])
  }

  func testTheSizeIsAWholeNumberOfPixels() throws {
    let image = try asset([("a.svg", VectorSamples.svg("", root: "width='10.4' height='5.1'"), "")])
    XCTAssertEqual(image?.size, CGSize(width: 10.5, height: 5))
  }

  @MainActor func testOnlyPreservedVectorsStaySharpWhenEnlarged() async throws {
    let preserved = try asset([("a.pdf", flag, "")], properties: #""preserves-vector-representation": true"#)
    XCTAssertEqual(try row(preserved, width: 16), run((blue, 8), (red, 24)))
    XCTAssertEqual(try row(asset([("a.pdf", flag, "")]), width: 16).count { $0 != red && $0 != blue }, 4)
  }

  @MainActor func testTemplatesAndVariants() async throws {
    XCTAssertEqual(
      try row(asset([("a.pdf", flag, "")], properties: #""template-rendering-intent": "template""#)), run((blue, 8)))
    let dark = #", "appearances": [{"appearance": "luminosity", "value": "dark"}]"#
    let image = try asset([("a.pdf", flag, #", "language-direction": "left-to-right""#), ("b.svg", blueSheet, dark)])
    try startSession { $0.appearance = .dark }
    XCTAssertEqual(try row(image), run((blue, 8)))
    try startSession { $0.locale = "ar" }
    XCTAssertEqual(try row(image), run((red, 6), (blue, 2)))
  }

  @MainActor func testSlicingAndResizableCopies() async throws {
    let slicing = #", "resizing": {"cap-insets": {"left": 1, "right": 1}, "center": {"mode": "stretch", "width": 1}}"#
    let sliced = try asset([("a.pdf", flag, slicing)])
    XCTAssertEqual(sliced?.size, CGSize(width: 3, height: 2))
    XCTAssertEqual(try row(sliced, width: 10), run((blue, 2), (red, 18)))
    let tiled = try asset([("a.pdf", flag, "")])?.resizableImage(withCapInsets: .zero)
    XCTAssertEqual(try row(tiled, width: 6), run((blue, 2), (red, 6), (blue, 2), (red, 2)))
  }

  @MainActor func testFilesCropsAndTintedCopies() async throws {
    let image = try XCTUnwrap(asset([("a.pdf", flag, "")]))
    XCTAssertEqual(try row(image.pngData().flatMap { UIImage(data: $0, scale: 2) }), run((blue, 2), (red, 6)))
    XCTAssertEqual(image.cgImage?.cropping(to: CGRect(x: 1, y: 0, width: 2, height: 1))?.texture.pixels, [blue, red])
    let tinted = image.withTintColor(.red, renderingMode: .alwaysOriginal)
    XCTAssertEqual(try row(tinted), run((red, 8)))
    XCTAssertEqual(try row(tinted.pngData().flatMap { UIImage(data: $0) }), run((red, 8)))
    XCTAssertNil(UIImage().jpegData(compressionQuality: 1))
  }

  func testAJPEGIsWhiteWhereTheImageIsClear() throws {
    let image = try XCTUnwrap(
      asset([("a.svg", VectorSamples.svg("<circle cx='24' cy='24' r='7'/>", root: "width='32' height='32'"), "")]))
    let (rough, fine) = (
      try XCTUnwrap(image.jpegData(compressionQuality: 0.1)), try XCTUnwrap(image.jpegData(compressionQuality: 1))
    )
    XCTAssertLessThan(rough.count, fine.count)
    let bitmap = try Bitmap(decoding: [UInt8](fine))
    XCTAssertEqual([bitmap[0, 0], bitmap[48, 48]], [0xFFFF_FFFF, 0xFF00_0000])
  }

  @MainActor func testAVectorIsAnAttachment() async throws {
    let label = UILabel()
    label.attributedText = NSAttributedString(
      attachment: NSTextAttachment(image: try XCTUnwrap(asset([("a.pdf", flag, "")]))))
    label.sizeToFit()
    let list = DisplayList(
      size: Size(width: 4, height: label.bounds.height.native), scale: 2, items: label.displayItems())
    XCTAssertEqual(label.bounds.width, 4)
    XCTAssertGreaterThanOrEqual(try Renderer().render(list).pixels.count { $0 == red }, 18)
  }

  @MainActor func testWhatIsLeftOutIsReportedAndStillChangesThePicture() async throws {
    let pictures = try ["Yes", "No"].map {
      try asset([("a.svg", VectorSamples.svg("<text>\($0)</text>"), "")])?.pngData()
    }
    XCTAssertNotEqual(pictures[0], pictures[1])
    XCTAssertEqual(
      RenderSession.current.diagnostics, [Diagnostic(.standInImage, "in the SVG image 'art', text is left out")])
  }

  func testABadFileFailsTheSnapshotByName() throws {
    XCTAssertNil(try asset([("a.pdf", Data("oops".utf8), "")]))
    XCTAssertEqual(RenderSession.current.failure?.description, "A.xcassets/art.imageset/a.pdf: the file is not a PDF")
  }

  @MainActor func testACustomSymbolFollowsItsConfigurationAndIsNotReported() async throws {
    let drawings = "<path id='Regular-M' d='M10 20h100v-100H10z'/><path id='Bold-M' d='M10 20h150v-100H10z'/>"
    let image = try XCTUnwrap(asset([("a.svg", VectorSamples.symbol(drawings), "")], kind: "symbol"))
    XCTAssertTrue(image.isSymbolImage)
    let large = image.withConfiguration(UIImage.SymbolConfiguration(pointSize: 100, weight: .bold))
    XCTAssertEqual([large.size.width, large.size.height, large.baselineOffsetFromBottom], [170, 112.5, 26])
    let view = UIImageView(image: image)
    view.tintColor = .blue
    let list = DisplayList(size: Size(width: 20, height: 19), scale: 2, items: view.displayItems())
    XCTAssertEqual(try Renderer().render(list)[20, 19], blue)
    XCTAssertEqual(RenderSession.current.diagnostics, [])
  }

  @MainActor func testConstraintsFindASymbolsBaseline() async throws {
    RenderSession.current = RenderSession(environment: Environment(screen: .standard))
    let (parent, floor) = (UIView(frame: CGRect(x: 0, y: 0, width: 99, height: 99)), UIView())
    let symbol = UIImageView(image: UIImage(systemName: "chevron.right"))
    floor.frame = CGRect(x: 0, y: 50, width: 9, height: 9)
    symbol.translatesAutoresizingMaskIntoConstraints = false
    for view in [floor, symbol] { parent.addSubview(view) }
    symbol.firstBaselineAnchor.constraint(equalTo: floor.topAnchor).isActive = true
    parent.layoutIfNeeded()
    XCTAssertEqual(symbol.frame.maxY, 52.25, accuracy: 0.3)
    XCTAssertNil(symbol.image?.imageWithoutBaseline().baselineOffsetFromBottom)
    XCTAssertEqual(UIImage().withBaselineOffset(fromBottom: 3).baselineOffsetFromBottom, 3)
  }
}
