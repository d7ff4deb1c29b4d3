extension Path {
  package init(rect: Rect) {
    self.init(
      polygon: [
        rect.origin, Point(x: rect.maxX, y: rect.y), Point(x: rect.maxX, y: rect.maxY), Point(x: rect.x, y: rect.maxY),
      ])
  }

  package init(polyline points: [Point]) {
    self.init(points.enumerated().map { $0.offset == 0 ? .move($0.element) : .line($0.element) })
  }

  package init(polygon points: [Point]) {
    self.init(polyline: points)
    close()
  }

  package init(ellipseIn rect: Rect) {
    self = Self.unitCircle.transformed(
      by: Transform(a: rect.width / 2, b: 0, c: 0, d: rect.height / 2, tx: rect.midX, ty: rect.midY))
  }

  package init(_ shape: Shape) {
    switch shape {
    case .rect(let rect): self.init(rect: rect)
    case .roundedRect(let rounded): self.init(rounded)
    case .path(let path, _): self = path
    }
  }

  private static let unitCircle: Path = {
    var circle = Path()
    circle.addArc(center: .zero, radius: 1, startAngle: 0, sweep: 2 * .pi)
    circle.close()
    return circle
  }()

  package var isEmpty: Bool { elements.isEmpty }

  /// Where the next segment starts; nil before the first move.
  package var currentPoint: Point? {
    guard let last = elements.last else { return nil }
    if let end = last.end { return end }
    for case .move(let start) in elements.reversed() { return start }
    return nil
  }

  package mutating func move(to point: Point) { elements.append(.move(point)) }

  /// Starts the path when it has no current point.
  package mutating func addLine(to point: Point) { elements.append(isEmpty ? .move(point) : .line(point)) }

  package mutating func addQuadratic(to end: Point, control: Point) {
    if !isEmpty { elements.append(.quadratic(control: control, end: end)) }
  }

  package mutating func addCubic(to end: Point, control1: Point, control2: Point) {
    if !isEmpty { elements.append(.cubic(control1: control1, control2: control2, end: end)) }
  }

  package mutating func close() {
    if let last = elements.last, last != .close { elements.append(.close) }
  }

  package mutating func append(_ other: Path) { elements += other.elements }

  /// Joins the arc to the current point with a line. A positive sweep is clockwise when y grows downward.
  package mutating func addArc(
    center: Point, radius: Double, startAngle: Double, sweep: Double, transform: Transform = .identity
  ) {
    guard sweep.isFinite, startAngle.isFinite else { return }
    let place = Transform(a: radius, b: 0, c: 0, d: radius, tx: center.x, ty: center.y).then(transform)
    var from = Point(angle: startAngle)
    addLine(to: place.apply(to: from))
    // Turns past the second only retrace the circle, so they are dropped in pairs, which keeps the winding's parity.
    let twoTurns: Double = 4 * .pi
    let pairs: Double = (sweep.magnitude / twoTurns).rounded(.down)
    let extra: Double = sweep.magnitude > 2 * twoTurns ? twoTurns * (pairs - 1) : 0
    let turn: Double = min(abs(sweep.magnitude - extra), 2 * twoTurns) * (sweep < 0 ? -1 : 1)
    let quarters: Double = turn.magnitude / (Double.pi / 2)
    let count = Int((quarters - 1e-9).rounded(.up))
    guard count > 0 else { return }
    let step = turn / Double(count)
    let handle = 4 / 3 * Trigonometry.sine(step / 4) / Trigonometry.cosine(step / 4)
    for index in 1...count {
      let to = Point(angle: startAngle + step * Double(index))
      addCubic(
        to: place.apply(to: to), control1: place.apply(to: from + from.perpendicular * handle),
        control2: place.apply(to: to - to.perpendicular * handle))
      from = to
    }
  }

  /// The arc between two angles, as Core Graphics takes them: a difference of a whole turn or more is a full circle.
  package mutating func addArc(
    center: Point, radius: Double, startAngle: Double, endAngle: Double, isIncreasing: Bool,
    transform: Transform = .identity
  ) {
    var sweep = isIncreasing ? endAngle - startAngle : startAngle - endAngle
    if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + 2 * .pi }
    addArc(
      center: center, radius: radius, startAngle: startAngle, sweep: isIncreasing ? sweep : -sweep,
      transform: transform)
  }

  /// Rounds the corner that lines from the current point through `corner` to `end` would make.
  package mutating func addArc(corner: Point, end: Point, radius: Double, transform: Transform = .identity) {
    guard let current = currentPoint, let start = transform.inverse?.apply(to: current), radius > 0,
      let incoming = (corner - start).normalized, let outgoing = (end - corner).normalized,
      abs(incoming.cross(outgoing)) > 1e-9
    else { return addLine(to: transform.apply(to: corner)) }
    let (sine, cosine) = (incoming.cross(outgoing), incoming.dot(outgoing))
    let touch = corner - incoming * (radius * abs(sine) / (1 + cosine))
    let center = touch + incoming.perpendicular * (sine > 0 ? radius : -radius)
    addArc(
      center: center, radius: radius, startAngle: (touch - center).angle,
      sweep: Trigonometry.arctangent(y: sine, x: cosine), transform: transform)
  }

  package func transformed(by transform: Transform) -> Path {
    transform == .identity ? self : mappingPoints(transform.apply)
  }

  package func mappingPoints(_ change: (Point) -> Point) -> Path {
    Path(
      elements.map { element in
        switch element {
        case .move(let point): .move(change(point))
        case .line(let point): .line(change(point))
        case .quadratic(let control, let end): .quadratic(control: change(control), end: change(end))
        case .cubic(let first, let second, let end):
          .cubic(control1: change(first), control2: change(second), end: change(end))
        case .close: .close
        }
      })
  }

  /// The same outline with each subpath traced the other way.
  package func reversed() -> Path {
    var result = Path()
    var segments: [Element] = []
    var (start, current) = (Point.zero, Point.zero)
    func finish(closing: Bool) {
      guard !segments.isEmpty else { return }
      result.elements += [.move(current)] + segments.reversed() + (closing ? [.close] : [])
      segments = []
    }
    for element in elements {
      switch element {
      case .move(let point):
        finish(closing: false)
        start = point
      case .line: segments.append(.line(current))
      case .quadratic(let control, _): segments.append(.quadratic(control: control, end: current))
      case .cubic(let first, let second, _): segments.append(.cubic(control1: second, control2: first, end: current))
      case .close: finish(closing: true)
      }
      current = element.end ?? start
    }
    finish(closing: false)
    return result
  }
}

extension Path.Element {
  /// Nil for `close`.
  package var end: Point? {
    switch self {
    case .move(let end), .line(let end), .quadratic(_, let end), .cubic(_, _, let end): end
    case .close: nil
    }
  }

  /// The control points, then the end.
  package var points: [Point] {
    switch self {
    case .move(let end), .line(let end): [end]
    case .quadratic(let control, let end): [control, end]
    case .cubic(let first, let second, let end): [first, second, end]
    case .close: []
    }
  }
}
