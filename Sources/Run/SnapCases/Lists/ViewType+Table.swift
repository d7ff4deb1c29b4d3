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
    let separators: ValueType<UITableViewCell.SeparatorStyle> = .choice(
      "separator style", ["none": .none, "singleLine": .singleLine])
    return [
      .argument(tableStyle),
      .key("rowHeight", .length) { $0.rowHeight = $1 },
      .key("sectionHeaderHeight", .length) { $0.sectionHeaderHeight = $1 },
      .key("sectionFooterHeight", .length) { $0.sectionFooterHeight = $1 },
      .key("sectionHeaderTopPadding", .length) { $0.sectionHeaderTopPadding = $1 },
      .key("separatorStyle", separators) { $0.separatorStyle = $1 },
      .key("separatorColor", .color) { $0.separatorColor = $1 },
      .key("separatorInset", .insets) { $0.separatorInset = $1 },
      .key("cellLayoutMarginsFollowReadableWidth", .bool) { $0.cellLayoutMarginsFollowReadableWidth = $1 },
      .key("backgroundView", .view) { $0.backgroundView = $1 },
      .key("tableHeaderView", .view) { $0.tableHeaderView = $1 },
      .key("tableFooterView", .view) { $0.tableFooterView = $1 },
      .late("rows", rows) { TableSource.show([Section(cells: $1)], in: $0) },
      .late("sections", .list(of: section)) { TableSource.show($1, in: $0) },
    ]
  }

  static let tableViewCell: ViewType = ViewType("tableViewCell", UITableViewCell.self, parent: .view) { fields in
    let makeStyle = try cellStyle.read(fields, default: fields.input("detailText") == nil ? .default : .value1)
    return { UITableViewCell(style: try makeStyle($0), reuseIdentifier: nil) }
  } properties: {
    let accessories: ValueType<UITableViewCell.AccessoryType> = .choice(
      "accessory",
      [
        "none": .none, "disclosureIndicator": .disclosureIndicator, "detailDisclosureButton": .detailDisclosureButton,
        "checkmark": .checkmark, "detailButton": .detailButton,
      ])
    return [
      .argument(cellStyle),
      .key("text", .text) { $0.textLabel?.text = $1 },
      .key("detailText", .text) { $0.detailTextLabel?.text = $1 },
      .key("image", .image) { $0.imageView?.image = $1 },
      .nested("textLabel", ViewType.label.table) { $0.textLabel },
      .nested("detailTextLabel", ViewType.label.table) { $0.detailTextLabel },
      .key("accessoryType", accessories) { $0.accessoryType = $1 },
      .key("accessoryView", .view) { cell, view in
        if view.frame.isEmpty { view.sizeToFit() }
        cell.accessoryView = view
      },
      .key("indentationLevel", .count) { $0.indentationLevel = $1 },
      .key("separatorInset", .insets) { $0.separatorInset = $1 },
      .key("isSelected", .bool) { $0.isSelected = $1 },
    ]
  }.holdingSubviews(defaultSize: SubjectSize(width: .screen, height: .fit)) { (cell: UITableViewCell) in
    cell.contentView
  }

  private static let tableStyle: Argument<UITableView.Style> = Argument(
    "style", .choice("table style", ["plain": .plain, "grouped": .grouped, "insetGrouped": .insetGrouped]))

  private static let cellStyle: Argument<UITableViewCell.CellStyle> = Argument(
    "style", .choice("cell style", ["default": .default, "value1": .value1, "value2": .value2, "subtitle": .subtitle]))
}
