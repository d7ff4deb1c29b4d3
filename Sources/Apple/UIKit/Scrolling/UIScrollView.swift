import SnapModel

@MainActor @preconcurrency open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }
  public enum IndicatorStyle: Int, Sendable { case `default`, black, white }
  public enum KeyboardDismissMode: Int, Sendable {
    case none, onDrag, interactive, onDragWithAccessory, interactiveWithAccessory
  }

  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    public static let normal: DecelerationRate = DecelerationRate(rawValue: 0.998)
    public static let fast: DecelerationRate = DecelerationRate(rawValue: 0.99)
  }

  /// Lists and text views narrow this to their own protocols, which an override in Swift cannot do.
  final weak var scrollDelegate: (any UIScrollViewDelegate)?
  /// Set when a constraint ties something inside to something that does not scroll.
  final var constraintsFollowOffset: Bool = false
  /// Content that is built and drawn as though it showed, while a capture takes all of it.
  final var revealedRect: CGRect? { didSet { setNeedsLayout() } }
  private var appliedInset: UIEdgeInsets = .zero

  open var contentSize: CGSize = .zero {
    didSet { if contentSize != oldValue { adjustInsets() } }
  }
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }
  open var contentInset: UIEdgeInsets {
    get { storedContentInset }
    set { storedContentInset = newValue }
  }
  private var storedContentInset: UIEdgeInsets = .zero { didSet { adjustInsets() } }
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic { didSet { adjustInsets() } }
  open var alwaysBounceVertical: Bool = false { didSet { adjustInsets() } }
  open var alwaysBounceHorizontal: Bool = false { didSet { adjustInsets() } }
  open var isScrollEnabled: Bool = true
  open var adjustedContentInset: UIEdgeInsets { contentInset.combined(with: absorbedSafeArea, by: +) }
  open var contentLayoutGuide: UILayoutGuide { guide(.scrollContent) }
  open var frameLayoutGuide: UILayoutGuide { guide(.scrollFrame) }
  open var visibleSize: CGSize { bounds.size }
  open private(set) lazy var topEdgeEffect: UIScrollEdgeEffect = UIScrollEdgeEffect()
  open private(set) lazy var bottomEdgeEffect: UIScrollEdgeEffect = UIScrollEdgeEffect()
  // No bar stands at a side, so these two show nothing.
  open private(set) lazy var leftEdgeEffect: UIScrollEdgeEffect = UIScrollEdgeEffect()
  open private(set) lazy var rightEdgeEffect: UIScrollEdgeEffect = UIScrollEdgeEffect()

  // A scroll view at rest shows none of these.
  open var bounces: Bool = true
  open var bouncesZoom: Bool = true
  open var isPagingEnabled: Bool = false
  open var isDirectionalLockEnabled: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var indicatorStyle: IndicatorStyle = .default
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
  open var decelerationRate: DecelerationRate = .normal
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var scrollsToTop: Bool = true
  open var delaysContentTouches: Bool = true
  open var canCancelContentTouches: Bool = true
  open var isTracking: Bool { false }
  open var isDragging: Bool { false }
  open var isDecelerating: Bool { false }
  open var isZooming: Bool { false }
  open private(set) lazy var panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()
  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { nil }

  open var minimumZoomScale: CGFloat = 1
  open var maximumZoomScale: CGFloat = 1
  open var zoomScale: CGFloat {
    get { scrollDelegate?.viewForZooming(in: self)?.transform.a ?? 1 }
    set {
      guard let view = scrollDelegate?.viewForZooming(in: self) else { return }
      let (scale, origin) = (min(max(newValue, minimumZoomScale), maximumZoomScale), view.frame.origin)
      view.transform = CGAffineTransform(scaleX: scale, y: scale)
      view.frame.origin = origin
      contentSize = view.frame.size
      scrollDelegate?.scrollViewDidZoom(self)
    }
  }

  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }
  open func flashScrollIndicators() {}
  open func adjustedContentInsetDidChange() {}
  open func touchesShouldCancel(in view: UIView) -> Bool { true }

  open func setContentOffset(_ offset: CGPoint, animated: Bool) {
    contentOffset = offset
    if animated { AnimationCompletion.run { scrollDelegate?.scrollViewDidEndScrollingAnimation(self) } }
  }

  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let shown = bounds.inset(by: adjustedContentInset)
    let dx = min(rect.minX - shown.minX, max(rect.maxX - shown.maxX, 0))
    let dy = min(rect.minY - shown.minY, max(rect.maxY - shown.maxY, 0))
    setContentOffset(clampedOffset(CGPoint(x: contentOffset.x + dx, y: contentOffset.y + dy)), animated: animated)
  }

  open func zoom(to rect: CGRect, animated: Bool) {
    zoomScale = min(bounds.width / rect.width, bounds.height / rect.height)
    contentOffset = clampedOffset(
      CGPoint(x: rect.midX * zoomScale - bounds.width / 2, y: rect.midY * zoomScale - bounds.height / 2))
  }

  /// The nearest offset at which the view can rest.
  final func clampedOffset(_ offset: CGPoint) -> CGPoint {
    let inset = adjustedContentInset
    return CGPoint(
      x: max(min(offset.x, contentSize.width + inset.right - bounds.width), 0 - inset.left),
      y: max(min(offset.y, contentSize.height + inset.bottom - bounds.height), 0 - inset.top))
  }

  /// The edges of the safe area that become content insets.
  private var absorbedSafeArea: UIEdgeInsets {
    let safeArea = safeAreaInsets
    guard contentInsetAdjustmentBehavior != .never, safeArea != .zero else { return .zero }
    let always = contentInsetAdjustmentBehavior == .always
    let across = always || alwaysBounceHorizontal || contentSize.width > bounds.width + 0.01
    let down =
      always || alwaysBounceVertical || contentSize.height > bounds.height + 0.01
      || (contentInsetAdjustmentBehavior == .automatic && isContentOfBarController)
    return UIEdgeInsets(
      top: down ? safeArea.top : 0, left: across ? safeArea.left : 0, bottom: down ? safeArea.bottom : 0,
      right: across ? safeArea.right : 0)
  }

  private var isContentOfBarController: Bool {
    let owner = sequence(first: self, next: { $0.parentView }).lazy.compactMap { $0.controller }.first
    return owner.map { $0.automaticallyAdjustsScrollViewInsets && $0.containerInsets != .zero } ?? false
  }

  /// A view that rests at the start of its content stays there when the insets change.
  private func adjustInsets() {
    let (old, new) = (appliedInset, adjustedContentInset)
    guard old != new else { return }
    appliedInset = new
    var offset = contentOffset
    if offset.x <= 0 - old.left + 0.01 { offset.x = 0 - new.left }
    if offset.y <= 0 - old.top + 0.01 { offset.y = 0 - new.top }
    contentOffset = offset
    markForLayout()
    for child in childViews { child.markStale() }
    adjustedContentInsetDidChange()
    scrollDelegate?.scrollViewDidChangeAdjustedContentInset(self)
  }

  override class var elementName: String { "scrollView" }
  override var safeAreaInsetsForSubviews: UIEdgeInsets { safeAreaInsets.combined(with: absorbedSafeArea, by: -) }

  override func setUpBuiltInParts() { clipsToBounds = true }
  override func adaptToSafeArea() { adjustInsets() }

  override func boundsDidChange(from oldBounds: CGRect) {
    if bounds.size != oldBounds.size { adjustInsets() }
    guard bounds.origin != oldBounds.origin else { return }
    if constraintsFollowOffset { setNeedsSolve() }
    for child in childViews { child.markStale() }
    scrollDelegate?.scrollViewDidScroll(self)
    updateSurroundingBars()
  }

  override func describe(in captured: inout CapturedView) {
    guard isScrollEnabled else { return }
    let inset = adjustedContentInset
    if contentSize.width + inset.left + inset.right > bounds.width + 0.5 { captured.flags.insert(.scrollsHorizontally) }
    if contentSize.height + inset.top + inset.bottom > bounds.height + 0.5 { captured.flags.insert(.scrollsVertically) }
  }
}
