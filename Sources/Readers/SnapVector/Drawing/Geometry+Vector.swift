import SnapModel

extension Double {
  /// NaN gives the lower bound.
  func limited(to range: ClosedRange<Double>) -> Double {
    self > range.lowerBound ? (self < range.upperBound ? self : range.upperBound) : range.lowerBound
  }

  /// A share from 0 to 1, in 255ths.
  var byte: UInt8 { UInt8(limited(to: 0...1) * 255 + 0.5) }
}

extension Rect {
  static let unit: Rect = Rect(x: 0, y: 0, width: 1, height: 1)
}

extension Transform {
  /// Maps the unit square onto a rectangle.
  init(unitSquareTo rect: Rect) {
    self.init(a: rect.width, b: 0, c: 0, d: rect.height, tx: rect.x, ty: rect.y)
  }

  init?(_ numbers: [Double]) {
    guard numbers.count == 6 else { return nil }
    self.init(a: numbers[0], b: numbers[1], c: numbers[2], d: numbers[3], tx: numbers[4], ty: numbers[5])
  }

  static func rotation(degrees: Double) -> Transform {
    let turn = Point(angle: degrees / 180 * .pi)
    return Transform(a: turn.x, b: turn.y, c: -turn.y, d: turn.x, tx: 0, ty: 0)
  }

  /// The same map, with `center` in place of the origin.
  func about(_ center: Point) -> Transform {
    Transform.translation(x: -center.x, y: -center.y).then(self).then(.translation(x: center.x, y: center.y))
  }

  var largestScale: Double { max(Point(x: a, y: b).length, Point(x: c, y: d).length) }
  var smallestScale: Double { abs(a * d - b * c) / largestScale }
}

extension Path {
  /// The box around the outline. Unlike `bounds`, it takes little time and no memory however large the curves are.
  var sampledBounds: Rect? {
    var (box, current): (Rect?, Point) = (nil, .zero)
    func add(_ point: Point) {
      let dot = Rect(origin: point, size: .zero)
      box = box?.union(dot) ?? dot
    }
    for element in elements {
      var handles: (Point, Point)?
      guard let end = element.end else { continue }
      if case .cubic(let first, let second, _) = element { handles = (first, second) }
      if case .quadratic(let control, _) = element {
        handles = (current.mixed(with: control, 2 / 3), end.mixed(with: control, 2 / 3))
      }
      if let (first, second) = handles {
        for step in 1..<32 {
          let time = Double(step) / 32
          let middle = first.mixed(with: second, time)
          let early = current.mixed(with: first, time).mixed(with: middle, time)
          add(early.mixed(with: middle.mixed(with: second.mixed(with: end, time), time), time))
        }
      }
      add(end)
      current = end
    }
    return box
  }
}

extension Point {
  func mixed(with other: Point, _ share: Double) -> Point { self + (other - self) * share }
}

extension [DisplayItem] {
  func transformed(by transform: Transform) -> [DisplayItem] {
    transform == .identity || isEmpty ? self : [.group(DisplayGroup(transform: transform, items: self))]
  }

  func clipped(to shape: Shape) -> [DisplayItem] {
    isEmpty ? self : [.group(DisplayGroup(clip: shape, items: self))]
  }

  /// A box around all that is drawn. It does not look inside a clip, so it stays quick however patterns nest.
  var bounds: Rect? {
    let boxes: [Rect] = compactMap { item in
      switch item {
      case .fill(let shape, _): Path(shape).sampledBounds
      case .stroke(let path, let style, _): path.sampledBounds?.inset(by: -style.reach)
      case .image(let image): image.destination
      case .group(let group): (group.clip?.bounds ?? group.items.bounds).map(group.transform.boundingBox)
      default: nil
      }
    }
    return boxes.first.map { boxes.reduce($0) { $0.union($1) } }
  }
}

extension StrokeStyle {
  /// How far from its path a stroke can be.
  var reach: Double { width / 2 * (join == .miter ? max(miterLimit, 1.5) : 1.5) }
}
