import UIKit

/// Shows a case file's sections in a collection view.
@MainActor final class CollectionSource: NSObject, UICollectionViewDataSource {
  private let sections: [ListSection<UICollectionViewCell>]

  static func show(_ sections: [ListSection<UICollectionViewCell>], in collection: UICollectionView) {
    let source = CollectionSource(sections)
    collection.retain(dataSource: source)
    collection.dataSource = source
  }

  private init(_ sections: [ListSection<UICollectionViewCell>]) {
    self.sections = sections
  }

  func numberOfSections(in collectionView: UICollectionView) -> Int { sections.count }

  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    sections[section].cells.count
  }

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    sections[indexPath.section].cells[indexPath.item]
  }

  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    let section = sections[indexPath.section]
    let holder = UICollectionReusableView()
    if let view = kind == UICollectionView.elementKindSectionHeader ? section.headerView : section.footerView {
      holder.fill(with: view)
    }
    return holder
  }
}
