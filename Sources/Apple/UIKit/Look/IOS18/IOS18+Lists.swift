import Foundation

extension SystemLook.List {
  package static let ios18: Self = Self(
    // From the frames that Xcode saves, unless a comment says otherwise.
    rowHeight: 44,
    // Recalled, not measured.
    otherRowHeights: [
      .extraLarge: 48, .extraExtraLarge: 52, .extraExtraExtraLarge: 58, .accessibilityMedium: 69,
      .accessibilityLarge: 81,
      .accessibilityExtraLarge: 97, .accessibilityExtraExtraLarge: 114, .accessibilityExtraExtraExtraLarge: 127,
    ],
    verticalMarginShare: 0.25,
    // Lists have wider margins than root views do on screens from 390 to 413 points wide.
    sideMargin: SystemLook.SideMargin(narrow: 16, wide: 20, wideFrom: CGFloat(375).nextUp),
    accessoryGap: 8,
    cardRadius: 10,
    groupGap: 17.5,
    indentationWidth: 10,
    outlineDisclosureWidth: 14,
    selectionColor: .systemGray4,
    sidebarCellRadius: 10,
    symbolWidth: 24
  )
}

extension SystemLook.ListContent {
  package static let ios18: Self = Self(
    imagePadding: 16,
    secondaryGapBeside: 8,
    secondaryGapBelow: 3,
    sideMargin: 8,
    plainHeader: SystemLook.SectionTitle(
      style: .subheadline, font: SystemLook.Font(size: 15, weight: .semibold), color: .secondaryLabel, top: 5, bottom: 5
    ),
    plainFooter: SystemLook.SectionTitle(style: .subheadline, color: .secondaryLabel, top: 5, bottom: 5),
    groupedHeader: SystemLook.SectionTitle(
      style: .footnote, color: .secondaryLabel, top: 16, bottom: 6, minimumHeight: 38, isUppercase: true),
    groupedFooter: SystemLook.SectionTitle(
      style: .footnote, color: .secondaryLabel, top: 7.5, bottom: 6.5, minimumHeight: 30),
    prominentHeader: SystemLook.SectionTitle(
      style: .title3, font: SystemLook.Font(size: 20, weight: .semibold), color: .label, top: 12, bottom: 8),
    extraProminentHeader: SystemLook.SectionTitle(
      style: .title2, font: SystemLook.Font(size: 22, weight: .bold), color: .label, top: 12, bottom: 8)
  )
}

extension SystemLook.HostedList {
  /// From a simulator's pictures, where a header is 38.67 high and a footer 33.67. The row's padding is recalled.
  package static let ios18: Self = Self(
    rowPadding: 11,
    headerPadding: (top: 17, bottom: 6),
    footerPadding: (top: 8, bottom: 10)
  )
}

extension SystemLook.Table {
  package static let ios18: Self = Self(
    plainHeaderPadding: 22,
    editingIndent: 22,
    // Xcode's saved frames have 16 on every device unless the cell follows its superview.
    loneCellMargin: 16,
    plainHeaderHeight: 28,
    groupedHeaderEstimate: 38,
    headerVerticalMargin: 8,
    pinnedHeaderMaterial: .systemChromeMaterial,
    imagePadding: 15,
    detailGapBeside: 6,
    detailGapBelow: 2,
    formCaptionWidth: 91,
    indexWidth: 15,
    indexPitch: 14,
    indexFont: SystemLook.Font(size: 11, weight: .semibold)
  )
}

extension SystemLook.EmptyState {
  package static let ios18: Self = Self(
    margins: NSDirectionalEdgeInsets(top: 16, leading: 32, bottom: 16, trailing: 32),
    titleSize: 22,
    symbolSize: 48,
    imageToText: 15,
    indicatorToText: 8,
    textToSecondaryText: 3,
    textToButton: 20,
    buttonToSecondaryButton: 15
  )
}
