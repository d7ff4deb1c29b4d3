extension UICollectionView {
  /// Where a registration's views come from. Each has its own identifier, so that none is reused for another.
  @MainActor struct RegisteredSource {
    private static var count: Int = 0
    private let source: ReusePool<UICollectionReusableView>.Source
    private let identifier: String

    init(_ source: ReusePool<UICollectionReusableView>.Source) {
      Self.count += 1
      (self.source, identifier) = (source, "registration \(Self.count)")
    }

    func dequeue<View: UICollectionReusableView>(kind: String?, from view: UICollectionView) -> View {
      if view.pools[kind]?.isRegistered(identifier) != true {
        view.pools[kind, default: ReusePool()].register(source, as: identifier)
      }
      return view.dequeue(View.self, kind: kind, identifier: identifier)
    }
  }

  @MainActor @preconcurrency public struct CellRegistration<Cell: UICollectionViewCell, Item> {
    public typealias Handler = (_ cell: Cell, _ indexPath: IndexPath, _ itemIdentifier: Item) -> Void

    fileprivate let source: RegisteredSource
    fileprivate let handler: Handler

    public init(handler: @escaping Handler) { (source, self.handler) = (RegisteredSource(.type(Cell.self)), handler) }
    public init(cellNib: UINib, handler: @escaping Handler) {
      (source, self.handler) = (RegisteredSource(.nib(cellNib)), handler)
    }
  }

  @MainActor @preconcurrency public struct SupplementaryRegistration<Supplementary: UICollectionReusableView> {
    public typealias Handler = (_ supplementaryView: Supplementary, _ elementKind: String, _ indexPath: IndexPath) ->
      Void

    fileprivate let source: RegisteredSource
    fileprivate let kind: String
    fileprivate let handler: Handler

    public init(elementKind: String, handler: @escaping Handler) {
      (source, kind, self.handler) = (RegisteredSource(.type(Supplementary.self)), elementKind, handler)
    }

    public init(supplementaryNib: UINib, elementKind: String, handler: @escaping Handler) {
      (source, kind, self.handler) = (RegisteredSource(.nib(supplementaryNib)), elementKind, handler)
    }
  }

  public func dequeueConfiguredReusableCell<Cell, Item>(
    using registration: CellRegistration<Cell, Item>, for indexPath: IndexPath, item: Item?
  ) -> Cell {
    let cell: Cell = registration.source.dequeue(kind: nil, from: self)
    if let item { registration.handler(cell, indexPath, item) } else { fail("a cell registration was given no item") }
    return cell
  }

  public func dequeueConfiguredReusableSupplementary<Supplementary>(
    using registration: SupplementaryRegistration<Supplementary>, for indexPath: IndexPath
  ) -> Supplementary {
    let view: Supplementary = registration.source.dequeue(kind: registration.kind, from: self)
    registration.handler(view, registration.kind, indexPath)
    return view
  }
}
