@MainActor @preconcurrency open class UICollectionViewLayout: NSObject {
  open internal(set) weak var collectionView: UICollectionView?
  final var decorations: ReusePool<UICollectionReusableView> = ReusePool()
  private var knownPlan: LayoutPlan?
  /// The sizes that self-sizing views chose.
  final var measuredSizes: [ElementKey: CGSize] = [:]
  final var needsPreparing: Bool = true

  public override init() {}
  public required init?(coder: NSCoder) {}

  open class var layoutAttributesClass: AnyClass { UICollectionViewLayoutAttributes.self }
  open class var invalidationContextClass: AnyClass { UICollectionViewLayoutInvalidationContext.self }
  open var collectionViewContentSize: CGSize { plan.contentSize }
  open var flipsHorizontallyInOppositeLayoutDirection: Bool { false }
  open var developmentLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

  open func prepare() {}
  open func invalidateLayout() { invalidateLayout(with: makeContext()) }

  open func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    (needsPreparing, knownPlan) = (true, nil)
    collectionView?.setNeedsLayout()
  }

  open func register(_ viewClass: AnyClass?, forDecorationViewOfKind elementKind: String) {
    decorations.register(viewClass.map { .type($0) }, as: elementKind)
  }

  open func register(_ nib: UINib?, forDecorationViewOfKind elementKind: String) {
    decorations.register(nib.map { .nib($0) }, as: elementKind)
  }

  open func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    plan.elements.compactMap { frame(of: $0).intersects(rect) ? attributes(of: $0) : nil }
  }

  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    plan.item(at: indexPath).map(attributes)
  }

  open func layoutAttributesForSupplementaryView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    plan.elements.first { $0.key == ElementKey(path: indexPath, category: .supplementaryView, kind: elementKind) }.map(
      attributes)
  }

  open func layoutAttributesForDecorationView(ofKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    plan.elements.first { $0.key == ElementKey(path: indexPath, category: .decorationView, kind: elementKind) }.map(
      attributes)
  }

  open func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { false }
  open func invalidationContext(forBoundsChange newBounds: CGRect) -> UICollectionViewLayoutInvalidationContext {
    makeContext()
  }

  open func shouldInvalidateLayout(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> Bool {
    !originalAttributes.estimatedAxes.isEmpty && preferredAttributes.size != originalAttributes.size
  }

  open func invalidationContext(
    forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
    withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
  ) -> UICollectionViewLayoutInvalidationContext {
    let size = preferredAttributes.size
    let rounded = [size.width, size.height].map { collectionView?.roundedUpToPixel(ListMetrics.length($0)) ?? 0 }
    measuredSizes[originalAttributes.key] = CGSize(width: rounded[0], height: rounded[1])
    return makeContext()
  }

  // Nothing is dragged or animated.
  open func targetContentOffset(forProposedContentOffset proposed: CGPoint) -> CGPoint { proposed }
  open func targetContentOffset(forProposedContentOffset proposed: CGPoint, withScrollingVelocity velocity: CGPoint)
    -> CGPoint
  { proposed }
  open func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    nil
  }
  open func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    nil
  }
  // Updates are not animated, so these are never called.
  open func prepare(forCollectionViewUpdates updateItems: [UICollectionViewUpdateItem]) {}
  open func prepare(forAnimatedBoundsChange oldBounds: CGRect) {}
  open func finalizeAnimatedBoundsChange() {}
  open func finalizeCollectionViewUpdates() {}

  /// What a built-in layout works out; empty for an app's own.
  func makePlan(for view: UICollectionView) -> LayoutPlan { LayoutPlan() }

  private var plan: LayoutPlan {
    if let knownPlan { return knownPlan }
    // The delegate may ask the layout for frames while they are being worked out.
    knownPlan = LayoutPlan()
    let plan = collectionView.map(makePlan) ?? LayoutPlan()
    knownPlan = plan
    return plan
  }

  func makeContext() -> UICollectionViewLayoutInvalidationContext { UICollectionViewLayoutInvalidationContext() }

  private func frame(of element: LayoutPlan.Element) -> CGRect {
    guard let range = element.pinning, let view = collectionView else { return element.frame }
    let visible = view.bounds.inset(by: view.adjustedContentInset)
    var frame = element.frame
    let isAtStart = frame.origin == range.origin
    frame.origin.x = (isAtStart ? visible.minX : visible.maxX - frame.width).limited(
      from: range.minX, to: range.maxX - frame.width)
    frame.origin.y = (isAtStart ? visible.minY : visible.maxY - frame.height).limited(
      from: range.minY, to: range.maxY - frame.height)
    return frame
  }

  private func attributes(of element: LayoutPlan.Element) -> UICollectionViewLayoutAttributes {
    let type =
      Self.layoutAttributesClass as? UICollectionViewLayoutAttributes.Type ?? UICollectionViewLayoutAttributes.self
    let attributes = type.instantiate(key: element.key)
    attributes.frame = collectionView?.onPixels(frame(of: element)) ?? element.frame
    (attributes.zIndex, attributes.estimatedAxes) = (element.zIndex, element.estimatedAxes)
    attributes.listLook = plan.listLooks[element.key.path.section]
    return attributes
  }
}

/// The frames of a built-in layout. Attribute objects are made only for the elements that are asked for.
struct LayoutPlan {
  struct Element {
    var key: ElementKey
    var frame: CGRect
    var estimatedAxes: UIAxis = []
    var zIndex: Int = 0
    /// The area within which it floats to stay in view.
    var pinning: CGRect?
  }

  var elements: [Element] = []
  var contentSize: CGSize = .zero
  /// Where each section's run of cells starts in `elements`.
  var firstItems: [Int] = []
  var listLooks: [Int: ListLook] = [:]

  func item(at path: IndexPath) -> Element? {
    guard firstItems.indices.contains(path.section), (0..<elements.count - firstItems[path.section]).contains(path.item)
    else { return nil }
    let element = elements[firstItems[path.section] + path.item]
    return element.key == ElementKey(path: path) ? element : nil
  }

  /// Layouts are worked out as if they ran downward; this turns one to run across.
  mutating func transpose() {
    contentSize = contentSize.transposed
    change { CGRect(x: $0.minY, y: $0.minX, width: $0.height, height: $0.width) }
  }

  mutating func mirror(within width: CGFloat) {
    change { CGRect(x: width - $0.maxX, y: $0.minY, width: $0.width, height: $0.height) }
  }

  private mutating func change(_ rect: (CGRect) -> CGRect) {
    for index in elements.indices {
      elements[index].frame = rect(elements[index].frame)
      elements[index].pinning = elements[index].pinning.map(rect)
    }
  }
}

extension CGSize {
  var transposed: CGSize { CGSize(width: height, height: width) }
}

@MainActor @preconcurrency open class UICollectionViewUpdateItem: NSObject {
  public enum Action: Int, Sendable { case insert, delete, reload, move, none }

  open var indexPathBeforeUpdate: IndexPath? { nil }
  open var indexPathAfterUpdate: IndexPath? { nil }
  open var updateAction: Action { .none }
}
