import SnapModel

@MainActor @preconcurrency open class UIImageView: UIView {
  open var image: UIImage? { didSet { invalidateIntrinsicContentSize() } }
  open var highlightedImage: UIImage? { didSet { invalidateIntrinsicContentSize() } }
  open var isHighlighted: Bool = false { didSet { invalidateIntrinsicContentSize() } }
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { invalidateIntrinsicContentSize() } }
  open var adjustsImageSizeForAccessibilityContentSizeCategory: Bool = false {
    didSet { invalidateIntrinsicContentSize() }
  }

  open var animationImages: [UIImage]?
  open var animationDuration: TimeInterval = 0
  open var animationRepeatCount: Int = 0
  open private(set) var isAnimating: Bool = false

  public override init(frame: CGRect) {
    super.init(frame: frame)
  }

  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  public init(image: UIImage?, highlightedImage: UIImage?) {
    self.image = image
    self.highlightedImage = highlightedImage
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
  }

  /// An animation that never ends shows its first frame.
  open func startAnimating() { isAnimating = animationImages?.isEmpty == false && animationRepeatCount == 0 }
  open func stopAnimating() { isAnimating = false }

  private var shownImage: UIImage? {
    let shown = (isAnimating ? animationImages?.first : nil) ?? (isHighlighted ? highlightedImage : nil) ?? image
    guard let shown, let preferredSymbolConfiguration, shown.isSymbolImage else { return shown }
    return shown.withConfiguration(preferredSymbolConfiguration.applying(shown.symbolConfiguration))
  }

  private var shownVariant: ImageVariant? { shownImage?.recipe.variant(for: traits) }

  open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(shownVariant?.alignmentInsets ?? .zero) }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(shownVariant?.size ?? .zero) }

  open override var intrinsicContentSize: CGSize {
    guard let variant = shownVariant else { return super.intrinsicContentSize }
    let size = CGSize(Rect(size: variant.size).inset(by: variant.alignmentInsets).size)
    guard adjustsImageSizeForAccessibilityContentSizeCategory,
      traits.preferredContentSizeCategory.isAccessibilityCategory
    else { return size }
    let factor = UIFontMetrics.default.scaledValue(for: 100, compatibleWith: traits) / 100
    return CGSize(width: size.width * factor, height: size.height * factor)
  }

  override class var elementName: String { "imageView" }

  override func setUpBuiltInParts() { isUserInteractionEnabled = false }

  override func paintContent(into items: inout [DisplayItem]) {
    guard let shown = shownImage, let variant = shownVariant, variant.size.width > 0, variant.size.height > 0 else {
      return
    }
    let box = Rect(bounds)
    let traits =
      isRightToLeft == (traits.layoutDirection == .rightToLeft)
      ? traits : traits.modifyingTraits { $0.layoutDirection = isRightToLeft ? .rightToLeft : .leftToRight }
    var rect = contentMode.gravity.place(variant.size, in: box)
    if rect.size == variant.size {
      (rect.x, rect.y) = (rect.x.roundedToPixel(pixelScale.native), rect.y.roundedToPixel(pixelScale.native))
    }
    shown.paint(in: rect, traits: traits, tint: resolve(tintColor), into: &items)
  }

  override func describe(in captured: inout CapturedView) {
    captured.style.image = shownImage.map { $0.name ?? "unnamed" }
  }
}

extension UIView.ContentMode {
  /// Gravity's top is the bottom of the screen.
  var gravity: CALayerContentsGravity {
    switch self {
    case .scaleToFill, .redraw: .resize
    case .scaleAspectFit: .resizeAspect
    case .scaleAspectFill: .resizeAspectFill
    case .center: .center
    case .top: .bottom
    case .bottom: .top
    case .left: .left
    case .right: .right
    case .topLeft: .bottomLeft
    case .topRight: .bottomRight
    case .bottomLeft: .topLeft
    case .bottomRight: .topRight
    }
  }
}
