import SnapModel

/// Finds the drawings and the guides of a symbol's template by their ids, such as `Regular-M` and `Baseline-M`.
struct SymbolTemplate {
  private let painter: SVGPainter

  private static let weights: [String] = [
    "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
  ]
  private static let levels: [Substring] = ["primary", "secondary", "tertiary"]
  /// Of the system font, in ems.
  private static let capHeight: Double = 0.70459
  private static let longestSide: Double = 1000

  init(_ document: SVGDocument) {
    painter = SVGPainter(document)
  }

  func sources() throws -> [SymbolVariant: SymbolSet.Source] {
    var sources: [SymbolVariant: SymbolSet.Source] = [:]
    let bearings = try usualBearings()
    for scale in SymbolVariant.Scale.allCases {
      for (index, weight) in Self.weights.enumerated() {
        let id = "\(weight)-\(scale.rawValue)"
        guard let element = painter.document[id] else { continue }
        sources[SymbolVariant(weight: index + 1, scale: scale)] = try source(element, id: id, scale, bearings: bearings)
      }
    }
    guard !sources.isEmpty else {
      throw InputError("not a symbol's template: it has no drawing with an id such as 'Regular-M'")
    }
    return sources
  }

  private func source(_ element: SVGElement, id: String, _ scale: SymbolVariant.Scale, bearings: (Double, Double))
    throws
    -> SymbolSet.Source?
  {
    let place = SourceLocation(file: "", line: element.line)
    guard let ink = try bounds(id) else { return nil }
    guard let baseline = try bounds("Baseline-\(scale.rawValue)")?.midY,
      let capline = try bounds("Capline-\(scale.rawValue)")?.midY, capline < baseline
    else {
      throw InputError(
        "'\(id)' needs the guides 'Baseline-\(scale.rawValue)' and 'Capline-\(scale.rawValue)'", at: place)
    }
    let zoom = SymbolDrawing.pointSize * Self.capHeight / (baseline - capline)
    let left = try bounds("left-margin-\(id)")?.maxX ?? ink.x - bearings.0
    let right = try bounds("right-margin-\(id)")?.x ?? ink.maxX + bearings.1
    let placement = Transform.translation(x: -left, y: -baseline).then(.scale(x: zoom, y: zoom))
    let extent = placement.boundingBox(of: ink).union(Rect(x: 0, y: 0, width: (right - left) * zoom, height: 0))
    guard right > left, extent.isFinite, max(extent.width, extent.height) < Self.longestSide else {
      throw InputError("'\(id)' does not lie between its guides", at: place)
    }
    let layers = try painter.outlines(in: element).flatMap(layers).map { $0.transformed(by: placement) }
    let largest = Size(width: 4 * extent.width, height: 4 * extent.height)
    let items = SymbolDrawing(size: extent.size, descent: 0, layers: layers).items(
      in: Rect(size: largest), colors: [.black])
    try DrawingCost.check(DisplayList(size: largest, scale: 3, items: items))
    return SymbolSet.Source(layers: layers, left: 0, right: (right - left) * zoom)
  }

  /// A drawing with no margins of its own has the same room beside it as the regular one.
  private func usualBearings() throws -> (Double, Double) {
    for (id, suffix) in [("Regular-M", "-Regular-M"), ("Regular-M", ""), ("Regular-S", "-Regular-S")] {
      if let left = try bounds("left-margin" + suffix), let right = try bounds("right-margin" + suffix),
        let ink = try bounds(id)
      {
        return (ink.x - left.maxX, right.x - ink.maxX)
      }
    }
    return (9.77, 9.77)
  }

  private func bounds(_ id: String) throws -> Rect? {
    try painter.document[id].flatMap {
      SymbolDrawing.Layer(shapes: try painter.outlines(in: $0).map { ($0.path, $0.rule) }).bounds
    }
  }

  /// A shape's classes say how each rendering mode treats it: `monochrome-1 hierarchical-1:secondary`.
  private func layers(of outline: SVGPainter.Outline) throws -> [SymbolDrawing.Layer] {
    let classes = outline.element.classes
    let own = classes.first { $0.hasPrefix("monochrome") }
    let rules = try painter.document.styleSheet.declarations { own != nil && $0.loneClass == own }
    let level = classes.first { $0.hasPrefix("hierarchical") }?.split(separator: ":").last.flatMap(
      Self.levels.firstIndex)
    let opacity = rules.last { $0.name == "opacity" }.flatMap { SVGLength($0.value) }?.share ?? 1
    let shapes = [(path: outline.path, rule: outline.rule)]
    let clears = rules.contains { $0.name == "-sfsymbols-clear-behind" && $0.value == "true" }
    return (clears ? [SymbolDrawing.Layer(shapes: shapes, effect: .erase)] : [])
      + (opacity > 0 ? [SymbolDrawing.Layer(shapes: shapes, level: level ?? 0, opacity: opacity)] : [])
  }
}
