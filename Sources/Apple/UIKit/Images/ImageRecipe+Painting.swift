import SnapImage
import SnapModel
import SnapRaster
import SnapResources
import SnapVector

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
    var group = DisplayGroup(transform: transform, items: uprightItems(in: box, color: color, traits: traits))
    group.origin = paintOrigin(color: color, traits: traits)
    return [.group(group)]
  }

  /// The pixels of `cgImage`, which has no tint or orientation. What is not a bitmap is drawn to make them.
  func storedTexture() -> Texture? {
    if case .bitmap(let texture) = content { return texture.held }
    if case .vector(let artwork) = content { return texture(of: artwork, toFill: nil) }
    let items = uprightItems(in: Rect(size: uprightSize), color: nil, traits: RenderSession.current.traits)
    return try? Renderer().texture(of: DisplayList(size: uprightSize, scale: scale, items: items))
  }

  /// The pixels of a file made from it, with its own tint and orientation.
  func flattened(over background: Color) -> Bitmap? {
    let box = Rect(size: size)
    let items = displayItems(in: box, tint: nil, traits: RenderSession.current.traits, isRightToLeft: false)
    return try? Renderer().render(
      DisplayList(size: box.size, scale: scale, items: [.fill(.rect(box), .color(background))] + items))
  }

  /// In the order of `UIImage.Orientation`.
  private static let turns: [Transform] = [
    (1, 0, 0, 1), (-1, 0, 0, -1), (0, -1, 1, 0), (0, 1, -1, 0), (-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0),
    (0, -1, -1, 0),
  ].map { (turn: (Double, Double, Double, Double)) in
    Transform(a: turn.0, b: turn.1, c: turn.2, d: turn.3, tx: 0, ty: 0)
  }

  private func uprightItems(in box: Rect, color: Color?, traits: UITraitCollection) -> [DisplayItem] {
    guard !box.isEmpty, box.isFinite, !uprightSize.isEmpty else { return [] }
    switch content {
    case .blank:
      return []
    case .bitmap(let texture):
      return items(of: texture, in: box, color: color)
    case .vector(let artwork):
      let texture = texture(of: artwork, toFill: slicing == nil ? box.size : nil)
      return texture.map { items(of: $0, in: box, color: color) } ?? []
    case .standIn(let digest, let format):
      if let format {
        RenderSession.current.report(.standInImage, "the \(format) image '\(name ?? "")' is drawn as a stand-in")
      }
      return ImageStandIn(digest: digest).items(in: box, color: color ?? ImageStandIn.grey)
    case .symbol(let artwork):
      if artwork.isStandIn {
        RenderSession.current.report(.standInSymbol, "the symbol '\(name ?? "")' is drawn as a stand-in")
      }
      for clause in artwork.omissions {
        RenderSession.current.report(.standInSymbol, "in the symbol '\(name ?? "")', \(clause)")
      }
      let palette = symbol?.colors?.map { $0.resolved(for: traits) } ?? []
      let colors = palette.isEmpty ? [color ?? .black] : palette
      let texture = Self.reading { () throws(InputError) in
        try artwork.texture(symbolStyle.variant, toFill: box.size, scale: scale, colors: colors)
      }
      return texture.map { [.image(ImagePlacement($0, in: box))] } ?? []
    }
  }

  private func items(of texture: Texture, in box: Rect, color: Color?) -> [DisplayItem] {
    let whole = ImagePlacement(texture, in: box, tint: color)
    return (slicing?.pieces(of: whole, scale: scale) ?? [whole]).map(DisplayItem.image)
  }

  /// With no box, at its own size.
  private func texture(of artwork: VectorArtwork, toFill box: Size?) -> Texture? {
    for clause in artwork.asset.omissions {
      let image = "the \(artwork.asset.format.rawValue) image '\(name ?? "")'"
      RenderSession.current.report(.standInImage, "in \(image), \(clause)")
    }
    return Self.reading { () throws(InputError) in
      guard let box else { return try artwork.texture(scale: scale) }
      return try artwork.texture(toFill: box, scale: scale)
    }
  }
}

extension Size {
  fileprivate var isEmpty: Bool { !(width > 0 && height > 0) }
}
