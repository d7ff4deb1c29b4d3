import SnapModel

@MainActor @preconcurrency open class CAGradientLayer: CALayer {
  open var colors: [Any]?
  open var locations: [NSNumber]?
  open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
  open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
  open var type: CAGradientLayerType = .axial

  override func paintContent(into items: inout [DisplayItem]) {
    let shades = colors?.compactMap { ($0 as? CGColor)?.color } ?? []
    guard shades.count > 1 else { return }
    let given = locations?.map(\.doubleValue) ?? []
    let stops = shades.enumerated().map { index, shade in
      Gradient.Stop(
        location: index < given.count ? given[index] : Double(index) / Double(shades.count - 1), color: shade)
    }
    // The gradient is defined on the unit square and stretched with it.
    let box = Rect(bounds)
    var transform = Transform.scale(x: box.width, y: box.height).then(.translation(x: box.x, y: box.y))
    let (start, end) = (Point(startPoint), Point(endPoint))
    let geometry: Gradient.Geometry
    switch type {
    case .axial:
      geometry = .linear(start: start, end: end)
    case .conic:
      geometry = .conic(center: start, toward: end)
    case .radial:
      geometry = .radial(startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: 1)
      transform = Transform.scale(x: abs(end.x - start.x), y: abs(end.y - start.y))
        .then(.translation(x: start.x, y: start.y)).then(transform)
    }
    items.append(.fill(outline, .gradient(Gradient(geometry, stops: stops, transform: transform))))
  }
}
