import SnapModel
import SnapRaster

/// Reads any bytes as a display list: paths, and all that the rasterizer can do with them.
struct DrawingInput {
  private static let awkwardNumbers: [Double] = [
    .nan, .infinity, -.infinity, .greatestFiniteMagnitude, -.greatestFiniteMagnitude, .leastNonzeroMagnitude, 1e-300,
    1e-9, 1e4, -1e4, 1e6, 1e10, -1e10, 1e19, 1e150, -0.0,
  ]
  private static let texture: Texture = Texture(
    width: 5, height: 4, pixels: (0..<20).map { (index: UInt32) in index * 0x0C08_0402 })

  private var rest: ArraySlice<UInt8>

  init(_ bytes: [UInt8]) {
    rest = bytes[...]
  }

  /// Also checks the promise that lets `verify` skip the bitmap: the digest is the same however the picture is cut up.
  mutating func draw() throws {
    let list = DisplayList(size: Size(width: 37, height: 29), scale: pick([1, 2, 3]), items: items(12, depth: 0))
    let (quick, whole) = (try Renderer().digest(of: list), try Renderer(bandHeight: 3).render(list).digest)
    precondition(quick == whole, "two ways of drawing one list disagree")
  }

  private mutating func items(_ most: Int, depth: Int) -> [DisplayItem] {
    var items: [DisplayItem] = []
    while items.count < most, !rest.isEmpty { items.append(item(depth: depth)) }
    return items
  }

  private mutating func item(depth: Int) -> DisplayItem {
    switch byte() % (depth < 4 ? 8 : 7) {
    case 0, 1: .fill(shape(), paint())
    case 2: .stroke(path(), strokeStyle(), paint())
    case 3: .border(roundedRect(), width: number(), color())
    case 4: .image(ImagePlacement(Self.texture, in: rect(), source: flag() ? rect() : nil))
    case 5: .shadow(shape(), shadow())
    case 6: .backdropBlur(shape(), radius: number(), saturation: number())
    default: .group(group(depth: depth + 1))
    }
  }

  private mutating func group(depth: Int) -> DisplayGroup {
    DisplayGroup(
      transform: transform(), clip: flag() ? shape() : nil, opacity: flag() ? 1 : fraction(),
      blendMode: flag() ? .normal : pick(BlendMode.allCases), mask: flag() ? items(1, depth: depth) : nil,
      shadow: flag() ? shadow() : nil, isIsolated: flag(), items: items(2, depth: depth))
  }

  private mutating func shape() -> Shape {
    switch byte() % 4 {
    case 0: .rect(rect())
    case 1: .roundedRect(roundedRect())
    default: .path(path(), flag() ? .nonZero : .evenOdd)
    }
  }

  private mutating func path() -> Path {
    var path = Path()
    for _ in 0..<byte() % 12 {
      switch byte() % 8 {
      case 0: path.elements.append(.move(point()))
      case 1, 2: path.elements.append(.line(point()))
      case 3: path.elements.append(.quadratic(control: point(), end: point()))
      case 4: path.elements.append(.cubic(control1: point(), control2: point(), end: point()))
      case 5: path.addArc(center: point(), radius: number(), startAngle: number(), sweep: number())
      case 6: path.addArc(corner: point(), end: point(), radius: number())
      default: path.elements.append(.close)
      }
    }
    return path
  }

  private mutating func paint() -> Paint {
    let geometry: Gradient.Geometry
    switch byte() % 8 {
    case 5: geometry = .linear(start: point(), end: point())
    case 6: geometry = .radial(startCenter: point(), startRadius: number(), endCenter: point(), endRadius: number())
    case 7: geometry = .conic(center: point(), toward: point())
    default: return .color(color())
    }
    let stops = (0..<byte() % 4).map { _ in Gradient.Stop(location: fraction(), color: color()) }
    return .gradient(Gradient(geometry, stops: stops, transform: transform(), extendsAfterEnd: flag()))
  }

  private mutating func strokeStyle() -> StrokeStyle {
    StrokeStyle(
      width: number(), cap: pick([.butt, .round, .square]), join: pick([.miter, .round, .bevel]), miterLimit: number(),
      dashes: (0..<byte() % 4).map { _ in number() }, dashPhase: number())
  }

  private mutating func transform() -> Transform {
    flag()
      ? Transform(a: fraction(), b: fraction(), c: -fraction(), d: fraction(), tx: number(), ty: number()) : .identity
  }

  private mutating func roundedRect() -> RoundedRect {
    RoundedRect(rect(), radius: number(), corners: RoundedRect.Corners(rawValue: byte() % 16), isContinuous: flag())
  }

  private mutating func shadow() -> Shadow { Shadow(color: color(), offset: size(), radius: number()) }
  private mutating func color() -> Color { Color(red: fraction(), green: 0.5, blue: 1, alpha: fraction()) }
  private mutating func rect() -> Rect { Rect(origin: point(), size: size()) }
  private mutating func size() -> Size { Size(width: number(), height: number()) }
  private mutating func point() -> Point { Point(x: number(), y: number()) }
  private mutating func fraction() -> Double { number() / 32 }

  /// Mostly in and around the picture, in quarters of a point.
  private mutating func number() -> Double {
    let value = Int(byte())
    return value < 240 ? Double(value - 40) / 4 : Self.awkwardNumbers[value - 240]
  }

  private mutating func pick<Value>(_ values: [Value]) -> Value { values[Int(byte()) % values.count] }
  private mutating func flag() -> Bool { byte() & 1 == 1 }
  private mutating func byte() -> UInt8 { rest.popFirst() ?? 0 }
}
