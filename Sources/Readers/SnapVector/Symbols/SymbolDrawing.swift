import SnapModel

/// A symbol in one weight and scale, beside 17 point text, from its top left corner.
package struct SymbolDrawing: Sendable {
  struct Layer: Sendable {
    enum Effect {
      case paint
      case erase
      /// Erases when the symbol has one colour, and paints when it has several.
      case cutOut
    }

    var shapes: [(path: Path, rule: FillRule)]
    var effect: Effect = .paint
    /// Which of a palette's colours it takes.
    var level: Int = 0
    var opacity: Double = 1
    /// How much wider than drawn its lines are. It may be negative.
    var thickening: Double = 0

    var bounds: Rect? { shapes.map { DisplayItem.fill(.path($0.path, $0.rule), .color(.black)) }.bounds }

    func transformed(by transform: Transform) -> Layer {
      var layer = self
      layer.shapes = shapes.map { ($0.path.transformed(by: transform), $0.rule) }
      return layer
    }
  }

  package static let pointSize: Double = 17
  /// Symbols are centred on capital letters, so this far above the baseline.
  static let centerHeight: Double = 6
  /// The room that iOS leaves around a symbol's ink.
  static let margin: Size = Size(width: 1.55, height: 1.05)

  package let size: Size
  /// How far its bottom is below the baseline.
  package let descent: Double
  let layers: [Layer]

  /// Roughly the memory that it holds.
  package var byteCount: Int { layers.flatMap(\.shapes).reduce(200) { $0 + 60 * $1.path.elements.count } }

  /// As large as fits in the middle of `box`. The last colour serves for any further layers.
  package func items(in box: Rect, colors: [Color]) -> [DisplayItem] {
    guard !colors.isEmpty else { return [] }
    let zoom = min(box.width / size.width, box.height / size.height)
    let placement = Transform.translation(x: -size.width / 2, y: -size.height / 2).then(.scale(x: zoom, y: zoom))
      .then(.translation(x: box.midX, y: box.midY))
    let items: [DisplayItem] = layers.map { layer in
      let erases = layer.effect == .erase || layer.effect == .cutOut && colors.count == 1
      let color = erases ? .black : colors[min(layer.level, colors.count - 1)]
      return .group(
        DisplayGroup(
          opacity: color.alpha * layer.opacity, blendMode: erases ? .destinationOut : .normal, isIsolated: true,
          items: Self.items(of: layer, paint: .color(color.withAlpha(1)))))
    }
    return [.group(DisplayGroup(transform: placement, isIsolated: true, items: items))]
  }

  private static func items(of layer: Layer, paint: Paint) -> [DisplayItem] {
    let fills: [DisplayItem] = layer.shapes.map { .fill(.path($0.path, $0.rule), paint) }
    guard layer.thickening != 0 else { return fills }
    let pen = StrokeStyle(width: abs(layer.thickening), cap: .round, join: .round)
    let edges: [DisplayItem] = layer.shapes.map { .stroke($0.path, pen, paint) }
    return fills + (layer.thickening > 0 ? edges : [.group(DisplayGroup(blendMode: .destinationOut, items: edges))])
  }
}
