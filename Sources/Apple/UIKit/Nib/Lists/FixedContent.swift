import Foundation

/// The rows of a static table, or the prototypes of a table whose data source is not running.
@MainActor final class FixedTableContent: NSObject, UITableViewDataSource, UITableViewDelegate {
  struct Row {
    let cell: UITableViewCell
    let height: CGFloat?
  }

  struct Section {
    var rows: [Row]
    var header: String?
    var footer: String?
  }

  private let sections: [Section]

  init(sections: [Section]) {
    self.sections = sections
  }

  func numberOfSections(in tableView: UITableView) -> Int { sections.count }

  func tableView(_ tableView: UITableView, numberOfRowsInSection index: Int) -> Int { section(index)?.rows.count ?? 0 }

  func tableView(_ tableView: UITableView, titleForHeaderInSection index: Int) -> String? { section(index)?.header }

  func tableView(_ tableView: UITableView, titleForFooterInSection index: Int) -> String? { section(index)?.footer }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    row(indexPath)?.cell ?? UITableViewCell()
  }

  func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    row(indexPath)?.height ?? tableView.rowHeight
  }

  func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int {
    row(indexPath)?.cell.indentationLevel ?? 0
  }

  // An app may override the counts, and then ask for more than the storyboard has.
  private func section(_ index: Int) -> Section? { sections.indices.contains(index) ? sections[index] : nil }

  private func row(_ path: IndexPath) -> Row? {
    section(path.section).flatMap { $0.rows.indices.contains(path.row) ? $0.rows[path.row] : nil }
  }
}

/// One of each prototype of a collection view whose data source is not running.
@MainActor final class FixedCollectionContent: NSObject, UICollectionViewDataSource, UICollectionViewDelegateFlowLayout
{
  var items: [(cell: UICollectionViewCell, size: CGSize)] = []
  var supplements: [String: UICollectionReusableView] = [:]

  func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { items.count }

  func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
    items[indexPath.item].cell
  }

  func collectionView(_ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath)
    -> UICollectionReusableView
  {
    supplements[kind] ?? UICollectionReusableView()
  }

  /// A prototype drawn on a wider device is narrowed to fit.
  func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt indexPath: IndexPath)
    -> CGSize
  {
    let size = items[indexPath.item].size
    guard let flow = layout as? UICollectionViewFlowLayout, flow.scrollDirection == .vertical else { return size }
    let room = view.bounds.width - flow.sectionInset.left - flow.sectionInset.right
    return CGSize(width: room > 0 ? min(size.width, room) : size.width, height: size.height)
  }
}
