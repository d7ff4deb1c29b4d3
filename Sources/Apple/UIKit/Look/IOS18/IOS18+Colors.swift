import Foundation
import SnapModel

// As on iOS 15 to 18.
extension SystemLook.Palette {
  package static let ios18: Self = Self(
    systemRed: UIColor(light: Color(hex: 0xFF3B30), dark: Color(hex: 0xFF453A)),
    systemOrange: UIColor(light: Color(hex: 0xFF9500), dark: Color(hex: 0xFF9F0A)),
    systemYellow: UIColor(light: Color(hex: 0xFFCC00), dark: Color(hex: 0xFFD60A)),
    systemGreen: UIColor(light: Color(hex: 0x34C759), dark: Color(hex: 0x30D158)),
    systemMint: UIColor(light: Color(hex: 0x00C7BE), dark: Color(hex: 0x63E6E2)),
    systemTeal: UIColor(light: Color(hex: 0x30B0C7), dark: Color(hex: 0x40C8E0)),
    systemCyan: UIColor(light: Color(hex: 0x32ADE6), dark: Color(hex: 0x64D2FF)),
    systemBlue: UIColor(light: Color(hex: 0x007AFF), dark: Color(hex: 0x0A84FF)),
    systemIndigo: UIColor(light: Color(hex: 0x5856D6), dark: Color(hex: 0x5E5CE6)),
    systemPurple: UIColor(light: Color(hex: 0xAF52DE), dark: Color(hex: 0xBF5AF2)),
    systemPink: UIColor(light: Color(hex: 0xFF2D55), dark: Color(hex: 0xFF375F)),
    systemBrown: UIColor(light: Color(hex: 0xA2845E), dark: Color(hex: 0xAC8E68)),
    systemGray: UIColor(light: Color(hex: 0x8E8E93), dark: Color(hex: 0x8E8E93)),
    systemGray2: UIColor(light: Color(hex: 0xAEAEB2), dark: Color(hex: 0x636366)),
    systemGray3: UIColor(light: Color(hex: 0xC7C7CC), dark: Color(hex: 0x48484A)),
    systemGray4: UIColor(light: Color(hex: 0xD1D1D6), dark: Color(hex: 0x3A3A3C)),
    systemGray5: UIColor(light: Color(hex: 0xE5E5EA), dark: Color(hex: 0x2C2C2E)),
    systemGray6: UIColor(light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x1C1C1E)),
    label: UIColor(light: Color(hex: 0x000000), dark: Color(hex: 0xFFFFFF)),
    secondaryLabel: UIColor(light: Color(hex: 0x3C3C43, alpha: 0.6), dark: Color(hex: 0xEBEBF5, alpha: 0.6)),
    tertiaryLabel: UIColor(light: Color(hex: 0x3C3C43, alpha: 0.3), dark: Color(hex: 0xEBEBF5, alpha: 0.3)),
    quaternaryLabel: UIColor(light: Color(hex: 0x3C3C43, alpha: 0.18), dark: Color(hex: 0xEBEBF5, alpha: 0.16)),
    placeholderText: UIColor(light: Color(hex: 0x3C3C43, alpha: 0.3), dark: Color(hex: 0xEBEBF5, alpha: 0.3)),
    link: UIColor(light: Color(hex: 0x007AFF), dark: Color(hex: 0x0984FF)),
    separator: UIColor(light: Color(hex: 0x3C3C43, alpha: 0.29), dark: Color(hex: 0x545458, alpha: 0.6)),
    opaqueSeparator: UIColor(light: Color(hex: 0xC6C6C8), dark: Color(hex: 0x38383A)),
    systemFill: UIColor(light: Color(hex: 0x787880, alpha: 0.2), dark: Color(hex: 0x787880, alpha: 0.36)),
    secondarySystemFill: UIColor(light: Color(hex: 0x787880, alpha: 0.16), dark: Color(hex: 0x787880, alpha: 0.32)),
    tertiarySystemFill: UIColor(light: Color(hex: 0x767680, alpha: 0.12), dark: Color(hex: 0x767680, alpha: 0.24)),
    quaternarySystemFill: UIColor(light: Color(hex: 0x747480, alpha: 0.08), dark: Color(hex: 0x767680, alpha: 0.18)),
    systemBackground: UIColor(
      light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x000000), elevatedDark: Color(hex: 0x1C1C1E)),
    secondarySystemBackground: UIColor(
      light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x1C1C1E), elevatedDark: Color(hex: 0x2C2C2E)),
    tertiarySystemBackground: UIColor(
      light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x2C2C2E), elevatedDark: Color(hex: 0x3A3A3C)),
    systemGroupedBackground: UIColor(
      light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x000000), elevatedDark: Color(hex: 0x1C1C1E)),
    secondarySystemGroupedBackground: UIColor(
      light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x1C1C1E), elevatedDark: Color(hex: 0x2C2C2E)),
    tertiarySystemGroupedBackground: UIColor(
      light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x2C2C2E), elevatedDark: Color(hex: 0x3A3A3C))
  )
}

extension SystemLook.Materials {
  package static let ios18: Self = Self(
    blurRadius: 20,
    saturation: 1.8,
    darkWash: Color(white: 0.11, alpha: 0.73),
    lightWash: Color(white: 1, alpha: 0.3),
    extraLightWash: Color(white: 0.97, alpha: 0.8),
    // Each is one flat wash, chosen by eye.
    lightWashes: [
      Color(white: 0.88, alpha: 0.45), Color(white: 0.93, alpha: 0.62), Color(white: 0.95, alpha: 0.8),
      Color(white: 0.98, alpha: 0.92), Color(white: 0.97, alpha: 0.85),
    ],
    darkWashes: [
      Color(white: 0.2, alpha: 0.5), Color(white: 0.18, alpha: 0.68), Color(white: 0.16, alpha: 0.8),
      Color(white: 0.15, alpha: 0.92), Color(white: 0.11, alpha: 0.85),
    ],
    vibrancies: [0.95, 0.6, 0.3, 0.18, 0.2, 0.16, 0.12, 0.25]
  )
}
