import SnapModel

// The palette of iOS 15 to 18.
extension UIColor {
  public static let black: UIColor = UIColor(white: 0, alpha: 1)
  public static let darkGray: UIColor = UIColor(white: 1.0 / 3, alpha: 1)
  public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
  public static let lightGray: UIColor = UIColor(white: 2.0 / 3, alpha: 1)
  public static let white: UIColor = UIColor(white: 1, alpha: 1)
  public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
  public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
  public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
  public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
  public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
  public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
  public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
  public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
  public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
  public static let clear: UIColor = UIColor(white: 0, alpha: 0)
  public static let darkText: UIColor = .black
  public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)
  public static let groupTableViewBackground: UIColor = .systemGroupedBackground

  public static let systemRed: UIColor = UIColor(light: Color(hex: 0xFF3B30), dark: Color(hex: 0xFF453A))
  public static let systemOrange: UIColor = UIColor(light: Color(hex: 0xFF9500), dark: Color(hex: 0xFF9F0A))
  public static let systemYellow: UIColor = UIColor(light: Color(hex: 0xFFCC00), dark: Color(hex: 0xFFD60A))
  public static let systemGreen: UIColor = UIColor(light: Color(hex: 0x34C759), dark: Color(hex: 0x30D158))
  public static let systemMint: UIColor = UIColor(light: Color(hex: 0x00C7BE), dark: Color(hex: 0x63E6E2))
  public static let systemTeal: UIColor = UIColor(light: Color(hex: 0x30B0C7), dark: Color(hex: 0x40C8E0))
  public static let systemCyan: UIColor = UIColor(light: Color(hex: 0x32ADE6), dark: Color(hex: 0x64D2FF))
  public static let systemBlue: UIColor = UIColor(light: Color(hex: 0x007AFF), dark: Color(hex: 0x0A84FF))
  public static let systemIndigo: UIColor = UIColor(light: Color(hex: 0x5856D6), dark: Color(hex: 0x5E5CE6))
  public static let systemPurple: UIColor = UIColor(light: Color(hex: 0xAF52DE), dark: Color(hex: 0xBF5AF2))
  public static let systemPink: UIColor = UIColor(light: Color(hex: 0xFF2D55), dark: Color(hex: 0xFF375F))
  public static let systemBrown: UIColor = UIColor(light: Color(hex: 0xA2845E), dark: Color(hex: 0xAC8E68))
  public static let systemGray: UIColor = UIColor(light: Color(hex: 0x8E8E93), dark: Color(hex: 0x8E8E93))
  public static let systemGray2: UIColor = UIColor(light: Color(hex: 0xAEAEB2), dark: Color(hex: 0x636366))
  public static let systemGray3: UIColor = UIColor(light: Color(hex: 0xC7C7CC), dark: Color(hex: 0x48484A))
  public static let systemGray4: UIColor = UIColor(light: Color(hex: 0xD1D1D6), dark: Color(hex: 0x3A3A3C))
  public static let systemGray5: UIColor = UIColor(light: Color(hex: 0xE5E5EA), dark: Color(hex: 0x2C2C2E))
  public static let systemGray6: UIColor = UIColor(light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x1C1C1E))
  public static let label: UIColor = UIColor(light: Color(hex: 0x000000), dark: Color(hex: 0xFFFFFF))
  public static let secondaryLabel: UIColor = UIColor(
    light: Color(hex: 0x3C3C43, alpha: 0.6), dark: Color(hex: 0xEBEBF5, alpha: 0.6))
  public static let tertiaryLabel: UIColor = UIColor(
    light: Color(hex: 0x3C3C43, alpha: 0.3), dark: Color(hex: 0xEBEBF5, alpha: 0.3))
  public static let quaternaryLabel: UIColor = UIColor(
    light: Color(hex: 0x3C3C43, alpha: 0.18), dark: Color(hex: 0xEBEBF5, alpha: 0.16))
  public static let placeholderText: UIColor = UIColor(
    light: Color(hex: 0x3C3C43, alpha: 0.3), dark: Color(hex: 0xEBEBF5, alpha: 0.3))
  public static let link: UIColor = UIColor(light: Color(hex: 0x007AFF), dark: Color(hex: 0x0984FF))
  public static let separator: UIColor = UIColor(
    light: Color(hex: 0x3C3C43, alpha: 0.29), dark: Color(hex: 0x545458, alpha: 0.6))
  public static let opaqueSeparator: UIColor = UIColor(light: Color(hex: 0xC6C6C8), dark: Color(hex: 0x38383A))
  public static let systemFill: UIColor = UIColor(
    light: Color(hex: 0x787880, alpha: 0.2), dark: Color(hex: 0x787880, alpha: 0.36))
  public static let secondarySystemFill: UIColor = UIColor(
    light: Color(hex: 0x787880, alpha: 0.16), dark: Color(hex: 0x787880, alpha: 0.32))
  public static let tertiarySystemFill: UIColor = UIColor(
    light: Color(hex: 0x767680, alpha: 0.12), dark: Color(hex: 0x767680, alpha: 0.24))
  public static let quaternarySystemFill: UIColor = UIColor(
    light: Color(hex: 0x747480, alpha: 0.08), dark: Color(hex: 0x767680, alpha: 0.18))
  public static let systemBackground: UIColor = UIColor(
    light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x000000), elevatedDark: Color(hex: 0x1C1C1E))
  public static let secondarySystemBackground: UIColor = UIColor(
    light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x1C1C1E), elevatedDark: Color(hex: 0x2C2C2E))
  public static let tertiarySystemBackground: UIColor = UIColor(
    light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x2C2C2E), elevatedDark: Color(hex: 0x3A3A3C))
  public static let systemGroupedBackground: UIColor = UIColor(
    light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x000000), elevatedDark: Color(hex: 0x1C1C1E))
  public static let secondarySystemGroupedBackground: UIColor = UIColor(
    light: Color(hex: 0xFFFFFF), dark: Color(hex: 0x1C1C1E), elevatedDark: Color(hex: 0x2C2C2E))
  public static let tertiarySystemGroupedBackground: UIColor = UIColor(
    light: Color(hex: 0xF2F2F7), dark: Color(hex: 0x2C2C2E), elevatedDark: Color(hex: 0x3A3A3C))

  /// Every colour above, by its name in Swift.
  package static let builtIn: [String: UIColor] = [
    "black": .black, "darkGray": .darkGray, "gray": .gray, "lightGray": .lightGray, "white": .white, "red": .red,
    "green": .green, "blue": .blue, "cyan": .cyan, "yellow": .yellow, "magenta": .magenta, "orange": .orange,
    "purple": .purple, "brown": .brown, "clear": .clear, "darkText": .darkText, "lightText": .lightText,
    "groupTableViewBackground": .groupTableViewBackground, "tintColor": .tintColor, "systemRed": .systemRed,
    "systemOrange": .systemOrange, "systemYellow": .systemYellow, "systemGreen": .systemGreen,
    "systemMint": .systemMint, "systemTeal": .systemTeal, "systemCyan": .systemCyan, "systemBlue": .systemBlue,
    "systemIndigo": .systemIndigo, "systemPurple": .systemPurple, "systemPink": .systemPink,
    "systemBrown": .systemBrown, "systemGray": .systemGray, "systemGray2": .systemGray2, "systemGray3": .systemGray3,
    "systemGray4": .systemGray4, "systemGray5": .systemGray5, "systemGray6": .systemGray6, "label": .label,
    "secondaryLabel": .secondaryLabel, "tertiaryLabel": .tertiaryLabel, "quaternaryLabel": .quaternaryLabel,
    "placeholderText": .placeholderText, "link": .link, "separator": .separator, "opaqueSeparator": .opaqueSeparator,
    "systemFill": .systemFill, "secondarySystemFill": .secondarySystemFill, "tertiarySystemFill": .tertiarySystemFill,
    "quaternarySystemFill": .quaternarySystemFill, "systemBackground": .systemBackground,
    "secondarySystemBackground": .secondarySystemBackground, "tertiarySystemBackground": .tertiarySystemBackground,
    "systemGroupedBackground": .systemGroupedBackground,
    "secondarySystemGroupedBackground": .secondarySystemGroupedBackground,
    "tertiarySystemGroupedBackground": .tertiarySystemGroupedBackground,
  ]
}
