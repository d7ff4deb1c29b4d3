import SnapImage
import SnapModel

/// The geometry of display items, without their colours.
extension DigestBuilder {
  /// To a hundredth, which drops the solver's noise.
  mutating func append(numbers: [Double]) {
    for number in numbers { append(Int(exactly: (number * 100).rounded()) ?? 0) }
  }

  mutating func append(points: [Point]) {
    for point in points { append(numbers: [point.x, point.y]) }
  }

  mutating func append(_ transform: Transform) {
    append(numbers: [transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty])
  }

  mutating func append(_ shape: Shape) {
    switch shape {
    case .rect(let rect): append(numbers: [rect.x, rect.y, rect.width, rect.height])
    case .roundedRect(let rounded):
      append(Shape.rect(rounded.rect))
      append(numbers: [rounded.radius, Double(rounded.corners.rawValue), rounded.isContinuous ? 1 : 0])
    case .path(let path, let rule):
      append(path)
      append(rule == .evenOdd ? 1 : 0)
    }
  }

  mutating func append(_ path: Path) {
    for element in path.elements {
      switch element {
      case .move(let point): append(numbers: [0, point.x, point.y])
      case .line(let point): append(points: [point])
      case .quadratic(let control, let end): append(points: [control, end])
      case .cubic(let first, let second, let end): append(points: [first, second, end])
      case .close: append(1)
      }
    }
  }

  mutating func append(_ style: StrokeStyle) {
    append(numbers: [style.width, style.miterLimit, style.dashPhase] + style.dashes)
    append(style.cap == .butt ? 0 : style.cap == .round ? 1 : 2)
    append(style.join == .miter ? 0 : style.join == .round ? 1 : 2)
  }

  mutating func append(_ gradient: Gradient) {
    switch gradient.geometry {
    case .linear(let start, let end): append(points: [start, end])
    case .radial(let start, let startRadius, let end, let endRadius):
      append(numbers: [start.x, start.y, startRadius, end.x, end.y, endRadius])
    case .conic(let center, let toward): append(numbers: [0, center.x, center.y, toward.x, toward.y])
    }
    append(gradient.transform)
    append(numbers: gradient.stops.map(\.location))
  }

  mutating func append(_ run: GlyphRun) {
    append(numbers: [run.size, run.origin.x, run.origin.y])
    for glyph in run.glyphs { append(numbers: [Double(glyph.glyph), glyph.position.x, glyph.position.y]) }
  }

  mutating func append(_ filter: PixelFilter) {
    switch filter {
    case .blur(let radius): append(numbers: [radius])
    case .colors(let rows): append(numbers: rows.flatMap { [$0.x, $0.y, $0.z, $0.w] })
    }
  }
}
