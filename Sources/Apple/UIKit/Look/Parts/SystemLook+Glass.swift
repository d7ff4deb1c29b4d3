import Foundation
import SnapModel

extension SystemLook {
  /// A blur of what is behind, a wash over that and a bright rim. Nothing is refracted.
  package struct Glass: Sendable {
    package var blurRadius: Double
    /// For a plate, such as a sheet or an alert, whose shorter side is at least `plateSide`.
    package var plateBlurRadius: Double
    package var plateSide: Double
    package var saturation: Double
    package var wash: UIColor
    package var clearWash: UIColor
    package var tintAlpha: Double
    package var rim: UIColor
    package var rimWidth: Double
    package var shadow: Shadow
  }

  /// What keeps a bar with no background legible over content that scrolls under it.
  package struct ScrollEdge: Sendable {
    package var blurRadius: Double
    /// Of the content's background colour, at the screen's edge.
    package var softAlpha: Double
    /// The share of the soft style's depth over which it fades out.
    package var softFade: Double
    /// How far the soft style goes on past the bar.
    package var softOverhang: CGFloat
    package var hardAlpha: Double
  }
}
