import SnapImage
import SnapModel
import SnapRaster
import SnapVector

/// An app's own symbol, or the stand-in for an SF Symbol. Each variant is read once, and drawn once for each size.
struct SymbolArtwork {
  private enum Source {
    case system(name: String)
    case custom(SymbolSet)
  }

  private struct DrawingKey: Hashable {
    let digest: Digest
    let variant: SymbolVariant
  }

  private struct TextureKey: Hashable {
    let drawing: DrawingKey
    let size: Size
    let scale: Double
    let colors: [Color]
  }

  private let source: Source
  /// Of the name, or of the file.
  let digest: Digest

  private static let drawings: BoundedCache<DrawingKey, SymbolDrawing> = BoundedCache(capacity: 4 << 20)
  private static let textures: BoundedCache<TextureKey, Texture> = BoundedCache(capacity: 4 << 20)

  init(systemName: String) {
    (source, digest) = (.system(name: systemName), Digest(of: systemName))
  }

  init(_ set: SymbolSet, digest: Digest) {
    (source, self.digest) = (.custom(set), digest)
  }

  var isStandIn: Bool { if case .system = source { true } else { false } }
  var omissions: [String] { if case .custom(let set) = source { set.omissions } else { [] } }

  func drawing(_ variant: SymbolVariant) throws(InputError) -> SymbolDrawing {
    try Self.drawings.value(for: DrawingKey(digest: digest, variant: variant), costing: \.byteCount) {
      () throws(InputError) in
      switch source {
      case .system(let name): return try SystemSymbol(named: name, variant: variant).drawing()
      case .custom(let set): return set.drawing(variant)
      }
    }
  }

  /// `colors` must not be empty.
  func texture(_ variant: SymbolVariant, toFill box: Size, scale: Double, colors: [Color]) throws(InputError) -> Texture
  {
    let size = box.inWholePixels(scale: scale)
    let key = TextureKey(
      drawing: DrawingKey(digest: digest, variant: variant), size: size, scale: scale, colors: colors)
    return try Self.textures.value(for: key, costing: \.byteCount) { () throws(InputError) in
      let items = try items(variant, in: Rect(size: size), colors: colors)
      return try Renderer().texture(of: DisplayList(size: size, scale: scale, items: items))
    }
  }

  private func items(_ variant: SymbolVariant, in box: Rect, colors: [Color]) throws(InputError) -> [DisplayItem] {
    let standIn = ImageStandIn(digest: digest)
    if case .system(let name) = source, !SystemSymbol(named: name, variant: variant).hasIcon {
      let side = 0.85 * min(box.width, box.height)
      return standIn.items(
        in: Rect(x: box.midX - side / 2, y: box.midY - side / 2, width: side, height: side), color: colors[0])
    }
    // Several names share an icon, and must not share a picture.
    let signature = isStandIn || !omissions.isEmpty ? standIn.signature(in: box) : []
    return try drawing(variant).items(in: box, colors: colors) + signature
  }
}
