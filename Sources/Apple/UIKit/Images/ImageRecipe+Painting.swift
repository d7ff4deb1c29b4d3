import SnapModel
import SnapRaster

extension UIImage {
  /// The image stretched over `rect`. `tint` colours it if it is a template.
  package func paint(in rect: Rect, traits: UITraitCollection, tint: Color?, into items: inout [DisplayItem]) {
    items += recipe.resolved(for: traits)
      .displayItems(in: rect, tint: tint, traits: traits, isRightToLeft: traits.layoutDirection == .rightToLeft)
  }
}

extension ImageRecipe {
  func displayItems(in rect: Rect, tint viewTint: Color?, traits: UITraitCollection, isRightToLeft: Bool)
    -> [DisplayItem]
  {
    let isTemplate = renderingMode == .alwaysTemplate || renderingMode == .automatic && isSymbol
    let color = (isTemplate ? viewTint : nil) ?? tint?.resolved(for: traits)
    var box = Rect(size: isSideways ? Size(width: rect.height, height: rect.width) : rect.size)
    (box.x, box.y) = (-box.width / 2, -box.height / 2)
    var transform = Self.turns[orientation.rawValue]
    if isMirrored != (flipsForRightToLeft && isRightToLeft) { transform = transform.then(.scale(x: -1, y: 1)) }
    transform = transform.then(.translation(x: rect.midX, y: rect.midY))
    return [.group(DisplayGroup(transform: transform, items: uprightItems(in: box, color: color, traits: traits)))]
  }

  /// The pixels of `cgImage`, which has no tint or orientation. Stand-ins are drawn to make them.
  func storedTexture() -> Texture? {
    if case .bitmap(let texture) = content { return texture }
    let items = uprightItems(in: Rect(size: size), color: nil, traits: RenderSession.current.traits)
    return try? Renderer().texture(of: DisplayList(size: size, scale: scale, items: items))
  }

  /// In the order of `UIImage.Orientation`.
  private static let turns: [Transform] = [
    (1, 0, 0, 1), (-1, 0, 0, -1), (0, -1, 1, 0), (0, 1, -1, 0), (-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0),
    (0, -1, -1, 0),
  ].map { (turn: (Double, Double, Double, Double)) in
    Transform(a: turn.0, b: turn.1, c: turn.2, d: turn.3, tx: 0, ty: 0)
  }

  private func uprightItems(in box: Rect, color: Color?, traits: UITraitCollection) -> [DisplayItem] {
    guard !box.isEmpty, !storedSize.isEmpty else { return [] }
    switch content {
    case .blank:
      return []
    case .bitmap(let texture):
      let whole = ImagePlacement(texture, in: box, tint: color)
      return (slicing?.pieces(of: whole, scale: scale) ?? [whole]).map(DisplayItem.image)
    case .standIn(let digest, let format):
      if let format {
        RenderSession.current.report(.standInImage, "the \(format) image '\(name ?? "")' is drawn as a stand-in")
      }
      return ImageStandIn(digest: digest).items(in: box, color: color ?? ImageStandIn.grey)
    case .symbol(let artwork):
      RenderSession.current.report(.standInSymbol, "the symbol '\(name ?? "")' is drawn as a stand-in")
      let palette = symbol?.colors?.map { $0.resolved(for: traits) } ?? []
      return artwork.items(
        in: box, colors: palette.isEmpty ? [color ?? .black] : palette, weight: symbol?.weight ?? .regular)
    }
  }
}

extension Size {
  fileprivate var isEmpty: Bool { !(width > 0 && height > 0) }
}
