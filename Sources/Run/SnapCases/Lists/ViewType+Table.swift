import SnapRunner
import UIKit

extension ViewType {
  static let tableView: ViewType = ViewType("tableView", UITableView.self, parent: .scrollView) { fields in
    let makeStyle = try tableStyle.read(fields, default: .plain)
    return { UITableView(frame: .zero, style: try makeStyle($0)) }
  } properties: {
    typealias Section = ListSection<UITableViewCell>
    let rows: ValueType<[UITableViewCell]> = .list(
      of: .cell(.tableViewCell) { UITableViewCell(style: .default, reuseIdentifier: nil) })
    let section: ValueType<Section> = .object(
      "section",
      [
        .key("headerTitle", .text) { $0.headerTitle = $1 },
        .key("footerTitle", .text) { $0.footerTitle = $1 },
        .key("headerView", .view) { $0.headerView = $1 },
        .key("footerView", .view) { $0.footerView = $1 },
        .key("rows", rows) { $0.cells = $1 },
      ], make: { Section() })
    let own: [Property<UITableView>] = [
      .argument(tableStyle),
      .late("rows", rows) { TableSource.show([Section(cells: $1)], in: $0) },
      .late("sections", .list(of: section)) { TableSource.show($1, in: $0) },
    ]
    return Property.keys(of: PropertyCatalogs.tableView, own: own)
  }

  static let tableViewCell: ViewType = ViewType("tableViewCell", UITableViewCell.self, parent: .view) { fields in
    let makeStyle = try cellStyle.read(fields, default: fields.input("detailText") == nil ? .default : .value1)
    return { UITableViewCell(style: try makeStyle($0), reuseIdentifier: nil) }
  } properties: {
    let shorthands: [Property<UITableViewCell>] = [
      .argument(cellStyle),
      .key("text", .text) { $0.textLabel?.text = $1 },
      .key("detailText", .text) { $0.detailTextLabel?.text = $1 },
      .key("image", .image) { $0.imageView?.image = $1 },
      .nested("textLabel", ViewType.label.table) { $0.textLabel },
      .nested("detailTextLabel", ViewType.label.table) { $0.detailTextLabel },
    ]
    return shorthands
      + Property.keys(
        of: PropertyCatalogs.tableViewCell,
        own: [
          .key("accessoryView", .view) { cell, view in
            if view.frame.isEmpty { view.sizeToFit() }
            cell.accessoryView = view
          }
        ])
  }.holdingSubviews(defaultSize: SubjectSize(width: .screen, height: .fit)) { (cell: UITableViewCell) in
    cell.contentView
  }

  private static let tableStyle: Argument<UITableView.Style> = Argument(
    "style", .choice("table style", ["plain": .plain, "grouped": .grouped, "insetGrouped": .insetGrouped]))

  private static let cellStyle: Argument<UITableViewCell.CellStyle> = Argument(
    "style", .choice("cell style", ["default": .default, "value1": .value1, "value2": .value2, "subtitle": .subtitle]))
}
