import SnapModel

/// Reads a path's `d` attribute.
struct SVGPathData {
  private var scanner: SVGScanner
  private var path: Path = Path()
  private var start: Point = .zero
  private var current: Point = .zero
  /// The last curve's last control point, which a smooth curve of the same kind reflects.
  private var handle: (point: Point, isCubic: Bool)?

  /// As in a browser, the path is drawn up to its first fault.
  static func path(_ text: String, _ reading: Reading) throws -> Path {
    var data = SVGPathData(scanner: SVGScanner(text))
    var command: Unicode.Scalar = " "
    while !data.scanner.isAtEnd {
      let letter = data.scanner.letter()
      // Numbers with no letter repeat the command, and those after a move are lines.
      command = letter ?? (command == "M" ? "L" : command == "m" ? "l" : command)
      let (kind, count) = (Unicode.Scalar(UInt8(command.value) | 32), data.path.elements.count)
      guard kind == "m" || count > 0, kind != "z" || letter != nil, data.add(kind, isRelative: kind == command) else {
        reading.omitDamage()
        break
      }
      try reading.spend(nodes: data.path.elements.count - count)
    }
    return data.path
  }

  private mutating func add(_ kind: Unicode.Scalar, isRelative: Bool) -> Bool {
    let (origin, last) = (isRelative ? current : .zero, handle)
    func point() -> Point? {
      guard let x = scanner.number(), let y = scanner.number() else { return nil }
      return Point(x: origin.x + x, y: origin.y + y)
    }
    func reflection(isCubic: Bool) -> Point {
      last.flatMap { $0.isCubic == isCubic ? current * 2 - $0.point : nil } ?? current
    }
    handle = nil
    switch kind {
    case "m":
      guard let end = point() else { return false }
      path.move(to: end)
      start = end
    case "l":
      guard let end = point() else { return false }
      path.addLine(to: end)
    case "h", "v":
      guard let value = scanner.number() else { return false }
      path.addLine(
        to: kind == "h" ? Point(x: origin.x + value, y: current.y) : Point(x: current.x, y: origin.y + value))
    case "c", "s":
      guard let first = kind == "c" ? point() : reflection(isCubic: true), let second = point(), let end = point()
      else { return false }
      path.addCubic(to: end, control1: first, control2: second)
      handle = (second, true)
    case "q", "t":
      guard let control = kind == "q" ? point() : reflection(isCubic: false), let end = point() else { return false }
      path.addQuadratic(to: end, control: control)
      handle = (control, false)
    case "a":
      guard let width = scanner.number(), let height = scanner.number(), let degrees = scanner.number(),
        let isLarge = scanner.flag(), let isClockwise = scanner.flag(), let end = point()
      else { return false }
      let axes = Transform.scale(x: abs(width), y: abs(height)).then(.rotation(degrees: degrees))
      addArc(to: end, axes: axes, isLarge: isLarge, isClockwise: isClockwise)
    case "z": path.close()
    default: return false
    }
    current = path.elements.last?.end ?? start
    return true
  }

  /// Works on the unit circle, which `axes` makes into the ellipse.
  private mutating func addArc(to end: Point, axes: Transform, isLarge: Bool, isClockwise: Bool) {
    guard end != current else { return }
    guard let half = axes.inverse?.apply(to: (end - current) * 0.5), let direction = half.normalized else {
      return path.addLine(to: end)
    }
    // Radii that are too short to span the chord grow until they do.
    let radius = max(half.length, 1)
    let rise = max(radius * radius - half.dot(half), 0).squareRoot()
    let center = half + direction.perpendicular * (isLarge == isClockwise ? -rise : rise)
    let small = 2 * Trigonometry.arctangent(y: half.length, x: rise)
    var arc = Path()
    arc.addArc(
      center: center, radius: radius, startAngle: (center * -1).angle,
      sweep: (isLarge ? 2 * .pi - small : small) * (isClockwise ? 1 : -1),
      transform: axes.then(.translation(x: current.x, y: current.y)))
    guard case .cubic(let first, let second, _) = arc.elements.last else { return path.addLine(to: end) }
    path.elements += arc.elements.dropFirst().dropLast()
    path.addCubic(to: end, control1: first, control2: second)
  }
}
