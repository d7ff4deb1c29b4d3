import SnapModel
import UIKit
import XCTest

private final class Rows: UITableViewController {
  var counts = [3]
  var header: String?
  var built = 0
  var cell: (UITableView, IndexPath) -> UITableViewCell = { _, _ in UITableViewCell() }

  override func numberOfSections(in tableView: UITableView) -> Int { counts.count }
  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { counts[section] }
  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { header }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    built += 1
    return cell(tableView, indexPath)
  }
}

private final class TallCell: UITableViewCell {
  override init(style: CellStyle, reuseIdentifier: String?) {
    super.init(style: style, reuseIdentifier: reuseIdentifier)
    let box = UIView()
    box.translatesAutoresizingMaskIntoConstraints = false
    contentView.addSubview(box)
    NSLayoutConstraint.activate([
      box.topAnchor.constraint(equalTo: contentView.layoutMarginsGuide.topAnchor),
      box.bottomAnchor.constraint(equalTo: contentView.layoutMarginsGuide.bottomAnchor),
      box.heightAnchor.constraint(equalToConstant: 78),
    ])
  }

  required init?(coder: NSCoder) { nil }
}

final class TableViewTests: ListTestCase {
  @MainActor func testBuildsOnlyTheRowsThatShow() async {
    let rows = Rows()
    rows.counts = [100_000]
    let window = show(rows.view)
    XCTAssertEqual(rows.built, 16)
    XCTAssertEqual(rows.tableView.contentSize.height, 4_400_000)
    rows.tableView.scrollToRow(at: IndexPath(row: 99_999, section: 0), at: .bottom, animated: false)
    window.settleLayout()
    XCTAssertEqual(rows.tableView.indexPathsForVisibleRows?.map(\.row), Array(99_984..<100_000))
    XCTAssertEqual(rows.built, 32)
  }

  @MainActor func testARegisteredCellSizesItselfWithItsMarginsAndSeparator() async {
    let rows = Rows()
    rows.tableView.register(TallCell.self, forCellReuseIdentifier: "tall")
    rows.cell = { $0.dequeueReusableCell(withIdentifier: "tall", for: $1) }
    let window = show(rows.view)
    withExtendedLifetime(window) { XCTAssertEqual(rows.tableView.visibleCells.map(\.frame.maxY), [100.5, 201, 301.5]) }
  }

  /// The figures are those that Xcode saves for such a table.
  @MainActor func testInsetGroupedFramesInBothDirections() async throws {
    for (locale, textX) in [("en", 16), ("ar", 8)] as [(String, CGFloat)] {
      start(locale: locale)
      let rows = Rows(style: .insetGrouped)
      (rows.counts, rows.header) = ([1, 1], "Title")
      rows.tableView.sectionFooterHeight = 18
      rows.cell = { _, _ in
        let cell = UITableViewCell()
        cell.textLabel?.text = "Row"
        cell.accessoryType = .disclosureIndicator
        return cell
      }
      let window = show(rows.view)
      let cells = withExtendedLifetime(window) { rows.tableView.visibleCells }
      XCTAssertEqual(
        cells.map(\.frame),
        [CGRect(x: 16, y: 55.5, width: 343, height: 44), CGRect(x: 16, y: 155.5, width: 343, height: 44)])
      XCTAssertEqual(
        cells.first?.contentView.frame, CGRect(x: locale == "en" ? 0 : 26.5, y: 0, width: 316.5, height: 44))
      XCTAssertEqual(cells.first?.textLabel?.frame, CGRect(x: textX, y: 0, width: 292.5, height: 44))
    }
  }

  @MainActor func testSelectionFollowsUpdatesAndAnInconsistentOneFails() async {
    let rows = Rows()
    let window = show(rows.view)
    rows.tableView.selectRow(at: [0, 1], animated: false, scrollPosition: .none)
    rows.counts = [4]
    rows.tableView.insertRows(at: [[0, 0]], with: .automatic)
    window.settleLayout()
    XCTAssertEqual(rows.tableView.visibleCells.map(\.isSelected), [false, false, true, false])
    XCTAssertNil(RenderSession.current.failure)
    rows.tableView.deleteRows(at: [[0, 0]], with: .automatic)
    XCTAssertEqual(
      RenderSession.current.failure?.message,
      "invalid update: the data source has 4 items in section 0, but the update leaves 3")
  }

  @MainActor func testATableAsTallAsItsContentShowsEveryRow() async {
    let rows = Rows()
    rows.counts = [40]
    rows.cell = { _, _ in TallCell() }
    let window = show(rows.view)
    for _ in 0..<12 {
      rows.view.frame.size.height = rows.tableView.contentSize.height
      window.settleLayout()
    }
    XCTAssertEqual(rows.tableView.visibleCells.count, 40)
    XCTAssertEqual(rows.view.frame.height, 40 * 100.5)
  }

  @MainActor func testAPlainHeaderFloatsUntilTheNextPushesItAway() async {
    let rows = Rows()
    (rows.counts, rows.header) = ([10, 30], "Title")
    let window = show(rows.view)
    // The header is 22 + 28 high, and its rows end at 490.
    for (offset, top) in [(0, 22), (200, 200), (480, 462)] as [(CGFloat, CGFloat)] {
      rows.tableView.contentOffset.y = offset
      window.settleLayout()
      XCTAssertEqual(rows.tableView.headerView(forSection: 0)?.frame.minY, top)
    }
  }

  @MainActor func testAnUnregisteredIdentifierFailsTheSnapshot() async {
    _ = UITableView().dequeueReusableCell(withIdentifier: "absent", for: [0, 0])
    XCTAssertEqual(
      RenderSession.current.failure?.message.hasPrefix("no cell is registered for the identifier 'absent'"), true)
  }
}
