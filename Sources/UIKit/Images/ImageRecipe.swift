import SnapModel
import SnapResources

/// Where an image comes from and what was asked of it. Which variant that gives depends on the traits it is shown with.
struct ImageRecipe {
  enum Source {
    case empty
    case bitmap(Texture, scale: Double)
    case asset(ImageSet)
    case systemSymbol
    case missing(Size)
  }

  var source: Source
  var name: String?
  var location: SourceLocation?
  var renderingMode: UIImage.RenderingMode?
  var tint: UIColor?
  var slicing: ImageVariant.Slicing?
  var alignmentInsets: Insets?
  var symbol: UIImage.SymbolConfiguration?
  var orientation: UIImage.Orientation = .up
  var flipsForRightToLeft: Bool = false

  init(_ source: Source, name: String? = nil) {
    self.source = source
    self.name = name
  }

  func variant(for traits: UITraitCollection) -> ImageVariant {
    var variant = plainVariant(for: traits)
    if [.left, .right, .leftMirrored, .rightMirrored].contains(orientation) {
      variant.size = Size(width: variant.size.height, height: variant.size.width)
    }
    variant.renderingMode = renderingMode ?? variant.renderingMode
    variant.slicing = slicing ?? variant.slicing
    variant.alignmentInsets = alignmentInsets ?? variant.alignmentInsets
    variant.isMirrored = variant.isMirrored || (flipsForRightToLeft && traits.layoutDirection == .rightToLeft)
    return variant
  }

  private func plainVariant(for traits: UITraitCollection) -> ImageVariant {
    let name = name ?? ""
    switch source {
    case .empty:
      return ImageVariant(content: .nothing, size: .zero)
    case .bitmap(let texture, let scale):
      let size = Size(width: Double(texture.width) / scale, height: Double(texture.height) / scale)
      return ImageVariant(content: .bitmap(texture), size: size, scale: scale)
    case .missing(let size):
      return ImageVariant(content: standIn(.missingImage, "the image '\(name)' was not found", seed: name), size: size)
    case .systemSymbol:
      let content = standIn(.standInSymbol, "the SF Symbol '\(name)' is drawn as a stand-in", seed: name)
      return symbolVariant(content, sizeAt17: SymbolMetrics.size(of: name), traits: traits)
    case .asset(let set):
      do {
        if let asset = try set.image(for: AssetTraits(traits)) { return variant(of: asset, traits: traits) }
      } catch {
        RenderSession.current.fail(error)
      }
      let message = "the image '\(name)' has no variant that iOS would use here"
      return ImageVariant(content: standIn(.missingImage, message, seed: name), size: .zero)
    }
  }

  private func variant(of asset: ImageAsset, traits: UITraitCollection) -> ImageVariant {
    let name = name ?? ""
    var variant = ImageVariant(content: .nothing, size: asset.size, scale: asset.scale)
    switch asset.content {
    case .bitmap(let texture):
      variant.content = .bitmap(texture)
    case .standIn(let format, let digest):
      variant.content = standIn(
        .standInImage, "the \(format) image '\(name)' is drawn as a stand-in", seed: "\(name) \(digest)")
    case .symbol(let digest):
      let content = standIn(.standInSymbol, "the symbol '\(name)' is drawn as a stand-in", seed: "\(name) \(digest)")
      variant = symbolVariant(content, sizeAt17: asset.size, traits: traits)
    }
    variant.renderingMode =
      asset.intent == .template ? .alwaysTemplate : asset.intent == .original ? .alwaysOriginal : .automatic
    variant.slicing = asset.slicing.map { ImageVariant.Slicing(caps: $0.capInsets, tiles: $0.tiles) }
    variant.alignmentInsets = asset.alignmentInsets
    variant.isMirrored = asset.isMirrored
    return variant
  }

  private func symbolVariant(_ content: ImageVariant.Content, sizeAt17: Size, traits: UITraitCollection) -> ImageVariant
  {
    let factor = (symbol ?? .unspecified).magnification(for: traits)
    let scale = max(traits.displayScale.native, 1)
    let size = Size(
      width: (sizeAt17.width * factor).roundedToPixel(scale), height: (sizeAt17.height * factor).roundedToPixel(scale))
    return ImageVariant(content: content, size: size, scale: scale, isSymbol: true)
  }

  private func standIn(_ code: Diagnostic.Code, _ message: String, seed: String) -> ImageVariant.Content {
    .standIn(seed: seed, Diagnostic(code, message, at: location))
  }
}

/// An image as it is under one set of traits.
struct ImageVariant {
  enum Content {
    case nothing
    case bitmap(Texture)
    /// The seed decides the stand-in's pattern, so that two images never look alike.
    case standIn(seed: String, Diagnostic)
  }

  struct Slicing {
    var caps: Insets
    var tiles: Bool
  }

  var content: Content
  var size: Size
  var scale: Double = 1
  var isSymbol: Bool = false
  var renderingMode: UIImage.RenderingMode = .automatic
  var slicing: Slicing?
  var alignmentInsets: Insets = .zero
  var isMirrored: Bool = false

  var isTemplate: Bool { renderingMode == .alwaysTemplate || (isSymbol && renderingMode == .automatic) }
}

/// Symbols' own sizes are Apple's artwork, so these are typical ones beside 17 point text.
enum SymbolMetrics {
  static func size(of name: String) -> Size {
    switch name {
    case "chevron.left", "chevron.right", "chevron.backward", "chevron.forward": Size(width: 12.5, height: 17)
    case "chevron.up", "chevron.down": Size(width: 18.5, height: 10.5)
    case "xmark", "plus", "checkmark": Size(width: 18, height: 16)
    default: Size(width: 20, height: 19)
    }
  }
}
