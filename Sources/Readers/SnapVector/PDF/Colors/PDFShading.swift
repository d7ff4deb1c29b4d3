import SnapModel

/// An axial or radial shading, as a gradient whose stops sample its function.
struct PDFShading {
  private let gradient: Gradient
  private let box: Rect?
  private let background: Color?

  private static let sampleCount: Int = 512

  /// Nil, and reported, for the other kinds.
  init?(_ object: PDFObject, space: PDFColorSpace) throws {
    let (reading, numbers) = (object.file.reading, object["Coords"].numbers)
    let geometry: Gradient.Geometry
    switch (object["ShadingType"].integer, numbers.count) {
    case (2, 4):
      geometry = .linear(start: Point(x: numbers[0], y: numbers[1]), end: Point(x: numbers[2], y: numbers[3]))
    case (3, 6):
      geometry = .radial(
        startCenter: Point(x: numbers[0], y: numbers[1]), startRadius: numbers[2],
        endCenter: Point(x: numbers[3], y: numbers[4]), endRadius: numbers[5])
    case (1, _), (.some(4...7), _):
      reading.omit("mesh and function shadings are left out")
      return nil
    default:
      reading.omitDamage()
      return nil
    }
    let (function, domain) = (try PDFFunction(object["Function"]), object["Domain"].pairs.first ?? (0, 1))
    let samples = try (0...Self.sampleCount).map { step in
      let location = Double(step) / Double(Self.sampleCount)
      let components = try function([PDFFunction.map(location, from: (0, 1), to: domain)])
      return Gradient.Stop(location: location, color: try space.color(components, reading))
    }
    gradient = Gradient(
      geometry, stops: Self.bends(among: samples), extendsBeforeStart: object["Extend"][0].isTrue,
      extendsAfterEnd: object["Extend"][1].isTrue)
    box = object["BBox"].rect
    background = object["Background"].exists ? try space.color(object["Background"].numbers, reading) : nil
  }

  var stopCount: Int { gradient.stops.count }

  /// Only a pattern shows the background.
  func ink(transform: Transform, alpha: Double, isPattern: Bool) -> Ink {
    var placed = gradient
    placed.transform = transform
    let background = isPattern ? background : nil
    if box == nil, background == nil {
      if alpha < 1 { for index in placed.stops.indices { placed.stops[index].color.alpha *= alpha } }
      return .paint(.gradient(placed))
    }
    let clip = box.map { Shape.path(Path(rect: $0).transformed(by: transform), .nonZero) }
    let paints = (background.map { [Paint.color($0)] } ?? []) + [.gradient(placed)]
    return .items({ area in paints.map { .fill(clip ?? .rect(area.inset(by: -1)), $0) } }, opacity: alpha)
  }

  /// Most functions are straight lines, which need no stops but at their ends.
  private static func bends(among samples: [Gradient.Stop]) -> [Gradient.Stop] {
    func channels(_ index: Int) -> SIMD3<Double> {
      SIMD3(samples[index].color.red, samples[index].color.green, samples[index].color.blue)
    }
    let kept = samples.indices.filter { index in
      guard index > 0, index < samples.count - 1 else { return true }
      let bend: SIMD3<Double> = channels(index - 1) + channels(index + 1) - 2 * channels(index)
      return max(bend.max(), -bend.min()) > 1e-9
    }
    return kept.map { samples[$0] }
  }
}
