import Foundation

extension PropertyCatalogs {
  package static let view: PropertyCatalog<UIView> = PropertyCatalog { table in
    table.add("frame", \.frame, .particular, .files)
    table.add("autoresizingMask", \.autoresizingMask, .particular, .files)
    table.add("transform", \.transform, .particular, .caseFile)
    table.add("layoutMargins", \.layoutMargins, .insets, .files, proxy: .custom { $0.adoptMargins(of: $1) })
    table.add(
      "directionalLayoutMargins", \.directionalLayoutMargins, .directionalInsets, .files,
      proxy: .custom { $0.adoptMargins(of: $1) })
    table.add("preservesSuperviewLayoutMargins", \.preservesSuperviewLayoutMargins, .bool, .files)
    table.add("insetsLayoutMarginsFromSafeArea", \.insetsLayoutMarginsFromSafeArea, .bool, .files)
    table.add("layoutMarginsFollowReadableWidth", \.insetState.followsReadableWidth, .bool, .nib)
    table.add("autoresizesSubviews", \.autoresizesSubviews, .bool, .nib)
    table.add(
      "semanticContentAttribute", \.semanticContentAttribute,
      .choice(
        "semantic content attribute",
        [
          "unspecified": .unspecified, "playback": .playback, "spatial": .spatial,
          "forceLeftToRight": .forceLeftToRight, "forceRightToLeft": .forceRightToLeft,
        ]), .files)
    table.add("horizontalHuggingPriority", .files, .priority { $0.setContentHuggingPriority($1, for: .horizontal) })
    table.add("verticalHuggingPriority", .files, .priority { $0.setContentHuggingPriority($1, for: .vertical) })
    table.add(
      "horizontalCompressionResistancePriority", .files,
      .priority { $0.setContentCompressionResistancePriority($1, for: .horizontal) })
    table.add(
      "verticalCompressionResistancePriority", .files,
      .priority { $0.setContentCompressionResistancePriority($1, for: .vertical) })
    table.add(
      "overrideUserInterfaceStyle", \.overrideUserInterfaceStyle,
      .choice("interface style", ["unspecified": .unspecified, "light": .light, "dark": .dark]), .caseFile)
    table.add("backgroundColor", \.backgroundColor, .color, .files)
    table.add("tintColor", \.tintColor, .color, .files, proxy: .custom { $0.adoptTint(of: $1) })
    table.add("alpha", \.alpha, .fraction, .files)
    table.add("isHidden", \.isHidden, .bool, .files, nib: ["hidden"])
    table.add("clipsToBounds", \.clipsToBounds, .bool, .files, nib: ["clipsSubviews", "clipsToBounds"])
    table.add(
      "cornerConfiguration", \.cornerConfiguration,
      .choice(
        "corner configuration",
        ["capsule": .capsule(), "containerConcentric": .corners(radius: .containerConcentric())]), .caseFile,
      proxy: .custom { if $0.ownCornerConfiguration == nil { $0.ownCornerConfiguration = $1.ownCornerConfiguration } })
    table.add("contentMode", \.contentMode, .choice(.contentMode), .files)
    table.add("isUserInteractionEnabled", \.isUserInteractionEnabled, .bool, .files, nib: ["userInteractionEnabled"])
    table.add("tag", \.tag, .integer(in: Int.min...Int.max), .nib)
    table.add("accessibilityIdentifier", \.accessibilityIdentifier, .string, .files)
    table.add("accessibilityLabel", \.accessibilityLabel, .text, .files)
    table.add("accessibilityHint", \.accessibilityHint, .text, .caseFile)
    table.add("accessibilityValue", \.accessibilityValue, .text, .caseFile)
    table.add("accessibilityTraits", \.accessibilityTraits, .particular, .caseFile)
    table.add("isAccessibilityElement", \.isAccessibilityElement, .bool, .caseFile)
    table.add("accessibilityElementsHidden", \.accessibilityElementsHidden, .bool, .caseFile)
    table.add("waivedLintRules", \.waivedLintRules, .particular, .caseFile)
  }

  package static let stackView: PropertyCatalog<UIStackView> = PropertyCatalog { table in
    table.add("axis", \.axis, .choice("axis", ["horizontal": .horizontal, "vertical": .vertical]), .files)
    table.add(
      "alignment", \.alignment,
      .choice(
        "alignment",
        [
          "fill": .fill, "leading": .leading, "top": .top, "center": .center, "trailing": .trailing, "bottom": .bottom,
          "firstBaseline": .firstBaseline, "lastBaseline": .lastBaseline,
        ]), .files)
    table.add(
      "distribution", \.distribution,
      .choice(
        "distribution",
        [
          "fill": .fill, "fillEqually": .fillEqually, "fillProportionally": .fillProportionally,
          "equalSpacing": .equalSpacing, "equalCentering": .equalCentering,
        ]), .files)
    table.add("spacing", \.spacing, .number, .files)
    table.add(
      "isBaselineRelativeArrangement", \.isBaselineRelativeArrangement, .bool, .files,
      nib: ["baselineRelativeArrangement"])
    table.add(
      "isLayoutMarginsRelativeArrangement", \.isLayoutMarginsRelativeArrangement, .bool, .files,
      nib: ["layoutMarginsRelativeArrangement"])
  }

  package static let scrollView: PropertyCatalog<UIScrollView> = PropertyCatalog { table in
    table.add(
      "contentInsetAdjustmentBehavior", \.contentInsetAdjustmentBehavior,
      .choice(
        "inset adjustment",
        ["automatic": .automatic, "scrollableAxes": .scrollableAxes, "never": .never, "always": .always]), .files)
    table.add("contentSize", \.contentSize, .size, .files)
    table.add("contentInset", \.contentInset, .insets, .files)
    table.add("contentOffset", \.contentOffset, .point, .caseFile)
    table.add("isScrollEnabled", \.isScrollEnabled, .bool, .files, nib: ["scrollEnabled"])
    table.add("isPagingEnabled", \.isPagingEnabled, .bool, .nib, nib: ["pagingEnabled"])
    table.add("alwaysBounceVertical", \.alwaysBounceVertical, .bool, .files)
    table.add("alwaysBounceHorizontal", \.alwaysBounceHorizontal, .bool, .files)
  }

  package static let imageView: PropertyCatalog<UIImageView> = PropertyCatalog { table in
    table.add("image", \.image, .image, .files)
    table.add("highlightedImage", \.highlightedImage, .image, .files)
    table.add("isHighlighted", \.isHighlighted, .bool, .files, nib: ["highlighted"])
    table.add("preferredSymbolConfiguration", \.preferredSymbolConfiguration, .particular, .nib)
    table.add(
      "adjustsImageSizeForAccessibilityContentSizeCategory", \.adjustsImageSizeForAccessibilityContentSizeCategory,
      .bool, .nib)
  }
}
