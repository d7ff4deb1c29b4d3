import Foundation
import SnapInterfaceBuilder
import SnapModel

@MainActor enum ListProperties {
  static func apply(_ value: NibValue, to table: UITableView) throws -> Bool {
    switch value.name {
    case "rowHeight": table.rowHeight = try value.number()
    case "estimatedRowHeight": table.estimatedRowHeight = try value.number()
    case "sectionHeaderHeight": table.sectionHeaderHeight = try value.number()
    case "sectionFooterHeight": table.sectionFooterHeight = try value.number()
    case "estimatedSectionHeaderHeight": table.estimatedSectionHeaderHeight = try value.number()
    case "estimatedSectionFooterHeight": table.estimatedSectionFooterHeight = try value.number()
    case "separatorStyle":
      table.separatorStyle = try value.choice([
        "default": .singleLine, "singleLineEtched": .singleLine, "none": UITableViewCell.SeparatorStyle.none,
      ])
    case "separatorColor": table.separatorColor = try value.color()
    case "separatorInset": table.separatorInset = try value.insets()
    case "separatorInsetReference":
      table.separatorInsetReference = try value.choice([
        "fromCellEdges": .fromCellEdges, "fromAutomaticInsets": .fromAutomaticInsets,
      ])
    case "contentViewInsetsToSafeArea": table.insetsContentViewsToSafeArea = try value.bool()
    case "layoutMarginsFollowReadableWidth": table.cellLayoutMarginsFollowReadableWidth = try value.bool()
    case "tableHeaderView": table.tableHeaderView = try value.view()
    case "tableFooterView": table.tableFooterView = try value.view()
    case "style", "dataMode", "prototypes", "sections": break
    default: return false
    }
    return true
  }

  static func apply(_ value: NibValue, to cell: UITableViewCell) throws -> Bool {
    switch value.name {
    case "selectionStyle":
      cell.selectionStyle = try value.choice([
        "default": .default, "none": UITableViewCell.SelectionStyle.none, "blue": .blue, "gray": .gray,
      ])
    case "accessoryType":
      cell.accessoryType = try value.choice([
        "none": UITableViewCell.AccessoryType.none, "disclosureIndicator": .disclosureIndicator,
        "checkmark": .checkmark,
        "detailButton": .detailButton, "detailDisclosureButton": .detailDisclosureButton,
      ])
    case "indentationLevel": cell.indentationLevel = try value.count()
    case "indentationWidth": cell.indentationWidth = try value.number()
    case "separatorInset": cell.separatorInset = try value.insets()
    case "contentConfiguration": cell.contentConfiguration = try listContent(value)
    case "backgroundConfiguration":
      var background = UIBackgroundConfiguration.listCell()
      try ButtonProperties.applyBackground(value, to: &background)
      cell.backgroundConfiguration = background
    case "style", "rowHeight", "textLabel", "detailTextLabel", "imageView": break
    default: return try value.loadContentView(cell.contentView)
    }
    return true
  }

  static func apply(_ value: NibValue, to view: UICollectionView) throws -> Bool {
    switch value.name {
    case "collectionViewLayout":
      let element = try value.element()
      let custom = value.loader.customObject(for: element) as? UICollectionViewLayout
      let layout = custom ?? UICollectionViewFlowLayout()
      value.loader.register(layout, for: element)
      if let flow = layout as? UICollectionViewFlowLayout { try value.eachProperty { try apply($0, to: flow) } }
      view.collectionViewLayout = layout
      return custom != nil || element.kind == "collectionViewFlowLayout"
    case "dataMode", "cells", "sectionHeaderView", "sectionFooterView": return true
    default: return false
    }
  }

  private static func apply(_ value: NibValue, to layout: UICollectionViewFlowLayout) throws -> Bool {
    // On the canvas a prototype has the size that it was drawn at.
    let isSelfSizing = !value.loader.isCanvas
    switch value.name {
    case "itemSize": layout.itemSize = try value.size()
    case "estimatedItemSize": if isSelfSizing { layout.estimatedItemSize = try value.size() }
    case "automaticEstimatedItemSize":
      if isSelfSizing { layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize }
    case "automaticItemSize": break
    case "headerReferenceSize": layout.headerReferenceSize = try value.size()
    case "footerReferenceSize": layout.footerReferenceSize = try value.size()
    case "minimumLineSpacing": layout.minimumLineSpacing = try value.number()
    case "minimumInteritemSpacing": layout.minimumInteritemSpacing = try value.number()
    case "sectionInset": layout.sectionInset = try value.insets()
    case "scrollDirection":
      layout.scrollDirection = try value.choice(["vertical": .vertical, "horizontal": .horizontal])
    case "sectionInsetReference":
      layout.sectionInsetReference = try value.choice([
        "contentInset": .fromContentInset, "safeArea": .fromSafeArea, "layoutMargins": .fromLayoutMargins,
      ])
    default: return false
    }
    return true
  }

  private static func listContent(_ saved: NibValue) throws -> UIListContentConfiguration {
    let element = try saved.element()
    var content: UIListContentConfiguration = try saved.sibling("style", attribute: element["style"] ?? "cell").choice([
      "cell": .cell(), "subtitleCell": .subtitleCell(), "valueCell": .valueCell(),
    ])
    try saved.eachProperty { value in
      switch value.name {
      case "text": content.text = try value.text(key: "contentConfiguration.text")
      case "secondaryText": content.secondaryText = try value.text(key: "contentConfiguration.secondaryText")
      case "image": content.image = try value.image(in: element)
      case "style": break
      default: return false
      }
      return true
    }
    return content
  }
}
