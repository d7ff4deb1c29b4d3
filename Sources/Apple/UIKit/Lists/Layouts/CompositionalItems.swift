open class NSCollectionLayoutDimension: NSObject {
  enum Kind { case fractionalWidth, fractionalHeight, absolute, estimated }

  private let kind: Kind
  public let dimension: CGFloat

  private init(_ kind: Kind, _ dimension: CGFloat) { (self.kind, self.dimension) = (kind, dimension) }

  public static func fractionalWidth(_ value: CGFloat) -> NSCollectionLayoutDimension {
    NSCollectionLayoutDimension(.fractionalWidth, value)
  }
  public static func fractionalHeight(_ value: CGFloat) -> NSCollectionLayoutDimension {
    NSCollectionLayoutDimension(.fractionalHeight, value)
  }
  public static func absolute(_ value: CGFloat) -> NSCollectionLayoutDimension {
    NSCollectionLayoutDimension(.absolute, value)
  }
  public static func estimated(_ value: CGFloat) -> NSCollectionLayoutDimension {
    NSCollectionLayoutDimension(.estimated, value)
  }

  public var isEstimated: Bool { kind == .estimated }
  public var isAbsolute: Bool { kind == .absolute }

  func length(in container: CGSize) -> CGFloat {
    ListMetrics.length(
      dimension * (kind == .fractionalWidth ? container.width : kind == .fractionalHeight ? container.height : 1))
  }
}

open class NSCollectionLayoutSize: NSObject {
  public let widthDimension: NSCollectionLayoutDimension
  public let heightDimension: NSCollectionLayoutDimension

  public init(widthDimension width: NSCollectionLayoutDimension, heightDimension height: NSCollectionLayoutDimension) {
    (widthDimension, heightDimension) = (width, height)
  }

  var estimatedAxes: UIAxis {
    UIAxis().union(widthDimension.isEstimated ? .horizontal : []).union(heightDimension.isEstimated ? .vertical : [])
  }

  func size(in container: CGSize, measured: CGSize? = nil) -> CGSize {
    CGSize(
      width: (widthDimension.isEstimated ? measured?.width : nil) ?? widthDimension.length(in: container),
      height: (heightDimension.isEstimated ? measured?.height : nil) ?? heightDimension.length(in: container))
  }
}

open class NSCollectionLayoutSpacing: NSObject {
  public let spacing: CGFloat
  public let isFlexible: Bool

  private init(_ spacing: CGFloat, isFlexible: Bool) { (self.spacing, self.isFlexible) = (spacing, isFlexible) }

  public static func fixed(_ spacing: CGFloat) -> NSCollectionLayoutSpacing {
    NSCollectionLayoutSpacing(spacing, isFlexible: false)
  }
  public static func flexible(_ spacing: CGFloat) -> NSCollectionLayoutSpacing {
    NSCollectionLayoutSpacing(spacing, isFlexible: true)
  }
}

open class NSCollectionLayoutEdgeSpacing: NSObject {
  let insets: UIEdgeInsets

  public init(
    leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
    bottom: NSCollectionLayoutSpacing?
  ) {
    insets = UIEdgeInsets(
      top: top?.spacing ?? 0, left: leading?.spacing ?? 0, bottom: bottom?.spacing ?? 0, right: trailing?.spacing ?? 0)
    if [leading, top, trailing, bottom].contains(where: { $0?.isFlexible == true }) {
      RenderSession.current.report(.ignoredProperty, "flexible edge spacing is laid out as fixed")
    }
  }
}

open class NSCollectionLayoutItem: NSObject {
  public let layoutSize: NSCollectionLayoutSize
  open var contentInsets: NSDirectionalEdgeInsets = .zero
  open var edgeSpacing: NSCollectionLayoutEdgeSpacing?

  public init(layoutSize: NSCollectionLayoutSize) { self.layoutSize = layoutSize }

  /// Insets do not apply along an axis whose size is estimated.
  var insets: UIEdgeInsets {
    var insets = UIEdgeInsets(contentInsets, isRightToLeft: false)
    guard !(self is NSCollectionLayoutGroup) else { return insets }
    if layoutSize.widthDimension.isEstimated { (insets.left, insets.right) = (0, 0) }
    if layoutSize.heightDimension.isEstimated { (insets.top, insets.bottom) = (0, 0) }
    return insets
  }
}

open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  public private(set) var subitems: [NSCollectionLayoutItem] = []
  open var interItemSpacing: NSCollectionLayoutSpacing?
  private(set) var isHorizontal: Bool = true
  private(set) var count: Int?
  /// Whether the items share the group's length, whatever their own sizes.
  private(set) var dividesLength: Bool = false

  private static func make(
    _ size: NSCollectionLayoutSize, _ items: [NSCollectionLayoutItem], across: Bool, count: Int? = nil,
    divides: Bool = false
  ) -> NSCollectionLayoutGroup {
    let group = NSCollectionLayoutGroup(layoutSize: size)
    (group.subitems, group.isHorizontal, group.count, group.dividesLength) = (
      items, across, count.map { max($0, 1) }, divides
    )
    return group
  }

  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { make(layoutSize, subitems, across: true) }
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { make(layoutSize, subitems, across: false) }
  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { make(layoutSize, [item], across: true, count: count) }
  public static func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { make(layoutSize, [item], across: false, count: count) }
  public static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  { make(layoutSize, [subitem], across: true, count: count, divides: true) }
  public static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  { make(layoutSize, [subitem], across: false, count: count, divides: true) }
}

public enum NSRectAlignment: Int, Sendable {
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  public let elementKind: String
  public let alignment: NSRectAlignment
  public let offset: CGPoint
  open var zIndex: Int = 1
  open var extendsBoundary: Bool = true
  open var pinToVisibleBounds: Bool = false

  public init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint = .zero
  ) {
    (self.elementKind, self.alignment, offset) = (elementKind, alignment, absoluteOffset)
    super.init(layoutSize: layoutSize)
  }
}

open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  public private(set) var elementKind: String = ""
  open var zIndex: Int = -1

  public static func background(elementKind: String) -> NSCollectionLayoutDecorationItem {
    let item = NSCollectionLayoutDecorationItem(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    item.elementKind = elementKind
    return item
  }
}

public enum UICollectionLayoutSectionOrthogonalScrollingBehavior: Int, Sendable {
  case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
}

public enum UIContentInsetsReference: Int, Sendable { case automatic, none, safeArea, layoutMargins, readableContent }

open class NSCollectionLayoutSection: NSObject {
  let group: NSCollectionLayoutGroup
  var listLook: ListLook?
  open var contentInsets: NSDirectionalEdgeInsets = .zero
  open var interGroupSpacing: CGFloat = 0
  open var contentInsetsReference: UIContentInsetsReference = .automatic
  open var orthogonalScrollingBehavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = .none
  open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  open var supplementariesFollowContentInsets: Bool = true
  open var decorationItems: [NSCollectionLayoutDecorationItem] = []

  public init(group: NSCollectionLayoutGroup) { self.group = group }
}
