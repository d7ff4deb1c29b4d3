import SnapModel
import UIKit
import XCTest

private final class Diagonal: UICollectionViewLayout {
  override var collectionViewContentSize: CGSize { CGSize(width: 375, height: 2000) }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    (0..<3).map { item in
      let attributes = UICollectionViewLayoutAttributes(forCellWith: [0, item])
      attributes.frame = CGRect(x: item * 10, y: item * 400, width: 20, height: 20)
      return attributes
    }
  }
}

final class CollectionViewTests: ListTestCase {
  @MainActor private func frames(_ layout: UICollectionViewLayout, count: Int) -> [CGRect] {
    let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
    let registration = UICollectionView.CellRegistration<UICollectionViewListCell, Int> { cell, _, item in
      var content = cell.defaultContentConfiguration()
      content.text = item == 1 ? "Two\nlines" : "One"
      cell.contentConfiguration = content
    }
    let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: view) {
      $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
    }
    var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
    snapshot.appendSections([0])
    snapshot.appendItems(Array(0..<count))
    source.apply(snapshot)
    return withExtendedLifetime((show(view), source)) { view.visibleCells.map(\.frame) }
  }

  @MainActor func testFlowLayoutJustifiesLinesAndMirrors() async {
    for (locale, starts) in [("en", [0, 137.5, 275, 0, 137.5]), ("he", [275, 137.5, 0, 275, 137.5])]
      as [(String, [CGFloat])]
    {
      start(locale: locale)
      let layout = UICollectionViewFlowLayout()
      layout.itemSize = CGSize(width: 100, height: 40)
      let frames = frames(layout, count: 5)
      XCTAssertEqual(frames.map(\.minX), starts)
      XCTAssertEqual(frames.map(\.minY), [0, 0, 0, 50, 50])
    }
  }

  @MainActor func testCompositionalGrid() async {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(0.5), heightDimension: .fractionalHeight(1)))
    item.contentInsets = NSDirectionalEdgeInsets(top: 5, leading: 5, bottom: 5, trailing: 5)
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(60))
    let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [item]))
    let expected = [(5, 5), (192.5, 5), (5, 65)].map { CGRect(x: $0.0 as Double, y: $0.1, width: 177.5, height: 50) }
    XCTAssertEqual(frames(UICollectionViewCompositionalLayout(section: section), count: 3), expected)
  }

  @MainActor func testListRowsSizeThemselves() async {
    let frames = frames(UICollectionViewCompositionalLayout.list(using: .init(appearance: .insetGrouped)), count: 1000)
    XCTAssertEqual(frames.first, CGRect(x: 16, y: 35, width: 343, height: 44))
    XCTAssertEqual(frames.dropFirst().first?.height ?? 0, 22 + 42, accuracy: 1.5)
    XCTAssertEqual(frames.dropLast().map(\.maxY), frames.dropFirst().map(\.minY))
    XCTAssertEqual(frames.count, 14)
  }

  @MainActor func testAnAppsOwnLayout() async {
    XCTAssertEqual(frames(Diagonal(), count: 3).map(\.origin), [.zero, CGPoint(x: 10, y: 400)])
  }

  func testDiffableSnapshotsKeepOrderAndRefuseDuplicates() {
    var snapshot = NSDiffableDataSourceSnapshot<String, Int>()
    snapshot.appendSections(["a", "b"])
    snapshot.appendItems([1, 2, 3], toSection: "a")
    snapshot.appendItems([4])
    snapshot.moveItem(1, afterItem: 4)
    snapshot.moveSection("a", afterSection: "b")
    snapshot.deleteItems([2])
    XCTAssertEqual(snapshot.itemIdentifiers, [4, 1, 3])
    XCTAssertNil(RenderSession.current.failure)
    snapshot.appendItems([7, 7])
    XCTAssertEqual(
      RenderSession.current.failure?.message,
      "a diffable data source's snapshot was given the item '7' twice; identifiers must be unique")
  }
}
