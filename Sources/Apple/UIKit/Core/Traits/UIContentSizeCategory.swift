import SnapModel

public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
  public let rawValue: String
  /// Nil for `unspecified`.
  package let textSize: TextSize?

  public init(rawValue: String) {
    self.rawValue = rawValue
    textSize = Self.all.first { $0.rawValue == rawValue }?.textSize
  }

  package init(_ textSize: TextSize) {
    self = Self.all.first { $0.textSize == textSize } ?? .large
  }

  private init(_ textSize: TextSize?, _ suffix: String) {
    rawValue = "UICTContentSizeCategory" + suffix
    self.textSize = textSize
  }

  public static let unspecified: Self = Self(nil, "Unspecified")
  public static let extraSmall: Self = Self(.extraSmall, "XS")
  public static let small: Self = Self(.small, "S")
  public static let medium: Self = Self(.medium, "M")
  public static let large: Self = Self(.large, "L")
  public static let extraLarge: Self = Self(.extraLarge, "XL")
  public static let extraExtraLarge: Self = Self(.extraExtraLarge, "XXL")
  public static let extraExtraExtraLarge: Self = Self(.extraExtraExtraLarge, "XXXL")
  public static let accessibilityMedium: Self = Self(.accessibilityMedium, "AccessibilityM")
  public static let accessibilityLarge: Self = Self(.accessibilityLarge, "AccessibilityL")
  public static let accessibilityExtraLarge: Self = Self(.accessibilityExtraLarge, "AccessibilityXL")
  public static let accessibilityExtraExtraLarge: Self = Self(.accessibilityExtraExtraLarge, "AccessibilityXXL")
  public static let accessibilityExtraExtraExtraLarge: Self = Self(
    .accessibilityExtraExtraExtraLarge, "AccessibilityXXXL")

  private static let all: [Self] = [
    .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge, .accessibilityMedium,
    .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge, .accessibilityExtraExtraExtraLarge,
  ]

  public static let didChangeNotification: Notification.Name = Notification.Name(
    "UIContentSizeCategoryDidChangeNotification")
  public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"

  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  public static func < (left: Self, right: Self) -> Bool {
    (all.firstIndex(of: left) ?? -1) < (all.firstIndex(of: right) ?? -1)
  }
}
