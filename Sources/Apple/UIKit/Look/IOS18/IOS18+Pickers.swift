import Foundation

extension SystemLook.Wheels {
  package static let ios18: Self = Self(
    size: CGSize(width: 320, height: 216),
    rowHeight: 32,
    font: SystemLook.Font(size: 23),
    bandPadding: 2,
    sideClearance: 18,
    bandFill: .quaternarySystemFill,
    bandRadius: 8,
    drumRadius: 0.42,
    unselectedScale: 0.92,
    edgeAlpha: 0.1,
    facingAlpha: 0.32
  )
}

extension SystemLook.DatePicker {
  package static let ios18: Self = Self(
    countDownWheelWidth: 120,
    dateWheelWidth: 140,
    timeWheelWidth: 50,
    periodWheelWidth: 60,
    monthWheelWidth: 140,
    dayWheelWidth: 60,
    yearWheelWidth: 90,
    pillFont: SystemLook.Font(size: 17),
    pillFill: .tertiarySystemFill,
    pillRadius: 6,
    pillGap: 4,
    compactHeight: 34.5,
    pillPadding: 24,
    pillHeight: 34,
    monthMargin: 16,
    headingTop: 8,
    headingClearance: 100,
    headingHeight: 40,
    headingFont: SystemLook.Font(size: 17, weight: .semibold),
    gridMargin: 8,
    weekdayFont: SystemLook.Font(size: 13, weight: .semibold),
    weekdayTop: 52,
    weekdayHeight: 18,
    timeRowHeight: 44,
    gridTop: 74,
    gridClearance: 80,
    nextArrowStart: 28,
    arrowWidth: 12,
    largestDaySide: 44,
    chosenDayAlpha: 0.12,
    previousArrowStart: 64,
    dayFont: SystemLook.Font(size: 20),
    chosenDayFont: SystemLook.Font(size: 20, weight: .semibold),
    monthSize: CGSize(width: 320, height: 324)
  )
}
