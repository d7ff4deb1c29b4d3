import SnapImage
import SnapModel
import SnapResources

extension ImageRecipe {
  /// `color` is its tint, if it has one.
  func paintOrigin(color: Color?, traits: UITraitCollection) -> PaintOrigin {
    switch content {
    case .blank, .bitmap: return .image(name: name, file: nil, colors: [])
    case .vector(let artwork): return .image(name: name, file: artwork.asset.digest.bytes, colors: [])
    case .standIn(let digest, _): return .image(name: name, file: digest.bytes, colors: [])
    case .symbol(let artwork):
      let palette = symbol?.colors?.map { $0.resolved(for: traits) } ?? []
      return .image(name: name, file: artwork.digest.bytes, colors: palette.isEmpty ? [color ?? .black] : palette)
    }
  }
}
