import Foundation
import SnapModel

/// An app's own symbol: an SVG made from the SF Symbols app's template, with some or all of its 27 drawings.
package struct SymbolSet: Sendable {
  /// Beside 17 point text, with the origin on the baseline.
  struct Source: Sendable {
    var layers: [SymbolDrawing.Layer]
    var left: Double
    var right: Double
  }

  /// What is not drawn as the file asks.
  package let omissions: [String]
  package let byteCount: Int
  private let sources: [SymbolVariant: Source]

  /// Apple's figures for the three scales.
  private static let magnifications: [SymbolVariant.Scale: Double] = [.small: 0.783, .medium: 1, .large: 1.29]

  package init(_ data: Data, file: String) throws(InputError) {
    let reading = Reading()
    sources = try InputError.naming(file) { try SymbolTemplate(SVGDocument(data, reading)).sources() }
    (omissions, byteCount) = (reading.omissions, reading.byteCount)
  }

  /// A weight that the file lacks is interpolated if its neighbours allow that, and a scale is made from another.
  package func drawing(_ variant: SymbolVariant) -> SymbolDrawing {
    let scales = [variant.scale] + [.medium, .small, .large]
    let scale = scales.first { scale in sources.keys.contains { $0.scale == scale } } ?? .medium
    let source = source(weight: variant.weight, scale: scale)
    let zoom = Self.magnifications[variant.scale, default: 1] / Self.magnifications[scale, default: 1]
    let center = Point(x: source.left, y: -SymbolDrawing.centerHeight)
    let layers = source.layers.map { $0.transformed(by: Transform.scale(x: zoom, y: zoom).about(center)) }
    let boxes = layers.filter { $0.effect == .paint }.compactMap(\.bounds)
    let ink = boxes.reduce(boxes.first ?? .zero) { $0.union($1) }.inset(by: -SymbolDrawing.margin.height)
    return SymbolDrawing(
      size: Size(width: (source.right - source.left) * zoom, height: ink.height), descent: ink.maxY,
      layers: layers.map { $0.transformed(by: .translation(x: -source.left, y: -ink.y)) })
  }

  private func source(weight: Int, scale: SymbolVariant.Scale) -> Source {
    let known = (1...9).compactMap { weight in sources[SymbolVariant(weight: weight, scale: scale)].map { (weight, $0) }
    }
    if let lighter = known.last(where: { $0.0 < weight }), let heavier = known.first(where: { $0.0 >= weight }),
      heavier.0 > weight,
      let mixed = Self.mix(lighter.1, heavier.1, share: Double(weight - lighter.0) / Double(heavier.0 - lighter.0))
    {
      return mixed
    }
    return known.min { abs($0.0 - weight) < abs($1.0 - weight) }?.1 ?? Source(layers: [], left: 0, right: 1)
  }

  /// Nil unless the two have the same points in the same order.
  private static func mix(_ first: Source, _ second: Source, share: Double) -> Source? {
    func elements(_ source: Source) -> [Path.Element] { source.layers.flatMap { $0.shapes.flatMap(\.path.elements) } }
    guard elements(first).map(\.points.count) == elements(second).map(\.points.count) else { return nil }
    var targets = elements(second).flatMap(\.points)[...]
    var mixed = first
    for index in mixed.layers.indices {
      mixed.layers[index].shapes = first.layers[index].shapes.map { shape in
        (shape.path.mappingPoints { $0.mixed(with: targets.popFirst() ?? $0, share) }, shape.rule)
      }
    }
    mixed.left += (second.left - first.left) * share
    mixed.right += (second.right - first.right) * share
    return mixed
  }
}
