import SnapModel
import SnapResources

open class UIImage: NSObject, @unchecked Sendable {
  public enum RenderingMode: Int, Sendable { case automatic, alwaysOriginal, alwaysTemplate }
  public enum ResizingMode: Int, Sendable { case tile, stretch }
  public enum Orientation: Int, Sendable {
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
  }

  let recipe: ImageRecipe

  init(_ recipe: ImageRecipe) {
    self.recipe = recipe
  }

  public override convenience init() {
    self.init(ImageRecipe(.empty))
  }

  public convenience init(cgImage: CGImage) {
    self.init(cgImage: cgImage, scale: 1, orientation: .up)
  }

  public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
    var recipe = ImageRecipe(.bitmap(cgImage.texture, scale: scale > 0 ? scale.native : 1))
    recipe.orientation = orientation
    self.init(recipe)
  }

  var variant: ImageVariant { recipe.variant(for: .current) }
  var name: String? { recipe.name }

  open var size: CGSize { CGSize(variant.size) }
  open var scale: CGFloat { variant.scale }
  open var imageOrientation: Orientation { recipe.orientation }
  open var renderingMode: RenderingMode { variant.renderingMode }
  open var capInsets: UIEdgeInsets { UIEdgeInsets(variant.slicing?.caps ?? .zero) }
  open var resizingMode: ResizingMode { variant.slicing?.tiles == false ? .stretch : .tile }
  open var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(variant.alignmentInsets) }
  open var flipsForRightToLeftLayoutDirection: Bool { recipe.flipsForRightToLeft }
  open var isSymbolImage: Bool { variant.isSymbol }
  open var symbolConfiguration: SymbolConfiguration? { isSymbolImage ? recipe.symbol ?? .unspecified : nil }
  open var configuration: Configuration? { symbolConfiguration }

  open func withRenderingMode(_ mode: RenderingMode) -> UIImage { changing { $0.renderingMode = mode } }
  open func withTintColor(_ color: UIColor) -> UIImage { changing { $0.tint = color } }
  open func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage {
    changing { $0.alignmentInsets = Insets(insets) }
  }
  open func imageFlippedForRightToLeftLayoutDirection() -> UIImage { changing { $0.flipsForRightToLeft = true } }
  open func resizableImage(withCapInsets insets: UIEdgeInsets) -> UIImage {
    resizableImage(withCapInsets: insets, resizingMode: .tile)
  }

  open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    withTintColor(color).withRenderingMode(renderingMode)
  }

  open func withHorizontallyFlippedOrientation() -> UIImage {
    changing { $0.orientation = Orientation(rawValue: $0.orientation.rawValue ^ 4) ?? .up }
  }

  open func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode) -> UIImage {
    changing { $0.slicing = ImageVariant.Slicing(caps: Insets(insets), tiles: resizingMode == .tile) }
  }

  open func stretchableImage(withLeftCapWidth left: Int, topCapHeight top: Int) -> UIImage {
    let (left, top) = (CGFloat(left), CGFloat(top))
    let insets = UIEdgeInsets(
      top: top, left: left, bottom: top > 0 ? size.height - top - 1 : 0, right: left > 0 ? size.width - left - 1 : 0)
    return resizableImage(withCapInsets: insets, resizingMode: .stretch)
  }

  open func withConfiguration(_ configuration: Configuration) -> UIImage {
    changing { $0.symbol = configuration as? SymbolConfiguration ?? $0.symbol }
  }

  open func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    changing { $0.symbol = $0.symbol?.applying(configuration) ?? configuration }
  }

  /// As bars and system buttons show an image: tinted, unless it asks not to be.
  var preferringTemplate: UIImage { renderingMode == .automatic ? withRenderingMode(.alwaysTemplate) : self }

  private func changing(_ change: (inout ImageRecipe) -> Void) -> UIImage {
    var changed = recipe
    change(&changed)
    return UIImage(changed)
  }
}
