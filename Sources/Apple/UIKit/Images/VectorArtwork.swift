import SnapImage
import SnapModel
import SnapRaster
import SnapResources

/// The bitmaps of a PDF or an SVG asset, each drawn once while it stays in use.
struct VectorArtwork {
  private struct Key: Hashable {
    let digest: Digest
    let size: Size
    let scale: Double
    let slicing: ImageAsset.Slicing?
  }

  let asset: VectorAsset
  /// The catalog's, which drops a part of the middle.
  let slicing: ImageAsset.Slicing?

  private static let textures: BoundedCache<Key, Texture> = BoundedCache(capacity: 16 << 20)

  /// Xcode makes a bitmap for each scale, so the size is a whole number of pixels.
  func size(scale: Double) throws(InputError) -> Size {
    guard slicing != nil else { return asset.size.inWholePixels(scale: scale) }
    let texture = try texture(scale: scale)
    return Size(width: Double(texture.width) / scale, height: Double(texture.height) / scale)
  }

  /// At the asset's own size.
  func texture(scale: Double) throws(InputError) -> Texture { try texture(size: asset.size, scale: scale) }

  /// What is stretched over a box of this size.
  func texture(toFill box: Size, scale: Double) throws(InputError) -> Texture {
    let wanted = box.inWholePixels(scale: scale)
    let isRedrawn = asset.keepsVectors && slicing == nil && wanted != asset.size.inWholePixels(scale: scale)
    return try texture(size: isRedrawn ? wanted : asset.size, scale: scale)
  }

  private func texture(size: Size, scale: Double) throws(InputError) -> Texture {
    let key = Key(digest: asset.digest, size: size, scale: scale, slicing: slicing)
    return try Self.textures.value(for: key, costing: \.byteCount) { () throws(InputError) in
      var list = try asset.displayList(size: size, scale: scale)
      list.size = size.inWholePixels(scale: scale)
      // A change to what is left out has to change the picture too.
      if !asset.omissions.isEmpty { list.items += ImageStandIn(digest: asset.digest).signature(in: Rect(size: size)) }
      let texture = try Renderer().texture(of: list)
      return slicing?.trimming(texture, scale: scale) ?? texture
    }
  }
}

extension Size {
  /// To the nearest, and at least one.
  func inWholePixels(scale: Double) -> Size {
    Size(width: max((width * scale).rounded(), 1) / scale, height: max((height * scale).rounded(), 1) / scale)
  }
}

extension Texture {
  var byteCount: Int { 4 * pixels.count }
}
