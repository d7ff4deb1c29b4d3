import Foundation

extension SystemLook.Bar {
  package static let ios18: Self = Self(
    sideMargin: SystemLook.SideMargin(narrow: 16, wide: 20, wideFrom: 414),
    compactBelowWidth: 393,
    promptHeight: 34,
    material: .systemChromeMaterial,
    hairline: .pair(UIColor(white: 0, alpha: 0.3), UIColor(white: 1, alpha: 0.15)),
    translucentTintAlpha: 0.85,
    blackMaterial: .systemChromeMaterialDark
  )
}

extension SystemLook.NavigationBar {
  package static let ios18: Self = Self(
    heights: SystemLook.Heights(phone: 44, compactPhone: 32, pad: 50, padWithHomeButton: 50),
    heightInSheet: 56,
    largeTitleHeight: 52,
    searchHeight: 52,
    titleFont: SystemLook.Font(size: 17, weight: .semibold),
    largeTitleFont: SystemLook.Font(size: 34, weight: .bold),
    promptFont: SystemLook.Font(size: 13),
    backFont: SystemLook.Font(size: 17),
    largeTitleBottomPadding: 4,
    backTitleClearance: 8,
    backOutset: 8,
    gapAfterBack: 12,
    titleGap: 6,
    titleOutset: 8,
    backIndicatorGap: 7,
    islandTopInset: 59,
    // Under a Dynamic Island the bar starts at the status bar's edge.
    islandOverlap: 16.0 / 3
  )
}

extension SystemLook.Toolbar {
  package static let ios18: Self = Self(
    heights: SystemLook.Heights(phone: 44, compactPhone: 32, pad: 50, padWithHomeButton: 50),
    heightAboveHomeIndicator: 49
  )
}

extension SystemLook.TabBar {
  package static let ios18: Self = Self(
    heights: SystemLook.Heights(phone: 49, compactPhone: 32, pad: 45, padWithHomeButton: 50),
    mostItemsOnPad: 8,
    mostItems: 5,
    centeredItemWidth: 80,
    centeredItemSpacing: 30,
    unselectedColor: UIColor(white: 0.57, alpha: 1),
    symbolSize: 18,
    symbolWeight: .medium,
    stackedFont: SystemLook.Font(size: 10, weight: .medium),
    inlineGap: 6,
    titleClearance: 4,
    iconBottomInset: 10,
    titleTopFromBottom: 14,
    titleHeight: 12,
    badgeFont: SystemLook.Font(size: 13),
    badgePadding: 10,
    badgeHeight: 18,
    badgeOverlap: 6,
    badgeTop: 2,
    inlineFont: SystemLook.Font(size: 13),
    compactFont: SystemLook.Font(size: 12)
  )
}

extension SystemLook.BarButton {
  package static let ios18: Self = Self(
    font: SystemLook.Font(size: 17),
    doneFont: SystemLook.Font(size: 17, weight: .semibold),
    customViewHeight: 44,
    customViewPadding: 4,
    imagePadding: 12,
    titlePadding: 8,
    backgroundPadding: 16,
    backgroundHeight: 30
  )
}

extension SystemLook.SearchBar {
  package static let ios18: Self = Self(
    height: 56,
    sideMargin: 8,
    stackedRowHeight: 38,
    promptFont: SystemLook.Font(size: 14),
    promptTop: 4,
    cancelGap: 11,
    fieldHeight: 36,
    scopeTopFromBottom: 42,
    scopeHeight: 32,
    scopeRowHeight: 44,
    iconSize: CGSize(width: 20, height: 20),
    font: SystemLook.Font(size: 17),
    fieldRadius: 10,
    fieldFill: .tertiarySystemFill,
    iconInset: 6,
    textInset: 10,
    trailingButtonWidth: 30,
    trailingButtonStart: 36
  )
}
