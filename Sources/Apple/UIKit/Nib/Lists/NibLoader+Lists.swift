import Foundation
import SnapInterfaceBuilder
import SnapModel

extension NibLoader {
  func tableStyle(of element: InterfaceElement) -> UITableView.Style {
    var style = UITableView.Style.plain
    applyProperty("style", of: element) {
      style = try $0.choice(["plain": .plain, "grouped": .grouped, "insetGrouped": .insetGrouped])
    }
    return style
  }

  func cellStyle(of element: InterfaceElement) -> UITableViewCell.CellStyle {
    var style = UITableViewCell.CellStyle.default
    applyProperty("style", of: element) {
      style = try $0.choice([
        "IBUITableViewCellStyleDefault": .default, "IBUITableViewCellStyleSubtitle": .subtitle,
        "IBUITableViewCellStyleValue1": .value1, "IBUITableViewCellStyleValue2": .value2,
      ])
    }
    return style
  }

  /// Sets what a view made in code is given by its initializer.
  func applyInitialValues(of element: InterfaceElement, to view: UIView) {
    switch view {
    case let table as UITableView: table.style = tableStyle(of: element)
    case let cell as UITableViewCell:
      (cell.style, cell.reuseIdentifier) = (cellStyle(of: element), element["reuseIdentifier"])
    default: break
    }
  }

  /// A prototype has a loader of its own, since each copy of it has the same ids.
  func loadPrototype(_ element: InterfaceElement) -> UIView {
    let loader = NibLoader(document, context: isCanvas ? context : NibContext(.runTime), ancestors: ancestors)
    loader.outer = self
    loader.controller = controller
    return loader.loadView(element, appliesGlobalTint: false)
  }

  /// Gives a table its static cells. Prototypes are registered for the app's data source, or shown on the canvas.
  func attachListContent(of element: InterfaceElement, to view: UIView) {
    if let table = view as? UITableView { attachContent(of: element, to: table) }
    if let collection = view as? UICollectionView { attachContent(of: element, to: collection) }
  }

  private func attachContent(of element: InterfaceElement, to table: UITableView) {
    var sections = element.list("sections").map(section)
    if isCanvas, !element.prototypes.isEmpty {
      sections = [FixedTableContent.Section(rows: element.prototypes.map { row(loadPrototype($0), from: $0) })]
    }
    for prototype in isCanvas ? [] : element.prototypes {
      guard let identifier = prototype["reuseIdentifier"] else { continue }
      table.register(UINib(prototype: prototype, scene: self), forCellReuseIdentifier: identifier)
    }
    guard !sections.isEmpty else { return }
    let content = FixedTableContent(sections: sections)
    table.keep(content)
    if !isCanvas, element.key == "view", let owner = controller as? UITableViewController {
      owner.staticContent = content
    } else {
      (table.dataSource, table.delegate) = (content, content)
    }
  }

  private func section(_ element: InterfaceElement) -> FixedTableContent.Section {
    var section = FixedTableContent.Section(rows: element.list("cells").map { row(view(for: $0), from: $0) })
    applyProperties(of: element) { value in
      switch value.name {
      case "headerTitle": section.header = try value.text()
      case "footerTitle": section.footer = try value.text()
      default: return value.name == "cells"
      }
      return true
    }
    return section
  }

  private func row(_ view: UIView, from element: InterfaceElement) -> FixedTableContent.Row {
    FixedTableContent.Row(
      cell: view as? UITableViewCell ?? UITableViewCell(), height: element.number("rowHeight").map { CGFloat($0) })
  }

  private func attachContent(of element: InterfaceElement, to view: UICollectionView) {
    let kinds = [
      "sectionHeaderView": UICollectionView.elementKindSectionHeader,
      "sectionFooterView": UICollectionView.elementKindSectionFooter,
    ]
    guard isCanvas else {
      for prototype in element.prototypes {
        guard let identifier = prototype["reuseIdentifier"] else { continue }
        let nib = UINib(prototype: prototype, scene: self)
        if let kind = kinds[prototype.key ?? ""] {
          view.register(nib, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
        } else {
          view.register(nib, forCellWithReuseIdentifier: identifier)
        }
      }
      return
    }
    let content = FixedCollectionContent()
    for prototype in element.prototypes {
      let made = loadPrototype(prototype)
      if let kind = kinds[prototype.key ?? ""] {
        content.supplements[kind] = made as? UICollectionReusableView
      } else if let cell = made as? UICollectionViewCell {
        content.items.append((cell, cell.bounds.size))
      }
    }
    view.keep(content)
    (view.dataSource, view.delegate) = (content, content)
  }
}
