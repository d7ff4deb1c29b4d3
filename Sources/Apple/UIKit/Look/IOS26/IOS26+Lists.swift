import Foundation

extension SystemLook.List {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.rowHeight = 52
    $0.verticalMargin = 15
    $0.cardRadius = 26
    $0.separatorThickness = 1
    $0.isSeparatorInset = true
    $0.otherRowHeights[.medium] = 51
    // Unconfirmed. The heights are the body text's line and 30, where that is more than on iOS 18.
    $0.otherRowHeights[.extraSmall] = 49
    $0.otherRowHeights[.small] = 50
    $0.otherRowHeights[.extraLarge] = 54
    $0.otherRowHeights[.extraExtraLarge] = 56
    $0.otherRowHeights[.extraExtraExtraLarge] = 59
    $0.cardMargin = SystemLook.SideMargin(narrow: 16, wide: 20, wideFrom: 414)
    $0.sidebarCellRadius = 26
  }
}

extension SystemLook.ListContent {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.groupedHeader.style = .headline
    $0.groupedHeader.font = SystemLook.Font(size: 17, weight: .semibold)
    $0.groupedHeader.isUppercase = false
    // Unconfirmed.
    $0.groupedHeader.top = 10
    $0.groupedHeader.bottom = 7.5
  }
}

extension SystemLook.HostedList {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.sideMargin = SystemLook.SideMargin(narrow: 16, wide: 20, wideFrom: 414)
    $0.headerPadding = (top: 10, bottom: 10)
    $0.footerPadding = (top: 8, bottom: 6)
    // Unconfirmed.
    $0.rowPadding = 15
  }
}

extension SystemLook.Table {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.listContentSeparatorRoom = 1
  }
}
