import SnapModel

extension SVGPainter {
  /// A gradient or a pattern, then those that it takes its missing attributes and children from.
  private struct Template {
    let chain: [SVGElement]

    subscript(attribute: String) -> String? { chain.lazy.compactMap { $0[attribute] }.first }

    func transform(_ attribute: String) -> Transform { self[attribute].flatMap(Transform.init(svg:)) ?? .identity }
  }

  /// Nil if it paints nothing.
  func ink(_ source: SVGStyle.Source, opacity: Double, for path: Path, _ context: SVGContext) throws -> Ink? {
    switch source {
    case .none: return nil
    case .color(let color): return .paint(.color(color.withAlpha(color.alpha * opacity)))
    case .currentColor: return try ink(.color(context.style.color), opacity: opacity, for: path, context)
    case .link(let link, let fallback):
      if let fallback, link.hasPrefix("#"), document[String(link.dropFirst())] == nil {
        return try ink(fallback, opacity: opacity, for: path, context)
      }
      guard let element = document.target(of: link) else { return nil }
      let template = try template(element)
      switch element.name {
      case "linearGradient", "radialGradient": return try gradient(template, opacity: opacity, for: path, context)
      case "pattern": return try following(element) { try pattern(template, opacity: opacity, for: path, context) }
      default:
        reading.omit("painting with \(element.name.quoted) is left out")
        return nil
      }
    }
  }

  private func template(_ element: SVGElement) throws -> Template {
    var chain = [element]
    while let next = chain.last?["href"].flatMap(document.target), !chain.contains(where: { $0 === next }) {
      chain.append(next)
      try Limit.nesting.check(chain.count)
    }
    try reading.spend(steps: chain.reduce(0) { $0 + $1.byteCount + $1.children.count })
    return Template(chain: chain)
  }

  private func gradient(_ template: Template, opacity: Double, for path: Path, _ user: SVGContext) throws -> Ink? {
    let stops = try stops(of: template, opacity: opacity, viewport: user.viewport)
    guard let last = stops.last else { return nil }
    var (context, transform) = (user, template.transform("gradientTransform"))
    if template["gradientUnits"] != "userSpaceOnUse" {
      guard let box = path.sampledBounds, !box.isEmpty else { return nil }
      (context, transform) = (user.inUnitSquare, transform.then(Transform(unitSquareTo: box)))
    }
    guard stops.count > 1, let geometry = Self.geometry(of: template, context) else {
      return .paint(.color(last.color))
    }
    var gradient = Gradient(geometry, stops: stops, transform: transform)
    gradient.spread = ["reflect": .reflect, "repeat": .repeat][template["spreadMethod"] ?? ""] ?? .pad
    return .paint(.gradient(gradient))
  }

  /// Nil if it has no extent.
  private static func geometry(of template: Template, _ context: SVGContext) -> Gradient.Geometry? {
    if template.chain[0].name == "linearGradient" {
      let start = context.point(template["x1"], template["y1"])
      let end = context.point(template["x2"] ?? "100%", template["y2"])
      return start == end ? nil : .linear(start: start, end: end)
    }
    let (x, y) = (template["cx"] ?? "50%", template["cy"] ?? "50%")
    guard let radius = context.length(template["r"] ?? "50%", .diagonal), radius > 0 else { return nil }
    return .radial(
      startCenter: context.point(template["fx"] ?? x, template["fy"] ?? y),
      startRadius: context.length(template["fr"], .diagonal) ?? 0, endCenter: context.point(x, y), endRadius: radius)
  }

  private func stops(of template: Template, opacity: Double, viewport: Size) throws -> [Gradient.Stop] {
    guard let owner = template.chain.first(where: { $0.children.contains { $0.name == "stop" } }) else { return [] }
    let outer = try context(ofDefinition: owner, viewport: viewport)
    var stops: [Gradient.Stop] = []
    for element in owner.children where element.name == "stop" {
      try reading.spend(nodes: 1)
      let style = try context(of: element, in: outer).style
      for clause in style.own.omissions { reading.omit(clause) }
      let color = if case .color(let color) = style.own.stopColor { color } else { style.color }
      let location = max(element["offset"].flatMap { SVGLength($0) }?.share ?? 0, stops.last?.location ?? 0)
      stops.append(
        Gradient.Stop(location: location, color: color.withAlpha(color.alpha * style.own.stopOpacity * opacity)))
    }
    return stops
  }

  private func pattern(_ template: Template, opacity: Double, for path: Path, _ user: SVGContext) throws -> Ink? {
    guard let owner = template.chain.first(where: { !$0.children.isEmpty }), let box = path.sampledBounds else {
      return nil
    }
    let cell =
      template["patternUnits"] == "userSpaceOnUse"
      ? user.rect { template[$0] }
      : Transform(unitSquareTo: box).boundingBox(of: user.inUnitSquare.rect { template[$0] })
    guard !cell.isEmpty else { return nil }
    var placement = Transform.identity
    if let viewBox = Rect(viewBox: template["viewBox"]) {
      placement = Transform(fitting: viewBox, into: Rect(size: cell.size), aspect: template["preserveAspectRatio"])
    } else if template["patternContentUnits"] == "objectBoundingBox" {
      placement = .scale(x: box.width, y: box.height)
    }
    let tiling = Tiling(
      items: try children(of: owner, context(ofDefinition: owner, viewport: user.viewport)).transformed(by: placement),
      cell: Rect(size: cell.size), step: cell.size,
      transform: Transform.translation(x: cell.x, y: cell.y).then(template.transform("patternTransform")))
    return .items({ [reading] in try tiling.covering($0, reading) }, opacity: opacity)
  }
}
