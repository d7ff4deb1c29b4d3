import SnapModel
import TestSupport

final class TriangleFace: GlyphSource {
  func artwork(ofGlyph glyph: UInt32) -> GlyphArtwork {
    .outline(Path(polygon: [.zero, Point(x: 0.6, y: 0), Point(x: 0.1 * Double(glyph), y: -0.7)]))
  }
}

/// Every kind of item, nested at random.
struct RandomScene {
  var random: SeededGenerator
  /// Mixed in among the ordinary numbers.
  var oddities: [Double] = []
  let face = TriangleFace()

  mutating func items(depth: Int = 0) -> [DisplayItem] { (0...pick(3)).map { _ in item(depth: depth) } }

  private mutating func pick(_ count: Int) -> Int { .random(in: 0..<count, using: &random) }

  private mutating func number(_ range: ClosedRange<Double>) -> Double {
    if !oddities.isEmpty, pick(12) == 0 { return oddities[pick(oddities.count)] }
    let value = Double.random(in: range, using: &random)
    return pick(2) == 0 ? value.rounded() : value
  }

  private mutating func point() -> Point { Point(x: number(-10...50), y: number(-10...50)) }
  private mutating func rect() -> Rect {
    Rect(origin: point(), size: Size(width: number(0...60), height: number(0...60)))
  }
  private mutating func rounded() -> RoundedRect {
    RoundedRect(rect(), radius: number(0...9), isContinuous: pick(2) == 0)
  }
  private mutating func path() -> Path {
    Path([.move(point()), .line(point()), .quadratic(control: point(), end: point())])
  }
  private mutating func color() -> Color {
    Color(red: number(0...1), green: 0.4, blue: number(0...1), alpha: number(0.3...1))
  }

  private mutating func shadow() -> Shadow {
    Shadow(color: color(), offset: Size(width: number(-5...5), height: number(-5...5)), radius: number(0...5))
  }

  private mutating func shape() -> Shape {
    pick(3) == 0 ? .rect(rect()) : pick(2) == 0 ? .roundedRect(rounded()) : .path(path(), .evenOdd)
  }

  private mutating func item(depth: Int) -> DisplayItem {
    switch pick(depth < 3 ? 13 : 9) {
    case 0, 1: return .fill(shape(), .color(color()))
    case 2:
      let stops = [Gradient.Stop(location: number(0...1), color: color()), Gradient.Stop(location: 1, color: color())]
      let kinds: [Gradient.Geometry] = [
        .linear(start: point(), end: point()), .conic(center: point(), toward: point()),
        .radial(startCenter: point(), startRadius: number(0...9), endCenter: point(), endRadius: number(0...40)),
      ]
      return .fill(shape(), .gradient(Gradient(kinds[pick(3)], stops: stops)))
    case 3:
      let pen = StrokeStyle(
        width: number(0...6), cap: .round, join: .round, dashes: [number(0...9)], dashPhase: number(0...9))
      return .stroke(path(), pen, .color(color()))
    case 4: return .border(rounded(), width: number(0...4), color())
    case 5: return .shadow(shape(), shadow())
    case 6: return .backdropBlur(shape(), radius: number(0...8), saturation: number(0...2))
    case 7:
      let texture = Texture(width: 40, height: 3, pixels: (0..<UInt32(120)).map { 0xFF00_0000 | $0 * 2 })
      return .image(ImagePlacement(texture, in: rect(), source: pick(3) == 0 ? rect() : nil))
    case 8:
      let glyphs = (0..<UInt32(3)).map { PositionedGlyph(glyph: $0, position: point()) }
      return .glyphs(GlyphRun(source: face, size: number(5...30), color: color(), origin: point(), glyphs: glyphs))
    default:
      var group = DisplayGroup(
        transform: .translation(x: number(-5...5), y: number(-5...5)), items: items(depth: depth + 1))
      if pick(5) == 0 { (group.transform.a, group.transform.b) = (number(-2...2), number(-1...1)) }
      if pick(3) == 0 { group.clip = shape() }
      if pick(4) == 0 { group.opacity = number(0...1) }
      if pick(5) == 0 { group.mask = items(depth: depth + 1) }
      if pick(5) == 0 { group.shadow = shadow() }
      if pick(5) == 0 { group.blendMode = BlendMode.allCases[pick(BlendMode.allCases.count)] }
      group.isIsolated = pick(4) == 0
      return .group(group)
    }
  }
}
