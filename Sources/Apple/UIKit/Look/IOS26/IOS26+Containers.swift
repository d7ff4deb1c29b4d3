import Foundation

extension SystemLook.Alert {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.pills = SystemLook.AlertPills(
      margin: 16, gap: 8, fill: .secondarySystemFill, weight: .medium, messageStyle: .subheadline)
    $0.width = 320
    $0.popoverWidth = 240
    $0.radius = 34
    $0.headerTop = 22
    $0.headerBottom = 14
    $0.textMargin = 30
    $0.textGap = 7
    $0.fieldFont = SystemLook.Font(size: 17)
    $0.fieldHeight = 44
    $0.gapAboveFields = 10
    $0.gapBelowFields = 16
    $0.buttonHeight = 48
  }
}

extension SystemLook.Sheet {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.radius = 38
    $0.floatingRadius = 32
    $0.topGap = 0
    $0.topGapWithHomeButton = 10
    $0.showsPresenter = false
    $0.partialMargin = 8
    $0.formSize = CGSize(width: 580, height: 650)
  }
}

extension SystemLook.Popover {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    // Unconfirmed.
    $0.radius = 34
    $0.arrowClearance = 47
  }
}
