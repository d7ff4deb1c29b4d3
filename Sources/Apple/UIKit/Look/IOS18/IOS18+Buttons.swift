import Foundation

extension SystemLook.Button {
  package static let ios18: Self = Self(
    customFont: SystemLook.Font(size: 18),
    selectionRadius: 3,
    pressedTitleAlpha: 0.2,
    dimmedSystemImageAlpha: 0.3,
    dimmedImageAlpha: 0.5,
    selectionOutset: CGSize(width: 5, height: 4),
    systemFont: SystemLook.Font(size: 15),
    // The sizes follow frames that Xcode saved.
    glyphSize: CGSize(width: 25, height: 24),
    leastImageHeight: 22,
    leastTitleWidth: 30,
    titlePadding: 12
  )
}

extension SystemLook.ConfiguredButton {
  package static let ios18: Self = Self(
    indicatorGap: 6,
    small: SystemLook.ButtonSize(
      padding: CGSize(width: 10, height: 5), radius: 14, titleStyle: .subheadline, subtitleStyle: .caption1,
      symbolScale: .medium),
    medium: SystemLook.ButtonSize(
      padding: CGSize(width: 12, height: 7), radius: 5.95, titleStyle: .body, subtitleStyle: .footnote,
      symbolScale: .large),
    large: SystemLook.ButtonSize(
      padding: CGSize(width: 20, height: 15), radius: 8.75, titleStyle: .body, subtitleStyle: .footnote,
      symbolScale: .large),
    titlePadding: 1,
    highlightedAlpha: 0.75,
    lightTintAlpha: 0.18,
    darkTintAlpha: 0.25,
    disabledFill: .tertiarySystemFill,
    highlightedGrayFill: .tertiarySystemFill,
    grayFill: .secondarySystemFill,
    smallCornerShare: 0.125,
    mediumCornerShare: 0.175,
    largeCornerShare: 0.25
  )
}
