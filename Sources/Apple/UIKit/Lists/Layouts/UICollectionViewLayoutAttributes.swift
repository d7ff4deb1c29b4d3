/// Names one cell, supplementary view or decoration.
struct ElementKey: Hashable {
  var path: IndexPath
  var category: UICollectionView.ElementCategory = .cell
  var kind: String?
}

@MainActor @preconcurrency open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
  final var key: ElementKey = ElementKey(path: IndexPath(item: 0, section: 0))
  /// The axes along which the view may choose its own size.
  final var estimatedAxes: UIAxis = []
  /// Set by list layouts.
  final var listLook: ListLook?

  open var frame: CGRect = .zero
  open var transform: CGAffineTransform = .identity
  open var alpha: CGFloat = 1
  open var zIndex: Int = 0
  open var isHidden: Bool = false
  open var representedElementCategory: UICollectionView.ElementCategory { key.category }
  open var representedElementKind: String? { key.kind }
  open var indexPath: IndexPath {
    get { key.path }
    set { key.path = newValue }
  }
  open var center: CGPoint {
    get { CGPoint(x: frame.midX, y: frame.midY) }
    set { frame = CGRect(origin: newValue, size: .zero).centering(frame.size) }
  }
  open var size: CGSize {
    get { frame.size }
    set { frame = frame.centering(newValue) }
  }
  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: size) }
    set { size = newValue.size }
  }

  public override init() {}

  public convenience init(forCellWith indexPath: IndexPath) { self.init(key: ElementKey(path: indexPath)) }

  public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init(key: ElementKey(path: indexPath, category: .supplementaryView, kind: elementKind))
  }

  public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
    self.init(key: ElementKey(path: indexPath, category: .decorationView, kind: decorationViewKind))
  }

  convenience init(key: ElementKey) {
    self.init()
    self.key = key
  }

  static func instantiate(key: ElementKey) -> UICollectionViewLayoutAttributes {
    let attributes = instantiate()
    attributes.key = key
    return attributes
  }

  open func copy(with zone: NSZone? = nil) -> Any {
    let copy = Self.instantiate(key: key)
    (copy.frame, copy.transform, copy.alpha, copy.zIndex, copy.isHidden) = (frame, transform, alpha, zIndex, isHidden)
    (copy.estimatedAxes, copy.listLook) = (estimatedAxes, listLook)
    return copy
  }

  final func duplicate() -> UICollectionViewLayoutAttributes {
    copy(with: nil) as? UICollectionViewLayoutAttributes ?? self
  }
}

@MainActor @preconcurrency open class UICollectionViewLayoutInvalidationContext: NSObject {
  open internal(set) var invalidateEverything: Bool = false
  open internal(set) var invalidateDataSourceCounts: Bool = false
  open private(set) var invalidatedItemIndexPaths: [IndexPath]?
  open var contentSizeAdjustment: CGSize = .zero {
    didSet {
      guard contentSizeAdjustment != .zero else { return }
      RenderSession.current.report(.ignoredProperty, "contentSizeAdjustment is not applied")
    }
  }

  public override init() {}

  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
  }
  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {}
  open func invalidateDecorationElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {}
}

@MainActor @preconcurrency
open class UICollectionViewFlowLayoutInvalidationContext: UICollectionViewLayoutInvalidationContext {
  open var invalidateFlowLayoutDelegateMetrics: Bool = true
  open var invalidateFlowLayoutAttributes: Bool = true
}
