import SnapModel

/// Line art for a common symbol, in points around its centre, beside 17 point text.
struct SymbolFigure {
  let size: Size
  let path: Path

  private init(_ width: Double, _ height: Double, _ parts: Path...) {
    (size, path) = (Size(width: width, height: height), Path(parts.flatMap(\.elements)))
  }

  static let all: [String: SymbolFigure] = {
    var all: [String: SymbolFigure] = [:]
    func add(_ names: String, _ figure: SymbolFigure) {
      for name in names.split(separator: " ") { all[String(name)] = figure }
    }
    let (ring, dot) = (circle(0, 0, 7.7), 0.25)
    add("circle", Self(20, 19, ring))
    add("square app", Self(19, 18, box(7, 7)))
    add("rectangle", Self(23, 18, box(9, 7)))
    add("chevron.right chevron.forward", Self(13, 17, line(-3, -6.3, 3.5, 0, -3, 6.3)))
    add("chevron.left chevron.backward", Self(13, 17, line(3, -6.3, -3.5, 0, 3, 6.3)))
    add("chevron.up", Self(19, 10.5, line(-6.5, 3.2, 0, -3.2, 6.5, 3.2)))
    add("chevron.down", Self(19, 10.5, line(-6.5, -3.2, 0, 3.2, 6.5, -3.2)))
    add("chevron.up.chevron.down", Self(14, 18, line(-4, -2.5, 0, -6.5, 4, -2.5), line(-4, 2.5, 0, 6.5, 4, 2.5)))
    add("arrow.right arrow.forward", Self(20, 15, line(-7, 0, 7, 0), line(2, -5, 7, 0, 2, 5)))
    add("arrow.left arrow.backward", Self(20, 15, line(-7, 0, 7, 0), line(-2, -5, -7, 0, -2, 5)))
    add("arrow.up", Self(16, 18, line(0, 7, 0, -7), line(-5, -2, 0, -7, 5, -2)))
    add("arrow.down", Self(16, 18, line(0, 7, 0, -7), line(-5, 2, 0, 7, 5, 2)))
    add("plus", Self(18, 16, line(-6.3, 0, 6.3, 0), line(0, -6.3, 0, 6.3)))
    add("minus", Self(18, 4, line(-6.3, 0, 6.3, 0)))
    add("xmark multiply", Self(17, 15, line(-5.7, -5.7, 5.7, 5.7), line(-5.7, 5.7, 5.7, -5.7)))
    add("checkmark", Self(19, 17, line(-6.5, 0.8, -2, 6.2, 6.5, -6.2)))
    add("magnifyingglass", Self(20, 19, circle(-1.7, -1.7, 5.7), line(2.6, 2.6, 7.2, 7.2)))
    add("ellipsis", Self(19, 6, circle(-6, 0, 0.7), circle(0, 0, 0.7), circle(6, 0, 0.7)))
    add(
      "line.3.horizontal line.horizontal.3 list",
      Self(22, 11, line(-8, -4, 8, -4), line(-8, 0, 8, 0), line(-8, 4, 8, 4)))
    add("info", Self(10, 17, circle(0, -6.5, dot), line(0, -2, 0, 7)))
    add("exclamationmark", Self(8, 17, circle(0, 6.5, dot), line(0, 2, 0, -7)))
    add(
      "questionmark", Self(13, 18, circle(0, 7, dot), line(-4, -4, -2.5, -6.5, 1, -7, 4, -5, 3.5, -2, 0, 0.5, 0, 2.5)))
    add("play", Self(15, 16, polygon(-5, -6, 6, 0, -5, 6)))
    add("pause", Self(14, 16, line(-3, -6, -3, 6), line(3, -6, 3, 6)))
    add("stop", Self(17, 16, box(6, 6)))
    add(
      "star",
      Self(
        22, 20,
        polygon(0, -8.5, 2.2, -2.5, 8.5, -2.4, 3.5, 1.5, 5.3, 7.8, 0, 4.1, -5.3, 7.8, -3.5, 1.5, -8.5, -2.4, -2.2, -2.5)
      ))
    add(
      "heart",
      Self(21, 18, polygon(0, 7, -6.5, 1, -7.7, -3, -6, -6.2, -2.8, -6.7, 0, -4, 2.8, -6.7, 6, -6.2, 7.7, -3, 6.5, 1)))
    add("house", Self(24, 20, polygon(0, -8, 9, 0, 6.5, 0, 6.5, 8, -6.5, 8, -6.5, 0, -9, 0)))
    add("person", Self(19, 18, circle(0, -4, 3.2), polygon(-6.5, 7, -5, 3.6, -1.8, 2, 1.8, 2, 5, 3.6, 6.5, 7)))
    add("bookmark", Self(17, 20, polygon(-5, -8, 5, -8, 5, 8, 0, 3.5, -5, 8)))
    add(
      "bell",
      Self(20, 20, polygon(-7, 5, -5, 2, -4.5, -4, -2, -7.3, 2, -7.3, 4.5, -4, 5, 2, 7, 5), line(-1.5, 8, 1.5, 8)))
    add(
      "trash",
      Self(
        19, 21, polygon(-5.7, -5, 5.7, -5, 4.8, 8.5, -4.8, 8.5),
        line(-7.5, -5, -3, -5, -2.5, -8.3, 2.5, -8.3, 3, -5, 7.5, -5)))
    add("envelope", Self(24, 17, box(9.5, 6.5), line(-8.5, -5.5, 0, 1.5, 8.5, -5.5)))
    add("folder", Self(23, 18, polygon(-9, -7, -3.5, -7, -1.5, -5, 9, -5, 9, 7, -9, 7)))
    add("doc", Self(19, 21, polygon(-6, -8.5, 0, -8.5, 6, -2.5, 6, 8.5, -6, 8.5)))
    add(
      "lock",
      Self(
        16, 19, polygon(-5, -1, 5, -1, 5, 7.5, -5, 7.5),
        line(-3.3, -1, -3.3, -5, -1.7, -7.5, 1.7, -7.5, 3.3, -5, 3.3, -1)))
    add("pencil", Self(17, 15, polygon(-6, 6, -5, 2.7, 3.7, -6, 6, -3.7, -2.7, 5)))
    add("clock timer", Self(20, 19, ring, line(0, -4.5, 0, 0.5, -4, 0.5)))
    add("gear gearshape", Self(21, 20, ring, circle(0, 0, 2.7)))
    add(
      "square.and.arrow.up",
      Self(
        19, 22, line(-3, -3, -6.5, -3, -6.5, 9, 6.5, 9, 6.5, -3, 3, -3), line(0, 3, 0, -9),
        line(-3, -6.3, 0, -9.3, 3, -6.3)))
    return all
  }()

  private static func line(_ coordinates: Double...) -> Path { Path(polyline: points(coordinates)) }
  private static func polygon(_ coordinates: Double...) -> Path { Path(polygon: points(coordinates)) }

  private static func points(_ coordinates: [Double]) -> [Point] {
    stride(from: 0, to: coordinates.count, by: 2).map { Point(x: coordinates[$0], y: coordinates[$0 + 1]) }
  }

  private static func circle(_ x: Double, _ y: Double, _ radius: Double) -> Path {
    Path(ellipseIn: Rect(x: x, y: y, width: 0, height: 0).inset(by: -radius))
  }

  private static func box(_ halfWidth: Double, _ halfHeight: Double) -> Path {
    Path(RoundedRect(Rect(minX: -halfWidth, minY: -halfHeight, maxX: halfWidth, maxY: halfHeight), radius: 2))
  }
}
