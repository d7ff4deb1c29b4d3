import SnapImage
import SnapModel

/// A simple drawing in place of an SF Symbol, put together from the parts of its name: `plus.circle.fill`.
struct SymbolArtwork {
  private let standIn: ImageStandIn
  private let figure: SymbolFigure?
  private let enclosure: SymbolFigure?
  private let isFilled: Bool

  init(name: String) {
    standIn = ImageStandIn(digest: Digest(of: name))
    var parts = name.split(separator: ".").map(String.init)
    isFilled = parts.contains("fill")
    parts.removeAll { $0 == "fill" }
    enclosure =
      parts.count > 1 && ["circle", "square"].contains(parts.last) ? SymbolFigure.all[parts.removeLast()] : nil
    figure = parts.indices.reversed().lazy.compactMap { SymbolFigure.all[parts[...$0].joined(separator: ".")] }.first
  }

  /// Beside 17 point text.
  var size: Size { (enclosure ?? figure)?.size ?? Size(width: 20, height: 19) }

  func items(in box: Rect, colors: [Color], weight: UIImage.SymbolWeight) -> [DisplayItem] {
    let (front, back) = (colors[0], colors[colors.count - 1])
    let unit = min(box.width / size.width, box.height / size.height)
    let pen = StrokeStyle(width: 0.3 + 0.3 * Double(weight.rawValue), cap: .round, join: .round)
    func draw(_ figure: SymbolFigure, scale: Double, color: Color, isFilled: Bool) -> [DisplayItem] {
      let path = figure.path.transformed(by: .scale(x: scale, y: scale))
      return (isFilled ? [.fill(.path(path, .nonZero), .color(color))] : []) + [.stroke(path, pen, .color(color))]
    }
    let side = enclosure == nil ? 16.0 : 9
    var items =
      figure.map { draw($0, scale: enclosure == nil ? 1 : 0.55, color: front, isFilled: isFilled && enclosure == nil) }
      ?? standIn.items(in: Rect.zero.inset(by: -side / 2), color: front)
    if let enclosure {
      if isFilled, colors.count == 1 { items = [.group(DisplayGroup(blendMode: .destinationOut, items: items))] }
      items = draw(enclosure, scale: 1, color: back, isFilled: isFilled) + items
    }
    let place = Transform(a: unit, b: 0, c: 0, d: unit, tx: box.midX, ty: box.midY)
    return [.group(DisplayGroup(transform: place, isIsolated: true, items: items))] + standIn.signature(in: box)
  }
}
