import Foundation

extension SystemLook {
  package struct PageControl: Sendable {
    /// From one dot's centre to the next.
    package var pitch: CGFloat
    /// Both sides together.
    package var padding: CGFloat
    package var height: CGFloat
    /// Of the prominent background.
    package var plateHeight: CGFloat
    package var plateOutset: CGFloat
    package var plateFill: UIColor
    package var currentDotColor: UIColor
    package var dotColor: UIColor
    /// Of a dot that has more pages beyond it.
    package var endDotSide: CGFloat
    package var dotSide: CGFloat
  }

  package struct ProgressView: Sendable {
    package var initialWidth: CGFloat
    package var radius: CGFloat
    package var trackColor: UIColor
    /// In the bar style.
    package var barHeight: CGFloat
    package var height: CGFloat
  }

  package struct ActivityIndicator: Sendable {
    package var largeSide: CGFloat
    package var mediumSide: CGFloat
    package var color: UIColor
    /// This and the spokes' ends are shares of the radius.
    package var spokeWidth: Double
    package var spokeStart: Double
    package var spokeEnd: Double
    /// Eight, from the top against the clock.
    package var spokeAlphas: [Double]
  }

  package struct RefreshControl: Sendable {
    package var height: CGFloat
    package var titleHeight: CGFloat
    package var spinnerCenterAboveTitle: CGFloat
    package var font: Font
    package var spinnerScale: CGFloat
  }
}
