@_exported import CoreGraphics
import SnapModel
import SnapSession

/// The view behind a layer, which this module cannot name.
@MainActor package protocol LayerOwner: AnyObject {
  func layerGeometryDidChange(oldBounds: CGRect)
  func layerNeedsLayout()
  func layerWillRender()
  func paintLayerContent(into items: inout [DisplayItem])
  /// Whether the background is a part of the content, which only `masksToBounds` rounds. Asked after painting.
  var drawsBackgroundAsContent: Bool { get }
  /// Whether the content that was just painted has the background in it.
  var hasPaintedBackground: Bool { get }
  /// Whether its content already holds this sublayer's picture.
  func paintsInContent(_ sublayer: CALayer) -> Bool
  /// Points to the view's place in the user's files.
  func diagnostic(_ code: Diagnostic.Code, _ message: String) -> Diagnostic
}

@MainActor @preconcurrency open class CALayer: NSObject {
  package final var owner: (any LayerOwner)? { findOwner?() }
  /// It must not keep the owner alive. A function, since a `QuickWeak` cannot hold a protocol.
  package final var findOwner: (() -> (any LayerOwner)?)?
  package final let paintID: PaintID = PaintID()
  open weak var delegate: (any CALayerDelegate)?
  open var name: String?

  public override init() {}
  public init(layer: Any) {}
  public required init?(coder: NSCoder) {}

  // MARK: Geometry

  open var bounds: CGRect = .zero {
    didSet {
      guard bounds != oldValue else { return }
      if bounds.size != oldValue.size { isLayoutStale = true }
      owner?.layerGeometryDidChange(oldBounds: oldValue)
    }
  }
  open var position: CGPoint = .zero {
    didSet { if position != oldValue { owner?.layerGeometryDidChange(oldBounds: bounds) } }
  }
  open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
  open var zPosition: CGFloat = 0
  open var transform: CATransform3D {
    get { storedTransform }
    set { storedTransform = newValue }
  }
  private var storedTransform: CATransform3D = CATransform3DIdentity {
    didSet { flatTransform = CATransform3DIsIdentity(storedTransform) ? nil : Transform(affineTransform()) }
  }
  open var sublayerTransform: CATransform3D = CATransform3DIdentity
  /// Nil for the identity, which nearly every layer has.
  package private(set) var flatTransform: Transform?

  open var frame: CGRect {
    get { CGRect(boundingFrame) }
    set { place(in: Rect(newValue)) }
  }

  open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }
  open func setAffineTransform(_ affine: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(affine) }

  // MARK: Look

  open var isHidden: Bool = false
  open var opacity: Float = 1
  open var masksToBounds: Bool = false
  open var mask: CALayer?
  open var backgroundColor: CGColor?
  open var cornerRadius: CGFloat = 0
  open var maskedCorners: CACornerMask = .all
  /// For a view whose corners have different radii.
  package final var unevenOutline: Path?
  open var cornerCurve: CALayerCornerCurve = .circular
  open var borderWidth: CGFloat = 0
  open var borderColor: CGColor? = .opaqueBlack
  open var shadowColor: CGColor? = .opaqueBlack
  open var shadowOpacity: Float = 0
  open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
  open var shadowRadius: CGFloat = 3
  open var shadowPath: CGPath?
  open var contents: Any?
  open var contentsGravity: CALayerContentsGravity = .resize
  open var contentsScale: CGFloat = 1
  open var compositingFilter: Any?
  open var isDoubleSided: Bool = true

  open var isOpaque: Bool = false
  open var shouldRasterize: Bool = false
  open var rasterizationScale: CGFloat = 1
  open var allowsEdgeAntialiasing: Bool = false
  open var allowsGroupOpacity: Bool = true
  open var drawsAsynchronously: Bool = false
  open var needsDisplayOnBoundsChange: Bool = false
  final var drawsInContext: Bool = false
  open var magnificationFilter: CALayerContentsFilter = .linear
  open var minificationFilter: CALayerContentsFilter = .linear

  // MARK: Hierarchy

  public internal(set) var superlayer: CALayer? {
    get { storedSuperlayer.wrappedValue }
    set { storedSuperlayer.wrappedValue = newValue }
  }
  private final var storedSuperlayer: QuickWeak<CALayer> = QuickWeak(wrappedValue: nil)
  package internal(set) var children: [CALayer] = []

  open var sublayers: [CALayer]? {
    get { children.isEmpty ? nil : children }
    set {
      for child in children.reversed() { child.removeFromSuperlayer() }
      for child in newValue ?? [] { addSublayer(child) }
    }
  }

  open func addSublayer(_ layer: CALayer) { adopt(layer) { $0.count } }
  open func insertSublayer(_ layer: CALayer, at index: UInt32) { adopt(layer) { min(Int(index), $0.count) } }

  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    adopt(layer) { $0.firstIndex { $0 === sibling } ?? 0 }
  }

  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    adopt(layer) { $0.lastIndex { $0 === sibling }.map { $0 + 1 } ?? $0.count }
  }

  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    insertSublayer(newLayer, above: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  open func removeFromSuperlayer() {
    guard let parent = superlayer, let index = parent.children.lastIndex(where: { $0 === self }) else { return }
    parent.children.remove(at: index)
    superlayer = nil
  }

  // MARK: Layout and drawing

  private var isLayoutStale: Bool = true
  private(set) var wantsDisplay: Bool = false

  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }
  open func needsLayout() -> Bool { isLayoutStale }

  open func setNeedsLayout() {
    isLayoutStale = true
    owner?.layerNeedsLayout()
  }

  open func layoutIfNeeded() {
    if isLayoutStale {
      isLayoutStale = false
      layoutSublayers()
    }
    for child in children where child.owner == nil { child.layoutIfNeeded() }
  }

  open func setNeedsDisplay() { wantsDisplay = true }
  open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }
  open func displayIfNeeded() {}
  /// An override that does not call this one sets `contents` itself, and `draw(in:)` is then not called.
  open func display() { drawsInContext = true }
  open func draw(in context: CGContext) { delegate?.draw(self, in: context) }
  open func render(in context: CGContext) {
    owner?.layerWillRender()
    context.draw(LayerPainter.items(of: self))
    RenderObserver.tell(of: self)
  }

  /// What a built-in subclass draws, over the background and under the sublayers.
  func paintContent(into items: inout [DisplayItem]) {}

  // MARK: Animation

  open var actions: [String: any CAAction]?
  open var speed: Float = 1
  open var beginTime: CFTimeInterval = 0
  open var timeOffset: CFTimeInterval = 0

  open func convertTime(_ time: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval { time }
  open func convertTime(_ time: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval { time }
  private var animations: [(key: String?, animation: CAAnimation)] = []

  open func add(_ animation: CAAnimation, forKey key: String?) {
    if let key, animation.isHeld {
      animations.removeAll { $0.key == key }
    } else if let key {
      removeAnimation(forKey: key)
    }
    if !animation.isRemovedOnCompletion || animation.neverEnds { animations.append((key, animation)) }
    animation.finish(on: self)
  }

  open func animation(forKey key: String) -> CAAnimation? { animations.first { $0.key == key }?.animation }
  open func animationKeys() -> [String]? { animations.isEmpty ? nil : animations.compactMap(\.key) }
  open func removeAnimation(forKey key: String) { removeAnimations { $0 == key } }
  open func removeAllAnimations() { removeAnimations { _ in true } }
  open func action(forKey event: String) -> (any CAAction)? { actions?[event] }
  open func presentation() -> Self? { self }
  open func model() -> Self { self }
  open class func needsDisplay(forKey key: String) -> Bool { false }

  private func removeAnimations(where matches: (String?) -> Bool) {
    if animations.contains(where: { matches($0.key) && $0.animation.isHeld }) {
      RenderSession.current.report(.unsupportedAPI, "a layer keeps the held end of an animation that was removed")
    }
    animations.removeAll { matches($0.key) }
  }

  /// Key paths that a finished animation would go on overriding, but that cannot be set here.
  var unappliedKeyPaths: [String] = []
}

@MainActor @preconcurrency public protocol CALayerDelegate: AnyObject {
  func layoutSublayers(of layer: CALayer)
  func draw(_ layer: CALayer, in context: CGContext)
}

extension CALayerDelegate {
  public func layoutSublayers(of layer: CALayer) {}
  public func draw(_ layer: CALayer, in context: CGContext) {}
}

extension CGColor {
  @usableFromInline static let opaqueBlack: CGColor = CGColor(gray: 0, alpha: 1)
}
