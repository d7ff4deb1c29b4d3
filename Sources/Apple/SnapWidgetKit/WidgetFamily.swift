// Widgets' views, drawn at their family's size for previews. No timeline is ever run.
@_exported import SnapSwiftUI

public enum WidgetFamily: Int, Sendable, CustomStringConvertible {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge
  case accessoryCircular = 6
  case accessoryRectangular, accessoryInline

  public var description: String {
    switch self {
    case .systemSmall: "systemSmall"
    case .systemMedium: "systemMedium"
    case .systemLarge: "systemLarge"
    case .systemExtraLarge: "systemExtraLarge"
    case .accessoryCircular: "accessoryCircular"
    case .accessoryRectangular: "accessoryRectangular"
    case .accessoryInline: "accessoryInline"
    }
  }

  var isOnLockScreen: Bool { rawValue >= Self.accessoryCircular.rawValue }
}

/// The sizes of widgets on one screen, from the tables in Apple's Human Interface Guidelines.
struct WidgetSizes {
  private static let phones: [WidgetSizes] = [
    Self(screen: (428, 926), small: 170, medium: (364, 170), large: 382, circle: 76, box: (172, 76), line: 257),
    Self(screen: (414, 896), small: 169, medium: (360, 169), large: 379, circle: 76, box: (160, 72), line: 248),
    Self(screen: (414, 736), small: 159, medium: (348, 157), large: 357, circle: 76, box: (170, 76), line: 248),
    Self(screen: (390, 844), small: 158, medium: (338, 158), large: 354, circle: 72, box: (160, 72), line: 234),
    Self(screen: (375, 812), small: 155, medium: (329, 155), large: 345, circle: 72, box: (157, 72), line: 225),
    Self(screen: (375, 667), small: 148, medium: (321, 148), large: 324, circle: 68, box: (153, 68), line: 225),
    Self(screen: (320, 568), small: 141, medium: (292, 141), large: 311, circle: 68, box: (153, 68), line: 225),
  ]
  private static let pads: [WidgetSizes] = [
    Self(screen: (768, 1024), small: 141, medium: (305.5, 141), large: 305.5, extraLarge: 634.5),
    Self(screen: (744, 1133), small: 141, medium: (305.5, 141), large: 305.5, extraLarge: 634.5),
    Self(screen: (810, 1080), small: 146, medium: (320.5, 146), large: 320.5, extraLarge: 669),
    Self(screen: (834, 1112), small: 150, medium: (327.5, 150), large: 327.5, extraLarge: 682),
    Self(screen: (820, 1180), small: 155, medium: (342, 155), large: 342, extraLarge: 715.5),
    Self(screen: (1024, 1366), small: 170, medium: (378.5, 170), large: 378.5, extraLarge: 795),
  ]

  private let screen: (width: CGFloat, height: CGFloat)
  private let small: CGFloat
  private let medium: (width: CGFloat, height: CGFloat)
  /// A large widget's height. It is as wide as a medium one.
  private let large: CGFloat
  // The tables have no extra large widget for a phone, and no Lock Screen for an iPad.
  private var extraLarge: CGFloat = 634.5
  private var circle: CGFloat = 72
  private var box: (width: CGFloat, height: CGFloat) = (160, 72)
  private var line: CGFloat = 234

  /// A screen that the tables lack takes the sizes of the nearest one.
  static func size(of family: WidgetFamily, onScreen screen: CGSize) -> CGSize {
    let (width, height) = (min(screen.width, screen.height), max(screen.width, screen.height))
    func distance(_ row: WidgetSizes) -> CGFloat { abs(row.screen.width - width) + abs(row.screen.height - height) }
    let nearest = (phones + pads).min { distance($0) < distance($1) }
    return nearest?.size(of: family) ?? .zero
  }

  private func size(of family: WidgetFamily) -> CGSize {
    switch family {
    case .systemSmall: CGSize(width: small, height: small)
    case .systemMedium: CGSize(width: medium.width, height: medium.height)
    case .systemLarge: CGSize(width: medium.width, height: large)
    case .systemExtraLarge: CGSize(width: extraLarge, height: large)
    case .accessoryCircular: CGSize(width: circle, height: circle)
    case .accessoryRectangular: CGSize(width: box.width, height: box.height)
    case .accessoryInline: CGSize(width: line, height: 26)
    }
  }
}
