import SnapModel

extension Path {
  /// The outline of this path's stroke, to be filled by the non-zero rule. `scale` is pixels to the unit.
  package func stroked(_ style: StrokeStyle, scale: Double) -> Path {
    guard style.width > 0, style.width.isFinite else { return Path() }
    var stroker = Stroker(style: style)
    for line in dashedLines(style.dashes, phase: style.dashPhase, scale: scale) { stroker.add(line) }
    return stroker.outline
  }

  package func dashed(_ lengths: [Double], phase: Double, scale: Double) -> Path {
    let pieces = dashedLines(lengths, phase: phase, scale: scale)
    return Path(pieces.flatMap { ($0.isClosed ? Path(polygon: $0.points) : Path(polyline: $0.points)).elements })
  }

  private func dashedLines(_ lengths: [Double], phase: Double, scale: Double) -> [Polyline] {
    let lines = flattened(tolerance: Outline.flatness / scale)
    return DashPattern(lengths, phase: phase)?.apply(to: lines) ?? lines
  }
}

/// Traces one side of each line and comes back along the other.
private struct Stroker {
  let style: StrokeStyle
  var outline: Path = Path()

  private var radius: Double { style.width / 2 }

  mutating func add(_ line: Polyline) {
    var points: [Point] = []
    for point in line.points where points.last.map({ (point - $0).length > 1e-9 }) ?? true { points.append(point) }
    if line.isClosed, points.count > 1, (points[0] - points[points.count - 1]).length <= 1e-9 { points.removeLast() }
    guard let first = points.first else { return }
    if points.count == 1 {
      let dot = Rect(x: first.x - radius, y: first.y - radius, width: style.width, height: style.width)
      if style.cap != .butt { outline.append(style.cap == .round ? Path(ellipseIn: dot) : Path(rect: dot)) }
    } else if line.isClosed {
      for side in [points, points.reversed()] {
        var loop = Path()
        for index in side.indices {
          join(side[(index + side.count - 1) % side.count], side[index], side[(index + 1) % side.count], in: &loop)
        }
        outline.elements += loop.elements + [.close]
      }
    } else {
      var loop = Path()
      for side in [points, points.reversed()] {
        cap(side[0], toward: side[1], in: &loop)
        for index in 1..<side.count - 1 { join(side[index - 1], side[index], side[index + 1], in: &loop) }
      }
      outline.elements += loop.elements + [.close]
    }
  }

  private func offset(_ direction: Point) -> Point { direction.perpendicular * -radius }

  private func cap(_ end: Point, toward next: Point, in loop: inout Path) {
    guard let direction = (next - end).normalized else { return }
    let side = offset(direction)
    if style.cap == .round {
      return loop.addArc(center: end, radius: radius, startAngle: (side * -1).angle, sweep: .pi)
    }
    let tip = style.cap == .square ? end - direction * radius : end
    loop.addLine(to: tip - side)
    loop.addLine(to: tip + side)
  }

  private func join(_ previous: Point, _ corner: Point, _ next: Point, in loop: inout Path) {
    guard let incoming = (corner - previous).normalized, let outgoing = (next - corner).normalized else { return }
    let (sine, cosine) = (incoming.cross(outgoing), incoming.dot(outgoing))
    let (before, after) = (offset(incoming), offset(outgoing))
    let isInside = sine < 0
    let meets =
      isInside
      ? radius * -sine <= (1 + cosine) * min((corner - previous).length, (next - corner).length)
      : cosine > 0.999 || style.join == .miter && (1 + cosine) * style.miterLimit * style.miterLimit >= 2
    if meets, cosine > -1 + 1e-9 { return loop.addLine(to: corner + (before + after) * (1 / (1 + cosine))) }
    if !isInside, style.join == .round {
      let sweep = Trigonometry.arctangent(y: sine, x: cosine)
      return loop.addArc(center: corner, radius: radius, startAngle: before.angle, sweep: sweep)
    }
    loop.addLine(to: corner + before)
    if isInside { loop.addLine(to: corner) }
    loop.addLine(to: corner + after)
  }
}
