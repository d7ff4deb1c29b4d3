import Foundation
import SnapModel

extension SystemLook.Alert {
  package static let ios18: Self = Self(
    width: 270,
    popoverWidth: 304,
    widestActionSheet: 430,
    actionSheetMargin: 8,
    fieldFont: SystemLook.Font(size: 13),
    radius: 14,
    material: .systemMaterial,
    cancelPlateColor: .pair(.white, UIColor(white: 0.17, alpha: 1)),
    headerTop: 19,
    actionSheetHeaderTop: 14,
    headerBottom: 17,
    actionSheetHeaderBottom: 11,
    textMargin: 16,
    textGap: 4,
    gapAboveFields: 14,
    fieldHeight: 31,
    gapBelowFields: 12,
    buttonHeight: 44,
    actionSheetButtonHeight: 57,
    leastTitleScale: 0.58,
    buttonMargin: 12
  )
}

extension SystemLook.Sheet {
  package static let ios18: Self = Self(
    dimming: .pair(UIColor(white: 0, alpha: 0.2), UIColor(white: 0, alpha: 0.48)),
    grabberSize: CGSize(width: 36, height: 5),
    grabberTop: 5,
    radius: 10,
    mediumDetentShare: 0.56,
    topGap: 10,
    topGapWithHomeButton: 20,
    presenterColor: .pair(UIColor(white: 0.88, alpha: 1), UIColor(white: 0.09, alpha: 1)),
    pageWidth: 704,
    floatingMargin: 20,
    regularWidth: 672,
    presenterInset: 16,
    presenterRise: 10,
    presenterHeight: 40,
    formSize: CGSize(width: 540, height: 620)
  )
}

extension SystemLook.Popover {
  package static let ios18: Self = Self(
    size: CGSize(width: 320, height: 480),
    arrowLength: 13,
    margins: UIEdgeInsets(top: 10, left: 10, bottom: 10, right: 10),
    radius: 13,
    shadow: Shadow(color: Color(white: 0, alpha: 0.25), offset: Size(width: 0, height: 10), radius: 30),
    arrowClearance: 26
  )
}

extension SystemLook.SplitView {
  package static let ios18: Self = Self(
    primaryWidth: 320,
    supplementaryWidth: 320
  )
}
