import Foundation

extension SystemLook.PageControl {
  package static let ios18: Self = Self(
    pitch: 17.5,
    // Xcode saves 121.3 x 27.3 for three pages at 3x.
    padding: 69,
    height: 26.5,
    plateHeight: 26,
    plateOutset: 9,
    plateFill: .secondarySystemFill,
    currentDotColor: .white,
    dotColor: UIColor(white: 1, alpha: 0.45),
    endDotSide: 4,
    dotSide: 7.5
  )
}

extension SystemLook.ProgressView {
  package static let ios18: Self = Self(
    initialWidth: 150,
    radius: 2,
    trackColor: .systemFill,
    barHeight: 2.5,
    height: 4
  )
}

extension SystemLook.ActivityIndicator {
  package static let ios18: Self = Self(
    largeSide: 37,
    mediumSide: 20,
    color: .secondaryLabel,
    spokeWidth: 0.26,
    spokeStart: 0.47,
    spokeEnd: 0.87,
    spokeAlphas: [1, 0.87, 0.75, 0.63, 0.51, 0.39, 0.32, 0.32]
  )
}

extension SystemLook.RefreshControl {
  package static let ios18: Self = Self(
    height: 60,
    titleHeight: 16,
    spinnerCenterAboveTitle: 23,
    font: SystemLook.Font(size: 12),
    spinnerScale: 0.8
  )
}
