import SnapModel

/// What a shape is filled or stroked with.
enum Ink {
  case paint(Paint)
  /// Items to show through the shape, made for the box that they have to cover.
  case items((Rect) throws -> [DisplayItem], opacity: Double)

  func filling(_ shape: Shape) throws -> [DisplayItem] {
    switch self {
    case .paint(let paint):
      return [.fill(shape, paint)]
    case .items(let make, let opacity):
      guard let box = shape.bounds else { return [] }
      return [.group(DisplayGroup(clip: shape, opacity: opacity, isIsolated: true, items: try make(box)))]
    }
  }

  /// `pen` maps the path and its stroke into the coordinates that the ink is in.
  func stroking(_ path: Path, _ style: StrokeStyle, pen: Transform = .identity) throws -> [DisplayItem] {
    guard let inverse = pen.inverse else { return [] }
    switch self {
    case .paint(.gradient(var gradient)):
      gradient.transform = gradient.transform.then(inverse)
      return [.stroke(path, style, .gradient(gradient))].transformed(by: pen)
    case .paint(let paint):
      return [.stroke(path, style, paint)].transformed(by: pen)
    case .items(let make, let opacity):
      let line = [.stroke(path, style, .color(.black))].transformed(by: pen)
      guard let box = line.bounds else { return [] }
      let items = try make(box).clipped(to: .rect(box))
      return [.group(DisplayGroup(opacity: opacity, mask: line, isIsolated: true, items: items))]
    }
  }
}
