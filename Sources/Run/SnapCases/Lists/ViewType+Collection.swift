import SnapRunner
import UIKit

extension ViewType {
  static let collectionView: ViewType = ViewType(
    "collectionView", parent: .scrollView,
    make: UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
  ) {
    typealias Section = ListSection<UICollectionViewCell>
    let items: ValueType<[UICollectionViewCell]> = .list(of: .cell(.collectionViewCell) { UICollectionViewCell() })
    let section: ValueType<Section> = .object(
      "section",
      [
        .key("headerView", .view) { $0.headerView = $1 },
        .key("footerView", .view) { $0.footerView = $1 },
        .key("items", items) { $0.cells = $1 },
      ], make: { Section() })
    return [
      .nested("layout", flowLayout) { $0.collectionViewLayout as? UICollectionViewFlowLayout },
      .key("backgroundView", .view) { $0.backgroundView = $1 },
      .late("items", items) { CollectionSource.show([Section(cells: $1)], in: $0) },
      .late("sections", .list(of: section)) { CollectionSource.show($1, in: $0) },
    ]
  }

  static let collectionViewCell: ViewType = ViewType("collectionViewCell", parent: .view, make: UICollectionViewCell())
  {
    [.key("backgroundView", .view) { $0.backgroundView = $1 }]
  }.holdingSubviews(defaultSize: SubjectSize(width: .fit, height: .fit)) { (cell: UICollectionViewCell) in
    cell.contentView
  }

  private static let flowLayout: PropertyTable<UICollectionViewFlowLayout> = {
    let directions: ValueType<UICollectionView.ScrollDirection> = .choice(
      "scroll direction", ["vertical": .vertical, "horizontal": .horizontal])
    return PropertyTable(
      kind: "layout",
      [
        .key("scrollDirection", directions) { $0.scrollDirection = $1 },
        .key("itemSize", .size) { $0.itemSize = $1 },
        .key("estimatedItemSize", .size) { $0.estimatedItemSize = $1 },
        .key("minimumLineSpacing", .length) { $0.minimumLineSpacing = $1 },
        .key("minimumInteritemSpacing", .length) { $0.minimumInteritemSpacing = $1 },
        .key("sectionInset", .insets) { $0.sectionInset = $1 },
        .key("headerReferenceSize", .size) { $0.headerReferenceSize = $1 },
        .key("footerReferenceSize", .size) { $0.footerReferenceSize = $1 },
      ])
  }()
}
