import Foundation

extension PropertyCatalogs {
  package static let tableView: PropertyCatalog<UITableView> = PropertyCatalog { table in
    let separators: Choices<UITableViewCell.SeparatorStyle> = Choices(
      "separator style", ["none": .none, "singleLine": .singleLine],
      inNibs: ["none": .none, "default": .singleLine, "singleLineEtched": .singleLine])
    table.add("rowHeight", \.rowHeight, .length, .files)
    table.add("sectionHeaderHeight", \.sectionHeaderHeight, .length, .files)
    table.add("sectionFooterHeight", \.sectionFooterHeight, .length, .files)
    table.add("sectionHeaderTopPadding", \.sectionHeaderTopPadding, .length, .caseFile)
    table.add("estimatedRowHeight", \.estimatedRowHeight, .length, .nib)
    table.add("estimatedSectionHeaderHeight", \.estimatedSectionHeaderHeight, .length, .nib)
    table.add("estimatedSectionFooterHeight", \.estimatedSectionFooterHeight, .length, .nib)
    table.add("separatorStyle", \.separatorStyle, .choice(separators), .files)
    table.add("separatorColor", \.separatorColor, .color, .files)
    table.add("separatorInset", \.separatorInset, .insets, .files)
    table.add(
      "separatorInsetReference", \.separatorInsetReference,
      .choice("inset reference", ["fromCellEdges": .fromCellEdges, "fromAutomaticInsets": .fromAutomaticInsets]), .nib)
    table.add(
      "insetsContentViewsToSafeArea", \.insetsContentViewsToSafeArea, .bool, .nib, nib: ["contentViewInsetsToSafeArea"])
    table.add(
      "cellLayoutMarginsFollowReadableWidth", \.cellLayoutMarginsFollowReadableWidth, .bool, .files,
      nib: ["layoutMarginsFollowReadableWidth"])
    table.add("backgroundView", \.backgroundView, .view, .caseFile)
    table.add("tableHeaderView", \.tableHeaderView, .view, .files)
    table.add("tableFooterView", \.tableFooterView, .view, .files)
  }

  package static let tableViewCell: PropertyCatalog<UITableViewCell> = PropertyCatalog { table in
    table.add(
      "accessoryType", \.accessoryType,
      .choice(
        "accessory",
        [
          "none": .none, "disclosureIndicator": .disclosureIndicator, "detailDisclosureButton": .detailDisclosureButton,
          "checkmark": .checkmark, "detailButton": .detailButton,
        ]), .files)
    table.add("accessoryView", \.accessoryView, .view, .caseFile)
    table.add("indentationLevel", \.indentationLevel, .count, .files)
    table.add("indentationWidth", \.indentationWidth, .length, .nib)
    table.add("separatorInset", \.separatorInset, .insets, .files)
    table.add("isSelected", \.isSelected, .bool, .caseFile)
    table.add(
      "selectionStyle", \.selectionStyle,
      .choice("selection style", ["default": .default, "none": .none, "blue": .blue, "gray": .gray]), .nib)
    table.add("contentConfiguration", \.contentConfiguration, .particular, .nib)
    table.add("backgroundConfiguration", \.backgroundConfiguration, .particular, .nib)
  }

  package static let collectionView: PropertyCatalog<UICollectionView> = PropertyCatalog { table in
    table.add("collectionViewLayout", \.collectionViewLayout, .particular, .nib)
    table.add("backgroundView", \.backgroundView, .view, .caseFile)
  }

  package static let collectionViewCell: PropertyCatalog<UICollectionViewCell> = PropertyCatalog { table in
    table.add("backgroundView", \.backgroundView, .view, .caseFile)
  }

  package static let flowLayout: PropertyCatalog<UICollectionViewFlowLayout> = PropertyCatalog { table in
    table.add(
      "scrollDirection", \.scrollDirection,
      .choice("scroll direction", ["vertical": .vertical, "horizontal": .horizontal]), .files)
    table.add("itemSize", \.itemSize, .size, .files)
    table.add("estimatedItemSize", \.estimatedItemSize, .size, .files)
    table.add("minimumLineSpacing", \.minimumLineSpacing, .length, .files)
    table.add("minimumInteritemSpacing", \.minimumInteritemSpacing, .length, .files)
    table.add("sectionInset", \.sectionInset, .insets, .files)
    table.add("headerReferenceSize", \.headerReferenceSize, .size, .files)
    table.add("footerReferenceSize", \.footerReferenceSize, .size, .files)
    table.add(
      "sectionInsetReference", \.sectionInsetReference,
      .choice(
        "inset reference",
        ["contentInset": .fromContentInset, "safeArea": .fromSafeArea, "layoutMargins": .fromLayoutMargins]), .nib)
  }
}
