import SnapModel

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

  public static let systemRed: UIColor = following { $0.palette.systemRed }
  public static let systemOrange: UIColor = following { $0.palette.systemOrange }
  public static let systemYellow: UIColor = following { $0.palette.systemYellow }
  public static let systemGreen: UIColor = following { $0.palette.systemGreen }
  public static let systemMint: UIColor = following { $0.palette.systemMint }
  public static let systemTeal: UIColor = following { $0.palette.systemTeal }
  public static let systemCyan: UIColor = following { $0.palette.systemCyan }
  public static let systemBlue: UIColor = following { $0.palette.systemBlue }
  public static let systemIndigo: UIColor = following { $0.palette.systemIndigo }
  public static let systemPurple: UIColor = following { $0.palette.systemPurple }
  public static let systemPink: UIColor = following { $0.palette.systemPink }
  public static let systemBrown: UIColor = following { $0.palette.systemBrown }
  public static let systemGray: UIColor = following { $0.palette.systemGray }
  public static let systemGray2: UIColor = following { $0.palette.systemGray2 }
  public static let systemGray3: UIColor = following { $0.palette.systemGray3 }
  public static let systemGray4: UIColor = following { $0.palette.systemGray4 }
  public static let systemGray5: UIColor = following { $0.palette.systemGray5 }
  public static let systemGray6: UIColor = following { $0.palette.systemGray6 }
  public static let label: UIColor = following { $0.palette.label }
  public static let secondaryLabel: UIColor = following { $0.palette.secondaryLabel }
  public static let tertiaryLabel: UIColor = following { $0.palette.tertiaryLabel }
  public static let quaternaryLabel: UIColor = following { $0.palette.quaternaryLabel }
  public static let placeholderText: UIColor = following { $0.palette.placeholderText }
  public static let link: UIColor = following { $0.palette.link }
  public static let separator: UIColor = following { $0.palette.separator }
  public static let opaqueSeparator: UIColor = following { $0.palette.opaqueSeparator }
  public static let systemFill: UIColor = following { $0.palette.systemFill }
  public static let secondarySystemFill: UIColor = following { $0.palette.secondarySystemFill }
  public static let tertiarySystemFill: UIColor = following { $0.palette.tertiarySystemFill }
  public static let quaternarySystemFill: UIColor = following { $0.palette.quaternarySystemFill }
  public static let systemBackground: UIColor = following { $0.palette.systemBackground }
  public static let secondarySystemBackground: UIColor = following { $0.palette.secondarySystemBackground }
  public static let tertiarySystemBackground: UIColor = following { $0.palette.tertiarySystemBackground }
  public static let systemGroupedBackground: UIColor = following { $0.palette.systemGroupedBackground }
  public static let secondarySystemGroupedBackground: UIColor = following {
    $0.palette.secondarySystemGroupedBackground
  }
  public static let tertiarySystemGroupedBackground: UIColor = following { $0.palette.tertiarySystemGroupedBackground }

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
