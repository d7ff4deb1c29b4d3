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
    let layout: [Property<UICollectionView>] = [
      .nested("layout", flowLayout) { $0.collectionViewLayout as? UICollectionViewFlowLayout }
    ]
    return layout
      + Property.keys(
        of: PropertyCatalogs.collectionView,
        own: [
          .late("items", items) { CollectionSource.show([Section(cells: $1)], in: $0) },
          .late("sections", .list(of: section)) { CollectionSource.show($1, in: $0) },
        ])
  }

  static let collectionViewCell: ViewType = ViewType("collectionViewCell", parent: .view, make: UICollectionViewCell())
  {
    Property.keys(of: PropertyCatalogs.collectionViewCell)
  }.holdingSubviews(defaultSize: SubjectSize(width: .fit, height: .fit)) { (cell: UICollectionViewCell) in
    cell.contentView
  }

  private static let flowLayout: PropertyTable<UICollectionViewFlowLayout> = PropertyTable(
    kind: "layout", Property.keys(of: PropertyCatalogs.flowLayout))
}
