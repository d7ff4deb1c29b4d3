import SnapModel

/// Draws a stand-in for an SF Symbol: a like icon, fitted into the size that Apple's has.
package struct SystemSymbol {
  private typealias Layer = SymbolDrawing.Layer

  private let name: SymbolName
  private let variant: SymbolVariant
  private let icons: IconFolder

  /// Of Apple's lines beside 17 point text, from ultralight to black.
  private static let lineWidths: [Double] = [0.45, 0.65, 1.05, 1.4, 1.7, 1.95, 2.3, 2.7, 3.1]
  /// Of the whole image, margins included, as measured.
  private static let magnifications: [SymbolVariant.Scale: Double] = [.small: 0.81, .medium: 1, .large: 1.28]
  /// A circle's, which is the commonest.
  private static let usualSize: Size = Size(width: 20, height: 19)

  package init(named name: String, variant: SymbolVariant, icons: IconFolder = .system) {
    (self.name, self.variant, self.icons) = (SymbolName(name), variant, icons)
  }

  /// False if its drawing has a size and nothing in it.
  package var hasIcon: Bool { name.figure != nil }

  package func drawing() throws(InputError) -> SymbolDrawing {
    let figure = try name.figure.map { (key) throws(InputError) in try icon(key, isFilled: name.isFilled) }
    let measured = [name.plain, name.enclosure ?? name.figure ?? ""].lazy.compactMap { SymbolSizes.all[$0] }.first
    let regular = measured?.size ?? figure?.layer.bounds.map(Self.likelySize) ?? Self.usualSize
    // Each step of weight adds about this much to a symbol's sides.
    let zoom = magnification * (1 + 0.013 * Double(variant.weight - SymbolVariant.regularWeight))
    let size = Size(width: regular.width * zoom, height: regular.height * zoom)
    let descent = size.height / 2 - SymbolDrawing.centerHeight - (measured?.lift ?? 0) * zoom
    let (across, down) = (SymbolDrawing.margin.width * zoom, SymbolDrawing.margin.height * zoom)
    let box = Rect(size: size).inset(by: Insets(top: down, left: across, bottom: down, right: across))
    return SymbolDrawing(
      size: size, descent: descent,
      layers: try figure.map { (figure) throws(InputError) in try layers(of: figure, in: box) } ?? [])
  }

  private var magnification: Double { Self.magnifications[variant.scale, default: 1] }
  private var lineWidth: Double { Self.lineWidths[variant.weight - 1] }

  /// The longer side of a symbol's ink is typically its point size.
  private static func likelySize(ofInk ink: Rect) -> Size {
    let zoom = SymbolDrawing.pointSize / max(ink.width, ink.height)
    func side(_ length: Double, margin: Double) -> Double { ((length * zoom + 2 * margin) * 2).rounded() / 2 }
    return Size(
      width: side(ink.width, margin: SymbolDrawing.margin.width),
      height: side(ink.height, margin: SymbolDrawing.margin.height))
  }

  private func icon(_ key: String, isFilled: Bool) throws(InputError) -> (layer: Layer, isSolid: Bool) {
    let file = SymbolNames.icons[key] ?? key
    let isSolid = isFilled && icons.has(file + "-fill")
    return (try icons.layer(of: isSolid ? file + "-fill" : file), isSolid || file.hasSuffix("-fill"))
  }

  private func layers(of figure: (layer: Layer, isSolid: Bool), in box: Rect) throws(InputError) -> [Layer] {
    var layers: [Layer] = []
    var (inner, effect) = (box, Layer.Effect.paint)
    if let enclosure = name.enclosure {
      var frame = fit(try icon(enclosure, isFilled: name.isFilled), in: box, share: 1)
      frame.level = 1
      layers = [frame]
      (inner, effect) = (
        Self.square(around: box, side: 0.52 * min(box.width, box.height)), name.isFilled ? .cutOut : .paint
      )
    } else if name.badge != nil, name.badge != "" {
      inner = Rect(x: box.x + 0.08 * box.width, y: box.y, width: 0.84 * box.width, height: 0.88 * box.height)
    }
    // The icons' detail would clog if their lines were as heavy as Apple's. One with no filled form is made bolder.
    let isSimple = figure.layer.shapes.reduce(0) { $0 + $1.path.elements.count } < 40
    var main = fit(figure, in: inner, share: isSimple ? 1 : 0.5)
    if name.isFilled, !figure.isSolid, name.enclosure == nil { main.thickening += 0.4 * magnification }
    main.effect = effect
    layers.append(main)
    if name.isSlashed { layers += slash(across: inner, effect: effect) }
    if let badge = name.badge { layers += try self.badge(badge, in: box) }
    return layers
  }

  /// `share` is how much of the way its lines go toward Apple's width.
  private func fit(_ icon: (layer: Layer, isSolid: Bool), in box: Rect, share: Double) -> Layer {
    guard let ink = icon.layer.bounds, !ink.isEmpty else { return icon.layer }
    // The icons' lines are one unit wide.
    let drawnWidth = min(box.width / ink.width, box.height / ink.height)
    let thickening = icon.isSolid ? 0 : max((lineWidth - drawnWidth) * share, -drawnWidth / 2)
    // A flat figure, such as a minus, grows into the margin and does not get shorter.
    let (across, down) = (thickening / 2, min(thickening / 2, box.height / 40))
    let room = box.inset(by: Insets(top: down, left: across, bottom: down, right: across))
    var layer = icon.layer.transformed(by: Transform(fitting: ink, into: room, aspect: nil))
    layer.thickening = abs(thickening) < 0.1 ? 0 : thickening
    return layer
  }

  private func slash(across box: Rect, effect: Layer.Effect) -> [Layer] {
    let square = Self.square(around: box, side: min(box.width, box.height) - lineWidth)
    let line = [(path: Path(polyline: [square.origin, Point(x: square.maxX, y: square.maxY)]), rule: FillRule.nonZero)]
    let gap = effect == .paint ? [Layer(shapes: line, effect: .erase, thickening: lineWidth + 1.6)] : []
    return gap + [Layer(shapes: line, effect: effect, thickening: 0.9 * lineWidth)]
  }

  private func badge(_ key: String, in box: Rect) throws(InputError) -> [Layer] {
    let side = (key.isEmpty ? 6 : 9) * magnification
    let disc = Rect(x: box.maxX - side, y: key.isEmpty ? box.y : box.maxY - side, width: side, height: side)
    let shapes = [(path: Path(ellipseIn: disc), rule: FillRule.nonZero)]
    let layers = [Layer(shapes: shapes, effect: .erase, thickening: 1.8), Layer(shapes: shapes)]
    guard !key.isEmpty else { return layers }
    var mark = fit(try icon(key, isFilled: true), in: disc.inset(by: 0.2 * side), share: 0.5)
    mark.effect = .erase
    return layers + [mark]
  }

  private static func square(around box: Rect, side: Double) -> Rect {
    Rect(x: box.midX - side / 2, y: box.midY - side / 2, width: side, height: side)
  }
}
