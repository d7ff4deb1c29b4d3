import Foundation
import SnapModel

/// A line drawing of our own, for the places where iOS shows built-in artwork.
struct Glyph: Sendable {
  enum Stroke: Sendable {
    /// Straight lines through x, y pairs.
    case line([Double])
    /// A closed, filled polygon through x, y pairs.
    case solid([Double])
    case ring(x: Double, y: Double, radius: Double)
    case dot(x: Double, y: Double, radius: Double)
    /// Three quarters of a circle, clockwise from its rightmost point to its top.
    case arc(x: Double, y: Double, radius: Double)
  }

  let name: String
  let size: CGSize
  let lineWidth: Double
  let isDirectional: Bool
  let strokes: [Stroke]

  init(
    _ name: String, _ width: CGFloat, _ height: CGFloat, line: Double = 1.7, flips: Bool = false, _ strokes: [Stroke]
  ) {
    self.name = name
    size = CGSize(width: width, height: height)
    lineWidth = line
    isDirectional = flips
    self.strokes = strokes
  }

  /// The glyph in the middle of a rectangle.
  func item(in rect: CGRect, color: Color, rightToLeft: Bool = false) -> DisplayItem {
    var (lines, solids) = (Path(), Path())
    for stroke in strokes {
      switch stroke {
      case .line(let numbers): lines.elements += Self.polyline(numbers)
      case .solid(let numbers): solids.elements += Self.polyline(numbers) + [.close]
      case .ring(let x, let y, let radius): lines.elements += Self.circle(x, y, radius) + [.close]
      case .dot(let x, let y, let radius): solids.elements += Self.circle(x, y, radius) + [.close]
      case .arc(let x, let y, let radius): lines.elements += Self.circle(x, y, radius).dropLast()
      }
    }
    let box = Rect(rect.centering(size))
    let flipped = isDirectional && rightToLeft
    let transform = Transform(a: flipped ? -1 : 1, b: 0, c: 0, d: 1, tx: flipped ? box.maxX : box.x, ty: box.y)
    let style = StrokeStyle(width: lineWidth, cap: .round, join: .round)
    let items: [DisplayItem] = [.stroke(lines, style, .color(color)), .fill(.path(solids, .nonZero), .color(color))]
    return .group(DisplayGroup(transform: transform, items: items))
  }

  private static func polyline(_ numbers: [Double]) -> [Path.Element] {
    stride(from: 0, to: numbers.count - 1, by: 2).map { index in
      let point = Point(x: numbers[index], y: numbers[index + 1])
      return index == 0 ? .move(point) : .line(point)
    }
  }

  private static func circle(_ x: Double, _ y: Double, _ radius: Double) -> [Path.Element] {
    // How far a cubic's handles reach to follow a quarter circle.
    let handle = 0.5523
    var (u, v) = (radius, 0.0)
    var elements: [Path.Element] = [.move(Point(x: x + u, y: y))]
    for _ in 0..<4 {
      let first = Point(x: x + u - v * handle, y: y + v + u * handle)
      let second = Point(x: x - v + u * handle, y: y + u + v * handle)
      (u, v) = (-v, u)
      elements.append(.cubic(control1: first, control2: second, end: Point(x: x + u, y: y + v)))
    }
    return elements
  }
}
