open class UIGraphicsImageRendererFormat: NSObject {
  public enum Range: Int, Sendable {
    case unspecified = -1
    case automatic, extended, standard
  }

  open var scale: CGFloat = CGFloat(RenderSession.current.environment.screen.scale)
  open var opaque: Bool = false
  open var preferredRange: Range = .automatic
  public fileprivate(set) var bounds: CGRect = .zero

  public convenience init(for traits: UITraitCollection) {
    self.init()
    if traits.displayScale > 0 { scale = traits.displayScale }
  }

  open class func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
  open class func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

open class UIGraphicsImageRendererContext: NSObject {
  public let cgContext: CGContext
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(_ context: CGContext, format: UIGraphicsImageRendererFormat) {
    (cgContext, self.format) = (context, format)
  }

  open var currentImage: UIImage { UIGraphics.image(of: cgContext) ?? UIImage() }

  open func fill(_ rect: CGRect) { cgContext.fill(rect) }
  open func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5)) }
  open func clip(to rect: CGRect) { cgContext.clip(to: rect) }
  open func fill(_ rect: CGRect, blendMode: CGBlendMode) { UIGraphics.draw(blendMode: blendMode) { _ in fill(rect) } }
  open func stroke(_ rect: CGRect, blendMode: CGBlendMode) {
    UIGraphics.draw(blendMode: blendMode) { _ in stroke(rect) }
  }
}

open class UIGraphicsImageRenderer: NSObject {
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .preferred()) {
    (self.format.bounds, self.format.scale, self.format.opaque) = (bounds, format.scale, format.opaque)
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .preferred()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let context = UIGraphics.imageContext(size: format.bounds.size, isOpaque: format.opaque, scale: format.scale)
    context.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
    let wrapper = UIGraphicsImageRendererContext(context, format: format)
    UIGraphics.with(context) { _ in actions(wrapper) }
    return wrapper.currentImage
  }

  open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }
}
