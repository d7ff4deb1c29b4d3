import Foundation
import SnapModel

extension SystemLook {
  /// The system colours. `UIColor` has a colour of each name, which follows the look in use.
  package struct Palette: Sendable {
    package var systemRed: UIColor
    package var systemOrange: UIColor
    package var systemYellow: UIColor
    package var systemGreen: UIColor
    package var systemMint: UIColor
    package var systemTeal: UIColor
    package var systemCyan: UIColor
    package var systemBlue: UIColor
    package var systemIndigo: UIColor
    package var systemPurple: UIColor
    package var systemPink: UIColor
    package var systemBrown: UIColor
    package var systemGray: UIColor
    package var systemGray2: UIColor
    package var systemGray3: UIColor
    package var systemGray4: UIColor
    package var systemGray5: UIColor
    package var systemGray6: UIColor
    package var label: UIColor
    package var secondaryLabel: UIColor
    package var tertiaryLabel: UIColor
    package var quaternaryLabel: UIColor
    package var placeholderText: UIColor
    package var link: UIColor
    package var separator: UIColor
    package var opaqueSeparator: UIColor
    package var systemFill: UIColor
    package var secondarySystemFill: UIColor
    package var tertiarySystemFill: UIColor
    package var quaternarySystemFill: UIColor
    package var systemBackground: UIColor
    package var secondarySystemBackground: UIColor
    package var tertiarySystemBackground: UIColor
    package var systemGroupedBackground: UIColor
    package var secondarySystemGroupedBackground: UIColor
    package var tertiarySystemGroupedBackground: UIColor
  }

  /// What blur and vibrancy effects put over their backdrop.
  package struct Materials: Sendable {
    package var blurRadius: Double
    package var saturation: Double
    /// For the styles that are older than materials.
    package var darkWash: Color
    package var lightWash: Color
    package var extraLightWash: Color
    /// For the ultra thin, thin, regular, thick and chrome materials.
    package var lightWashes: [Color]
    package var darkWashes: [Color]
    /// The opacity of vibrant content, in the order of `UIVibrancyEffectStyle`.
    package var vibrancies: [Double]
  }
}
