import UIKit

/// Shows a case file's sections in a table.
@MainActor final class TableSource: NSObject, UITableViewDataSource, UITableViewDelegate {
  private let sections: [ListSection<UITableViewCell>]

  static func show(_ sections: [ListSection<UITableViewCell>], in table: UITableView) {
    let source = TableSource(sections)
    table.retain(dataSource: source)
    table.dataSource = source
    table.delegate = source
  }

  private init(_ sections: [ListSection<UITableViewCell>]) {
    self.sections = sections
  }

  func numberOfSections(in tableView: UITableView) -> Int { sections.count }

  func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { sections[section].cells.count }

  func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    sections[indexPath.section].cells[indexPath.row]
  }

  func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    sections[section].headerTitle
  }

  func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
    sections[section].footerTitle
  }

  func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
    sections[section].headerView
  }

  func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
    sections[section].footerView
  }
}
