import SnapImage
import SnapModel
import SnapRaster
import TestSupport
import XCTest

final class RendererTests: XCTestCase {
  private let square = Rect(x: 20, y: 20, width: 60, height: 60)

  private func picture(_ items: [DisplayItem], side: Double = 100, scale: Double = 1) -> DisplayList {
    DisplayList(size: Size(width: side, height: side), scale: scale, items: items)
  }

  private func render(_ items: DisplayItem...) throws -> Bitmap { try Renderer().render(picture(items)) }

  private func area(_ items: DisplayItem...) throws -> Double {
    Double(try Renderer().render(picture(items)).pixels.reduce(0) { $0 + $1 >> 24 }) / 255
  }

  func testCoverageSumsToATrianglesArea() throws {
    var random = SeededGenerator(seed: 2)
    for _ in 0..<60 {
      let corners = (0..<3).map { _ in
        Point(x: .random(in: 0...100, using: &random), y: .random(in: 0...100, using: &random))
      }
      let exact = abs((corners[1] - corners[0]).cross(corners[2] - corners[0])) / 2
      XCTAssertEqual(try area(.fill(.path(Path(polygon: corners), .nonZero), .color(.black))), exact, accuracy: 0.3)
    }
  }

  func testAreasOfShapes() throws {
    let black = Paint.color(.black)
    let rounded = RoundedRect(square.offset(x: 0.3, y: 0.6), radius: 10)
    XCTAssertEqual(try area(.fill(.roundedRect(rounded), black)), 3200 + 100 * .pi, accuracy: 1)
    XCTAssertEqual(try area(.border(rounded, width: 2, .black)), 320 + 36 * .pi, accuracy: 1)
    XCTAssertEqual(try area(.fill(.path(Path(ellipseIn: square), .nonZero), black)), 900 * .pi, accuracy: 2)
    let nested = Path(Path(rect: square).elements + Path(rect: square.inset(by: 10)).elements)
    XCTAssertEqual(try area(.fill(.path(nested, .nonZero), black)), 3600)
    XCTAssertEqual(try area(.fill(.path(nested, .evenOdd), black)), 2000)
  }

  func testAreasOfStrokes() throws {
    let (line, black) = (Path(polyline: [Point(x: 20, y: 50), Point(x: 80, y: 50)]), Paint.color(.black))
    XCTAssertEqual(try area(.stroke(line, StrokeStyle(width: 10, cap: .square), black)), 700)
    XCTAssertEqual(try area(.stroke(line, StrokeStyle(width: 10, cap: .round), black)), 600 + 25 * .pi, accuracy: 0.5)
    XCTAssertEqual(try area(.stroke(line, StrokeStyle(width: 10, dashes: [15, 5]), black)), 450)
    let joins: [(StrokeStyle.Join, Double)] = [(.miter, 100), (.bevel, 50), (.round, 25 * .pi)]
    for (join, corners) in joins {
      XCTAssertEqual(
        try area(.stroke(Path(rect: square), StrokeStyle(width: 10, join: join), black)), 2300 + corners, accuracy: 0.5)
    }
  }

  func testShadowsFollowTheNormalDistribution() throws {
    let shadow = Shadow(color: .black, offset: Size(width: 0.0, height: 3), radius: 6)
    let cast = DisplayItem.group(DisplayGroup(shadow: shadow, items: [.fill(.rect(square), .color(.white))]))
    for bitmap in [try render(.shadow(.rect(square), shadow)), try render(cast)] {
      // 5.5 and 2.5 pixels outside the edge.
      XCTAssertEqual(Double(bitmap[14, 50] >> 24), 255 * 0.1797, accuracy: 2)
      XCTAssertEqual(Double(bitmap[50, 85] >> 24), 255 * 0.3385, accuracy: 2)
    }
  }

  func testGroupOpacityFadesOverlappingItemsOnce() throws {
    let both: [DisplayItem] = [
      .fill(.rect(square), .color(.black)), .fill(.rect(square), .color(Color(hex: 0xFF0000))),
    ]
    XCTAssertEqual(try render(.group(DisplayGroup(opacity: 0.5, items: both)))[50, 50], 0x8000_00FF)
  }

  func testClipsAndMasksKeepOnlyTheirArea() throws {
    let everything = DisplayItem.fill(.rect(square.inset(by: -1e300)), .color(.black))
    let circle = Shape.roundedRect(RoundedRect(square, radius: 30))
    XCTAssertEqual(try area(.group(DisplayGroup(clip: circle, items: [everything]))), 900 * .pi, accuracy: 2)
    XCTAssertEqual(
      try area(.group(DisplayGroup(mask: [.fill(circle, .color(.white))], items: [everything]))), 900 * .pi, accuracy: 2
    )
  }

  func testGradientsImagesAndBlurMixColours() throws {
    let stops = [Gradient.Stop(location: 0, color: .black), Gradient.Stop(location: 1, color: .white)]
    let ramp = Gradient(.linear(start: Point(x: 20.5, y: 0), end: Point(x: 70.5, y: 0)), stops: stops)
    XCTAssertEqual(try render(.fill(.rect(square), .gradient(ramp)))[30, 50], 0xFF33_3333)
    let stripes = Texture(width: 120, height: 1, pixels: (0..<120).map { $0 % 2 == 0 ? 0xFF00_0000 : 0xFF00_00C8 })
    XCTAssertEqual(try render(.image(ImagePlacement(stripes, in: square)))[50, 50], 0xFF00_0064)
    let wide = DisplayItem.image(ImagePlacement(stripes, in: Rect(x: 0, y: 0, width: 120, height: 100)))
    XCTAssertEqual(try render(wide)[51, 50], 0xFF00_00C8)
    XCTAssertEqual(try render(wide, .backdropBlur(.rect(square), radius: 4, saturation: 1))[51, 50], 0xFF00_0064)
  }

  func testBandsCachesAndSkippedRowsChangeNoPixel() throws {
    let reused = Renderer(bandHeight: 1)
    for seed in 0..<UInt64(400) {
      var scene = RandomScene(random: SeededGenerator(seed: seed))
      let list = picture(scene.items(), side: 50, scale: 2)
      // A blur of nothing, at the back, makes the whole picture one band with no row skipped.
      var whole = list
      whole.items.insert(.backdropBlur(.rect(Rect(size: list.size)), radius: 0, saturation: 1), at: 0)
      XCTAssertEqual(try reused.digest(of: list), try Renderer().render(whole).digest, "seed \(seed)")
    }
  }

  func testWideVectorsChangeNoPixel() throws {
    let (wide, narrow) = (Renderer(), Renderer(allowsWideVectors: false))
    for seed in 0..<UInt64(200) {
      var scene = RandomScene(random: SeededGenerator(seed: seed))
      var list = picture(scene.items(), side: 50, scale: 2)
      // Opaque text, of every width, over whatever is there and past both edges.
      let glyphs = (0..<UInt32(8)).map { PositionedGlyph(glyph: $0, position: Point(x: 7.3 * Double($0), y: 0)) }
      let color = Color(red: Double(seed) / 200, green: 0.3, blue: 1 - Double(seed) / 200, alpha: 1)
      let run = GlyphRun(
        source: scene.face, size: 1 + Double(seed) / 5, color: color, origin: Point(x: -4, y: 30), glyphs: glyphs)
      list.items.append(.glyphs(run))
      XCTAssertEqual(try wide.digest(of: list), try narrow.digest(of: list), "seed \(seed)")
    }
  }

  func testEncodingBandByBandGivesTheFileOfTheWholePicture() throws {
    let renderer = Renderer(bandHeight: 3)
    for seed in 0..<UInt64(100) {
      var scene = RandomScene(random: SeededGenerator(seed: seed))
      var list = picture(scene.items(), side: 50, scale: 2)
      if seed % 2 == 0 { list.items.insert(.fill(.rect(Rect(size: list.size)), .color(.white)), at: 0) }
      let (encoded, bitmap) = (try renderer.encode(list), try Renderer().render(list))
      XCTAssertTrue(encoded.file.bytes == PNGFile(encoding: bitmap).bytes, "seed \(seed)")
      XCTAssertEqual(encoded.digest, bitmap.digest, "seed \(seed)")
    }
  }

  func testWildGeometryIsDrawnTheSameWayTwice() throws {
    let renderer = Renderer()
    for seed in 0..<UInt64(300) {
      var scene = RandomScene(random: SeededGenerator(seed: seed))
      scene.oddities = [.nan, .infinity, -.infinity, 1e300, -1e300, 1e12, 1e-300, -3, 0]
      let list = picture(scene.items(), side: 40)
      XCTAssertEqual(try renderer.digest(of: list), try renderer.render(list).digest, "seed \(seed)")
    }
  }

  func testTheBottomOfATallPictureIsDrawn() throws {
    let marker = DisplayItem.fill(.rect(Rect(x: 0, y: 29_999, width: 1, height: 1)), .color(.white))
    let bitmap = try Renderer().render(DisplayList(size: Size(width: 2, height: 30_000), scale: 3, items: [marker]))
    XCTAssertEqual([bitmap[0, 89_996], bitmap[0, 89_999]], [0, 0xFFFF_FFFF])
  }

  func testImpossibleSizesAreErrors() {
    for side in [0, -1, .nan, .infinity, 20_000] {
      XCTAssertThrowsError(try Renderer().digest(of: picture([], side: side)))
    }
  }
}
