import SnapModel

/// Estimates the rasterizer's work, which the size of a file says little about: one line can hold a million dashes.
struct DrawingCost {
  private static let canvas: Limit = Limit(maximum: 64_000_000, name: "64 megapixels a vector image")
  private static let edges: Limit = Limit(maximum: 10_000_000, name: "10,000,000 edges a drawing")
  private static let pixels: Limit = Limit(maximum: 1_000_000_000, name: "1,000 megapixels painted a drawing")

  /// One level of a file can take several groups. The rasterizer's own limit is higher, and would not name the file.
  private static let deepestGroup: Int = 5 * Limit.nesting.maximum

  private var depth: Int = 0
  private var itemCount: Int = 0
  private var edgeCount: Double = 0
  private var pixelCount: Double = 0

  static func check(_ list: DisplayList) throws {
    let page = Rect(x: 0, y: 0, width: list.size.width * list.scale, height: list.size.height * list.scale)
    guard page.width.rounded(.up) * page.height.rounded(.up) <= Double(canvas.maximum) else { throw canvas.error() }
    var cost = DrawingCost()
    _ = try cost.add(list.items, transform: .scale(x: list.scale, y: list.scale), visible: page)
  }

  /// Returns the box of pixels that the items touch.
  private mutating func add(_ items: [DisplayItem], transform: Transform, visible: Rect) throws -> Rect? {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepestGroup else { throw Limit.nesting.error() }
    var touched: Rect?
    for item in items {
      itemCount += 1
      try Limit.nodes.check(itemCount)
      if let box = try add(item, transform: transform, visible: visible) { touched = touched?.union(box) ?? box }
      guard edgeCount <= Double(Self.edges.maximum) else { throw Self.edges.error() }
      guard pixelCount <= Double(Self.pixels.maximum) else { throw Self.pixels.error() }
    }
    return touched
  }

  private mutating func add(_ item: DisplayItem, transform: Transform, visible: Rect) throws -> Rect? {
    switch item {
    case .fill(let shape, let paint):
      add(paint)
      return cover(trace(Path(shape), transform, visible: visible).box, in: visible)
    case .stroke(let path, let style, let paint):
      add(paint)
      return cover(traceStroke(path, style, transform, visible: visible), in: visible)
    case .image(let image):
      pixelCount += Double(image.texture.pixels.count)
      return cover(transform.boundingBox(of: image.destination), in: visible)
    case .group(let group):
      return try add(group, transform: group.transform.then(transform), visible: visible)
    default:
      return nil
    }
  }

  private mutating func add(_ group: DisplayGroup, transform: Transform, visible outer: Rect) throws -> Rect? {
    var visible = outer
    if let mask = group.mask {
      let box = try add(mask, transform: transform, visible: outer)
      if let reading = group.maskReading { _ = cover(reading.levels[0] == 0 ? box : outer, in: outer) }
    }
    if let clip = group.clip {
      let box = trace(Path(clip), transform, visible: outer).box
      guard let inside = box?.inset(by: -1).intersection(outer) else { return nil }
      visible = inside
    }
    let box = try add(group.items, transform: transform, visible: visible)
    let isComposited = group.clip != nil || group.mask != nil || group.opacity < 1 || group.blendMode != .normal
    return isComposited || group.isIsolated ? cover(box, in: visible) : box
  }

  /// A gradient's table of colours takes the memory of this many edges.
  private mutating func add(_ paint: Paint) {
    if case .gradient(let gradient) = paint { edgeCount += Double(100 + gradient.stops.count) }
  }

  private mutating func cover(_ box: Rect?, in visible: Rect) -> Rect? {
    guard let box, let shown = box.isFinite ? box.inset(by: -1).intersection(visible) : visible else { return nil }
    pixelCount += shown.width * shown.height
    return shown
  }

  private mutating func traceStroke(_ path: Path, _ style: StrokeStyle, _ transform: Transform, visible: Rect) -> Rect?
  {
    let scale = transform.largestScale
    let (box, length, edges) = trace(path, transform, visible: visible)
    let period = style.dashes.reduce(0, +) * transform.smallestScale
    // The rasterizer draws a line solid that has more dashes than this.
    let dashes = period > 0 ? (length / period * Double(style.dashes.count)).limited(to: 0...100_000) : 0
    let ends = dashes + Double(path.elements.count)
    let width = (style.width * scale).limited(to: 0...1e6)
    let isRound = style.cap == .round || style.join == .round
    edgeCount += edges + ends * (isRound ? 2 * Self.edges(inCurveOf: width) : 4)
    pixelCount += (edges + ends) * 4 * min(width, visible.width + visible.height)
    return box?.inset(by: -width)
  }

  /// Counts the straight edges that the path becomes, and the pixels that they cross.
  private mutating func trace(_ path: Path, _ transform: Transform, visible: Rect)
    -> (box: Rect?, length: Double, edges: Double)
  {
    var (box, start, current): (Rect?, Point, Point) = (nil, .zero, .zero)
    var (length, edges) = (0.0, 0.0)
    func step(to point: Point) -> Double {
      let (placed, from) = (transform.apply(to: point), current)
      let dot = Rect(origin: placed, size: .zero)
      (box, current) = (box?.union(dot) ?? dot, placed)
      return (placed - from).length.limited(to: 0...1e12)
    }
    for element in path.elements {
      var (span, count) = (0.0, 1.0)
      switch element {
      case .move(let point):
        _ = step(to: point)
        start = point
      case .line(let end): span = step(to: end)
      case .close: span = step(to: start)
      case .quadratic(let control, let end):
        span = step(to: control) + step(to: end)
        count = Self.edges(inCurveOf: span)
      case .cubic(let first, let second, let end):
        span = step(to: first) + step(to: second) + step(to: end)
        count = Self.edges(inCurveOf: span)
      }
      (length, edges) = (length + span, edges + count)
      pixelCount += min(span, 3 * (visible.width + visible.height))
    }
    edgeCount += edges
    // Each band of rows looks at every edge.
    pixelCount += edges * min((box?.height ?? 0).limited(to: 0...1e12), visible.height) / 32
    return (box, length, edges)
  }

  private static func edges(inCurveOf length: Double) -> Double { min(1 + (20 * length).squareRoot(), 256) }
}
