import SnapImage
import SnapModel

extension UIImage {
  /// Fills `rect` with the image. `tint` colours a template, and is nil where there is no view to take it from.
  package func paint(in rect: Rect, traits: UITraitCollection, tint: Color?, into items: inout [DisplayItem]) {
    let variant = recipe.variant(for: traits)
    let ownTint = (variant.isSymbol ? recipe.symbol?.color : nil) ?? recipe.tint
    let followsView = variant.isTemplate && recipe.symbol?.color == nil
    let color = (followsView ? tint : nil) ?? ownTint?.resolved(for: traits)
    let isTurned = recipe.orientation != .up || variant.isMirrored
    let box = isTurned ? Rect(size: uprightSize(for: rect.size)) : rect
    var drawn: [DisplayItem] = []
    switch variant.content {
    case .nothing:
      return
    case .bitmap(let texture):
      drawn = Self.pieces(of: texture, variant: variant, in: box).map {
        .image(ImagePlacement(texture, in: $0.destination, source: $0.source, tint: color))
      }
    case .standIn(let seed, let diagnostic):
      RenderSession.current.report(diagnostic)
      let weight = variant.isSymbol ? recipe.symbol?.weight.rawValue ?? 0 : 0
      drawn = StandInArtwork.items(seed: weight == 0 ? seed : "\(seed) \(weight)", in: box, tint: color)
    }
    guard isTurned else {
      items += drawn
      return
    }
    items.append(
      .group(DisplayGroup(transform: placement(of: box, in: rect, isMirrored: variant.isMirrored), items: drawn)))
  }

  private var quarterTurns: Int { [0, 2, 3, 1][recipe.orientation.rawValue & 3] }

  private func uprightSize(for size: Size) -> Size {
    quarterTurns.isMultiple(of: 2) ? size : Size(width: size.height, height: size.width)
  }

  private func placement(of box: Rect, in rect: Rect, isMirrored: Bool) -> Transform {
    var transform = Transform.translation(x: -box.midX, y: -box.midY).then(
      .scale(x: recipe.orientation.rawValue > 3 ? -1 : 1, y: 1))
    for _ in 0..<quarterTurns { transform = transform.then(Transform(a: 0, b: 1, c: -1, d: 0, tx: 0, ty: 0)) }
    return transform.then(.scale(x: isMirrored ? -1 : 1, y: 1)).then(.translation(x: rect.midX, y: rect.midY))
  }

  /// One piece for a plain image. A sliced one keeps its caps, and stretches or repeats what lies between them.
  private static func pieces(of texture: Texture, variant: ImageVariant, in box: Rect) -> [(
    source: Rect?, destination: Rect
  )] {
    guard let slicing = variant.slicing else { return [(nil, box)] }
    typealias Span = (from: Double, length: Double, to: Double, size: Double)
    func spans(pixels: Int, start: Double, end: Double, length: Double) -> [Span] {
      let natural = Double(pixels) / variant.scale
      // Caps that meet leave one pixel to stretch.
      let start = min(max(start, 0), natural - 1 / variant.scale)
      let end = min(max(end, 0), natural - start - 1 / variant.scale)
      let squeeze = min(1, length / max(start + end, 1e-9))
      let (middle, room) = (natural - start - end, length - (start + end) * squeeze)
      var spans: [Span] = [(0, start, 0, start * squeeze), (natural - end, end, length - end * squeeze, end * squeeze)]
      // Tiles of a point or two look the same stretched, and there would be thousands.
      if slicing.tiles, middle > 2, room / middle < 1000 {
        spans += stride(from: 0, to: room, by: middle).map {
          (start, min(middle, room - $0), start + $0, min(middle, room - $0))
        }
      } else {
        spans.append((start, middle, start * squeeze, room))
      }
      return spans.filter { $0.length > 0 && $0.size > 0 }
    }
    let columns = spans(pixels: texture.width, start: slicing.caps.left, end: slicing.caps.right, length: box.width)
    return spans(pixels: texture.height, start: slicing.caps.top, end: slicing.caps.bottom, length: box.height).flatMap
    { row in
      columns.map { column in
        let source = Rect(x: column.from, y: row.from, width: column.length, height: row.length)
        return (
          Transform.scale(x: variant.scale, y: variant.scale).boundingBox(of: source),
          Rect(x: box.x + column.to, y: box.y + row.to, width: column.size, height: row.size)
        )
      }
    }
  }
}

/// A quiet tile with a pattern of dots that differs for each image.
enum StandInArtwork {
  static func items(seed: String, in box: Rect, tint: Color?) -> [DisplayItem] {
    let color = tint ?? Color(hex: 0x8E8E93)
    let side = min(box.width, box.height)
    var items: [DisplayItem] = [
      .fill(.roundedRect(RoundedRect(box, radius: min(side / 4, 10))), .color(color.withAlpha(color.alpha * 0.2)))
    ]
    let pitch = min(side * 0.7, 44) / 4
    for (index, byte) in Digest(of: seed).bytes.enumerated() {
      let dot = Rect(
        x: box.midX + Double(index % 4 - 2) * pitch, y: box.midY + Double(index / 4 - 2) * pitch, width: pitch,
        height: pitch)
      let shade = color.withAlpha(color.alpha * (0.1 + 0.8 * Double(byte) / 255))
      items.append(.fill(.roundedRect(RoundedRect(dot.inset(by: pitch / 10), radius: pitch / 2)), .color(shade)))
    }
    return items
  }
}
