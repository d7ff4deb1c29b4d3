import Foundation

extension SystemLook {
  /// A button with no configuration.
  package struct Button: Sendable {
    package var customFont: Font
    /// Of the plate behind a selected system button's title.
    package var selectionRadius: CGFloat
    package var pressedTitleAlpha: CGFloat
    package var dimmedSystemImageAlpha: CGFloat
    package var dimmedImageAlpha: CGFloat
    package var selectionOutset: CGSize
    package var systemFont: Font
    /// Of an info or add button.
    package var glyphSize: CGSize
    /// Of a button with an image and no title.
    package var leastImageHeight: CGFloat
    package var leastTitleWidth: CGFloat
    /// Above and below together.
    package var titlePadding: CGFloat
  }

  package struct ConfiguredButton: Sendable {
    /// Before a pop-up's arrows.
    package var indicatorGap: CGFloat
    /// Mini too.
    package var small: ButtonSize
    package var medium: ButtonSize
    package var large: ButtonSize
    package var titlePadding: CGFloat
    package var highlightedAlpha: CGFloat
    /// Of the tinted style's background.
    package var lightTintAlpha: CGFloat
    package var darkTintAlpha: CGFloat
    package var disabledFill: UIColor
    package var highlightedGrayFill: UIColor
    package var grayFill: UIColor
    /// A corner style's radius, as a share of the shorter side.
    package var smallCornerShare: CGFloat
    package var mediumCornerShare: CGFloat
    package var largeCornerShare: CGFloat
    /// Whether the dynamic corner style gives a capsule, and not the size's radius.
    package var prefersCapsule: Bool = false
  }
}
