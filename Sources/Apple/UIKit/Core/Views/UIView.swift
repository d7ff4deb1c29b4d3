import SnapModel
import SnapSession

@MainActor @preconcurrency open class UIView: UIResponder, UITraitEnvironment {
  open class var layerClass: AnyClass { CALayer.self }
  final let backingLayer: CALayer
  open var layer: CALayer { backingLayer }

  public init(frame: CGRect) {
    backingLayer = Self.makeLayer()
    super.init()
    backingLayer.untransformedFrame = Rect(frame)
    ownLayer()
    setUpBuiltInParts()
  }

  public convenience override init() {
    self.init(frame: .zero)
  }

  public required init?(coder: NSCoder) {
    backingLayer = Self.makeLayer()
    super.init()
    ownLayer()
    setUpBuiltInParts()
    (coder as? ObjectDecoder)?.configure(self)
  }

  private func ownLayer() {
    let link = QuickWeak<UIView>(wrappedValue: self)
    backingLayer.findOwner = { link.wrappedValue }
  }

  // MARK: Geometry

  open var frame: CGRect {
    get { backingLayer.frame }
    set { backingLayer.frame = newValue }
  }
  open var bounds: CGRect {
    get { backingLayer.bounds }
    set { backingLayer.bounds = newValue }
  }
  open var center: CGPoint {
    get { backingLayer.position }
    set { backingLayer.position = newValue }
  }
  open var transform: CGAffineTransform {
    get { backingLayer.affineTransform() }
    set { backingLayer.setAffineTransform(newValue) }
  }
  open var autoresizingMask: AutoresizingMask = [] {
    didSet { if autoresizingMask != oldValue { superview?.setNeedsSolve() } }
  }
  open var autoresizesSubviews: Bool = true

  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  open func sizeToFit() {
    let size = sizeThatFits(bounds.size)
    // The size is in the view's own coordinates, which a transform sets apart from its frame's.
    if transform.isIdentity { frame.size = size } else { bounds.size = size }
  }

  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    layer.convert(point, to: (view ?? rootView).layer)
  }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
    layer.convert(point, from: (view ?? rootView).layer)
  }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: (view ?? rootView).layer) }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
    layer.convert(rect, from: (view ?? rootView).layer)
  }

  // MARK: Look

  final var ownCornerConfiguration: UICornerConfiguration?

  // An initializer in an app's extension of a class would write a stored property without calling its observer. So in
  // every class here, a property whose observer does more than invalidate is computed over a private one.
  open var backgroundColor: UIColor? {
    get { storedBackgroundColor }
    set { storedBackgroundColor = newValue }
  }
  private var storedBackgroundColor: UIColor? {
    didSet { resolveBackgroundColor() }
  }
  open var alpha: CGFloat {
    get { CGFloat(backingLayer.opacity) }
    set { backingLayer.opacity = Float(newValue) }
  }
  open var isHidden: Bool {
    get { backingLayer.isHidden }
    set {
      (parentView as? UIStackView)?.willSetHidden(newValue, on: self)
      guard newValue != backingLayer.isHidden else { return }
      backingLayer.isHidden = newValue
      superview?.subviewVisibilityDidChange()
    }
  }
  open var clipsToBounds: Bool {
    get { backingLayer.masksToBounds }
    set { backingLayer.masksToBounds = newValue }
  }
  open var mask: UIView? {
    get { storedMask }
    set { storedMask = newValue }
  }
  private var storedMask: UIView? {
    didSet { backingLayer.mask = storedMask?.layer }
  }
  open var contentMode: ContentMode {
    get { storedContentMode }
    set { (storedContentMode, backingLayer.contentsGravity) = (newValue, newValue.gravity) }
  }
  private var storedContentMode: ContentMode = .scaleToFill
  open var isOpaque: Bool = true
  open var clearsContextBeforeDrawing: Bool = true
  open var contentScaleFactor: CGFloat {
    get { ownContentScale ?? traits.displayScale }
    set { ownContentScale = newValue }
  }
  private var ownContentScale: CGFloat?
  /// Whether the class has a `draw(_:)` of its own, as far as the last painting showed.
  final var hasOwnDrawing: Bool = false
  package final var hasPaintedBackground: Bool = false

  final var ownTintColor: UIColor?
  open var tintColor: UIColor! {
    get { effectiveTintColor }
    set {
      ownTintColor = newValue === UIColor.tintColor ? nil : newValue
      propagateTintChange()
    }
  }
  open var tintAdjustmentMode: TintAdjustmentMode {
    get { isTintDimmed ? .dimmed : .normal }
    set { storedTintAdjustmentMode = newValue }
  }
  final var storedTintAdjustmentMode: TintAdjustmentMode = .automatic {
    didSet { if storedTintAdjustmentMode != oldValue { propagateTintChange(toAll: true) } }
  }

  open func tintColorDidChange() {}
  open func draw(_ rect: CGRect) { hasOwnDrawing = false }
  open func setNeedsDisplay() {}
  open func setNeedsDisplay(_ rect: CGRect) {}

  // MARK: Hierarchy

  @QuickWeak final var parentView: UIView?
  final var childViews: [UIView] = []
  /// The controller whose root view this is.
  package internal(set) final weak var controller: UIViewController?
  /// Gesture recognizers, interactions and the like, which live as long as the view.
  final var attachments: [AnyObject] = []

  open var superview: UIView? { parentView }
  open var subviews: [UIView] { childViews }
  open var window: UIWindow? { rootView as? UIWindow }
  open var tag: Int = 0
  open override var next: UIResponder? { controller ?? parentView }

  open func addSubview(_ view: UIView) { adopt(view, at: .top) }
  open func insertSubview(_ view: UIView, at index: Int) { adopt(view, at: .index(index)) }
  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) { adopt(view, at: .below(sibling)) }
  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) { adopt(view, at: .above(sibling)) }
  open func bringSubviewToFront(_ view: UIView) { if view.parentView === self { adopt(view, at: .top) } }
  open func sendSubviewToBack(_ view: UIView) { if view.parentView === self { adopt(view, at: .index(0)) } }
  open func removeFromSuperview() { move(to: nil, at: .top) }

  open func exchangeSubview(at first: Int, withSubviewAt second: Int) { exchangeChildren(at: first, second) }

  open func isDescendant(of view: UIView) -> Bool {
    sequence(first: self, next: { $0.parentView }).contains { $0 === view }
  }

  open func viewWithTag(_ tag: Int) -> UIView? {
    self.tag == tag ? self : childViews.lazy.compactMap { $0.viewWithTag(tag) }.first
  }

  open func didAddSubview(_ subview: UIView) {}
  open func willRemoveSubview(_ subview: UIView) {}
  open func willMove(toSuperview newSuperview: UIView?) {}
  open func didMoveToSuperview() {}
  open func willMove(toWindow newWindow: UIWindow?) {}
  open func didMoveToWindow() {}

  // MARK: Touches

  open var isUserInteractionEnabled: Bool = true
  open var isMultipleTouchEnabled: Bool = false
  open var isExclusiveTouch: Bool = false
  open var focusEffect: UIFocusEffect?
  open var showsLargeContentViewer: Bool = false
  open var scalesLargeContentImage: Bool = false
  open var largeContentTitle: String?
  open var largeContentImage: UIImage?

  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { frontmostView(at: point, with: event) }

  @discardableResult
  open func endEditing(_ force: Bool) -> Bool {
    guard let editor = UIResponder.first as? UIView, editor.isDescendant(of: self) else { return true }
    return editor.resignFirstResponder()
  }

  // MARK: Traits

  final var traits: UITraitCollection = RenderSession.current.traits
  open var traitCollection: UITraitCollection { traits }
  public final var traitOverrides: UITraitOverrides {
    get { storedTraitOverrides }
    set { storedTraitOverrides = newValue }
  }
  private var storedTraitOverrides: UITraitOverrides = .none {
    didSet { updateTraits() }
  }
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.userInterfaceStyle }
    set { traitOverrides.userInterfaceStyle = newValue }
  }
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
    didSet {
      setNeedsSolve()
      setNeedsLayout()
    }
  }
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    isRightToLeft ? .rightToLeft : .leftToRight
  }

  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  // MARK: Layout

  final var layoutState: LayoutState = LayoutState()

  open func layoutSubviews() { LayoutPass.solveIfNeeded(around: self) }
  open func setNeedsLayout() { markForLayout() }
  open func layoutIfNeeded() { LayoutPass.run(from: self) }
  open func layoutSublayers(of layer: CALayer) {}

  // MARK: Safe area and margins

  final var insetState: InsetState = InsetState()
  final var guides: ViewGuides?

  open var safeAreaInsets: UIEdgeInsets { currentSafeArea }
  open var layoutMargins: UIEdgeInsets {
    get { effectiveMargins }
    set { setMargins(.absolute(newValue)) }
  }
  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { NSDirectionalEdgeInsets(effectiveMargins, isRightToLeft: isRightToLeft) }
    set { setMargins(.directional(newValue)) }
  }
  open var preservesSuperviewLayoutMargins: Bool = false {
    didSet { markForLayout() }
  }
  open var insetsLayoutMarginsFromSafeArea: Bool = true {
    didSet { markForLayout() }
  }

  open func safeAreaInsetsDidChange() {}
  open func layoutMarginsDidChange() {}

  // MARK: Auto Layout

  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
  public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

  /// The active constraints whose items have this view as their nearest common ancestor.
  final var heldConstraints: [NSLayoutConstraint] = []
  final var hugging: AxisPriorities = AxisPriorities(.defaultLow)
  final var resistance: AxisPriorities = AxisPriorities(.defaultHigh)
  /// The width that a wrapping view was given, while its height is being asked for.
  package final var wrappingWidth: CGFloat?
  /// Interface Builder's design-time stand-in for `intrinsicContentSize`.
  package final var placeholderIntrinsicSize: CGSize?

  open class var requiresConstraintBasedLayout: Bool { false }
  open var constraints: [NSLayoutConstraint] { heldConstraints }
  open var translatesAutoresizingMaskIntoConstraints: Bool = true {
    didSet {
      guard translatesAutoresizingMaskIntoConstraints != oldValue else { return }
      setNeedsSolve()
      parentView?.setNeedsSolve()
    }
  }
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
  open var alignmentRectInsets: UIEdgeInsets { .zero }
  open var forFirstBaselineLayout: UIView { forLastBaselineLayout }
  open var forLastBaselineLayout: UIView { self }

  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
  open func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
  open func removeConstraint(_ constraint: NSLayoutConstraint) {
    if constraint.holder === self { constraint.isActive = false }
  }
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) {
    for each in constraints { removeConstraint(each) }
  }
  open func invalidateIntrinsicContentSize() {
    if !translatesAutoresizingMaskIntoConstraints { setNeedsSolve() }
    parentView?.subviewSizeDidChange()
  }
  open func updateConstraints() {}
  open func setNeedsUpdateConstraints() { markForConstraintUpdate() }
  open func needsUpdateConstraints() -> Bool { layoutState.needsConstraints }
  open func updateConstraintsIfNeeded() { LayoutPass.updateConstraints(in: self) }

  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority { hugging[axis] }
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    resistance[axis]
  }

  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    hugging[axis] = priority
    invalidateIntrinsicContentSize()
  }

  open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    resistance[axis] = priority
    invalidateIntrinsicContentSize()
  }

  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    let priorities = AxisPriorities(horizontal: horizontal, vertical: vertical)
    return sizeFromOwnCode(fitting: targetSize, priorities: priorities)
      ?? LayoutPass.fittingSize(of: self, target: targetSize, priorities: priorities)
  }

  // MARK: What built-in views override

  /// Whether the intrinsic size depends on `wrappingWidth`.
  var wrapsToWidth: Bool { false }
  /// The margins of a view whose own were never set.
  var defaultLayoutMargins: UIEdgeInsets { SystemLook.current.margins.view }
  /// The part of the safe area that subviews still have to avoid.
  var safeAreaInsetsForSubviews: UIEdgeInsets { insetState.safeArea }
  /// Whether `addOwnConstraints` adds any.
  var hasOwnConstraints: Bool { false }

  /// Called by both initializers, before a nib's values are applied.
  func setUpBuiltInParts() {}
  /// The background that the class itself gives a view, where its state decides that.
  var defaultBackgroundColor: UIColor? { nil }
  /// The first baseline's distance from the top, and the last one's from the bottom.
  func baselineOffsets(forHeight height: CGFloat) -> (first: CGFloat, last: CGFloat) { (0, 0) }
  func addOwnConstraints(to system: LayoutSystem) {}
  func subviewVisibilityDidChange() {}
  func subviewSizeDidChange() {}
  func subviewDidLeave(_ view: UIView) {}
  /// For built-in views, which cannot count on a subclass calling super in `traitCollectionDidChange`.
  func adaptToTraits() {}
  func adaptToSafeArea() {}
  func boundsDidChange(from oldBounds: CGRect) {}
  func paintContent(into items: inout [DisplayItem]) {}
  /// Whether `paintContent` draws this sublayer in its place.
  func contentIncludes(_ sublayer: CALayer) -> Bool { false }

  // MARK: Capture

  /// The id that a case file or Interface Builder gave.
  package final var snapshotID: String?
  package final var sourceLocation: SourceLocation?
  package final var isSystemPart: Bool = false
  package final var isUnloadedCustomClass: Bool = false
  /// Names of lint rules that do not apply to this view or to those inside it.
  public final var waivedLintRules: [String] = []

  class var elementName: String { "view" }
  func describe(in captured: inout CapturedView) {}
}
