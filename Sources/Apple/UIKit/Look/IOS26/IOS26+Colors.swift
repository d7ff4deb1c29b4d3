import Foundation
import SnapModel

extension SystemLook.Palette {
  package static let ios26: Self = SystemLook.changing(Self.ios18) {
    $0.systemBlue = UIColor(light: Color(hex: 0x0088FF), dark: Color(hex: 0x0091FF))
    $0.separator = UIColor(light: Color(hex: 0x3C3C43, alpha: 0.12), dark: Color(hex: 0x545458, alpha: 0.5))
    // Unconfirmed: from Apple's Human Interface Guidelines.
    $0.systemRed = UIColor(light: Color(hex: 0xFF383C), dark: Color(hex: 0xFF4245))
    $0.systemOrange = UIColor(light: Color(hex: 0xFF8D28), dark: Color(hex: 0xFF9230))
    $0.systemYellow = UIColor(light: Color(hex: 0xFFCC00), dark: Color(hex: 0xFFD600))
    $0.systemMint = UIColor(light: Color(hex: 0x00C8B3), dark: Color(hex: 0x00DAC3))
    $0.systemTeal = UIColor(light: Color(hex: 0x00C3D0), dark: Color(hex: 0x00D2E0))
    $0.systemCyan = UIColor(light: Color(hex: 0x00C0E8), dark: Color(hex: 0x3CD3FE))
    $0.systemIndigo = UIColor(light: Color(hex: 0x6155F5), dark: Color(hex: 0x6D7CFF))
    $0.systemPurple = UIColor(light: Color(hex: 0xCB30E0), dark: Color(hex: 0xDB34F2))
    $0.systemBrown = UIColor(light: Color(hex: 0xAC7F5E), dark: Color(hex: 0xB78A66))
  }
}

extension SystemLook.Glass {
  /// Over white a toolbar's glass is 253, and in the dark it turns 39 into 28.
  package static let ios26: Self = {
    let wash = UIColor(light: Color(white: 1, alpha: 0.865), dark: Color(white: 0.1, alpha: 0.745))
    let rim = UIColor(light: Color(white: 1, alpha: 0.8), dark: Color(white: 1, alpha: 0.1))
    let shadow = Shadow(color: Color(white: 0, alpha: 0.075), offset: Size(width: 0, height: 7), radius: 15)
    // Unconfirmed.
    let clearWash = UIColor(light: Color(white: 1, alpha: 0.2), dark: Color(white: 1, alpha: 0.08))
    return Self(
      blurRadius: 2.25, plateBlurRadius: 12, plateSide: 100, saturation: 1.8, wash: wash, clearWash: clearWash,
      tintAlpha: 0.95, rim: rim, rimWidth: 1,
      shadow: shadow)
  }()
}
