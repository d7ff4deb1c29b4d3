import SnapModel

extension ContentInterpreter {
  /// Nil if it paints nothing.
  func ink(of brush: GraphicsState.Brush) throws -> Ink? {
    guard let (pattern, base) = brush.pattern else {
      return .paint(.color(brush.color.withAlpha(brush.color.alpha * brush.alpha)))
    }
    let transform = pattern["Matrix"].transform.then(base)
    if pattern["PatternType"].integer == 2 {
      let shading = try page.shading(pattern["Shading"], key: pattern.reference, resources: resources)
      return shading?.ink(transform: transform, alpha: brush.alpha, isPattern: true)
    }
    guard let cell = pattern["BBox"].rect, let across = pattern["XStep"].number, let down = pattern["YStep"].number,
      across != 0, down != 0
    else {
      reading.omitDamage()
      return nil
    }
    var inside = GraphicsState(transform: .identity)
    if pattern["PaintType"].integer == 2 {
      (inside.fill.color, inside.stroke.color, inside.ignoresColors) = (brush.color, brush.color, true)
    }
    page.cellDepth += 1
    let items = try Self.run(pattern.bytes(), on: page, resources: pattern["Resources"].or(resources), state: inside)
    page.cellDepth -= 1
    let tiling = Tiling(
      items: items, cell: cell, step: Size(width: abs(across), height: abs(down)), transform: transform)
    // A shape may reach far beyond the page. Inside another pattern's cell, the page's bounds mean nothing.
    let visible = page.cellDepth == 0 ? page.bounds : Self.everywhere
    return .items(
      { [reading] area in try area.intersection(visible).map { try tiling.covering($0, reading) } ?? [] },
      opacity: brush.alpha)
  }
}
