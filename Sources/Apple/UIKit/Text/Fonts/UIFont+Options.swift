import Foundation
import SnapText

extension UIFont {
  public struct TextStyle: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let extraLargeTitle: Self = Self(rawValue: "UICTFontTextStyleExtraLargeTitle")
    public static let extraLargeTitle2: Self = Self(rawValue: "UICTFontTextStyleExtraLargeTitle2")
    public static let largeTitle: Self = Self(rawValue: "UICTFontTextStyleTitle0")
    public static let title1: Self = Self(rawValue: "UICTFontTextStyleTitle1")
    public static let title2: Self = Self(rawValue: "UICTFontTextStyleTitle2")
    public static let title3: Self = Self(rawValue: "UICTFontTextStyleTitle3")
    public static let headline: Self = Self(rawValue: "UICTFontTextStyleHeadline")
    public static let subheadline: Self = Self(rawValue: "UICTFontTextStyleSubhead")
    public static let body: Self = Self(rawValue: "UICTFontTextStyleBody")
    public static let callout: Self = Self(rawValue: "UICTFontTextStyleCallout")
    public static let footnote: Self = Self(rawValue: "UICTFontTextStyleFootnote")
    public static let caption1: Self = Self(rawValue: "UICTFontTextStyleCaption1")
    public static let caption2: Self = Self(rawValue: "UICTFontTextStyleCaption2")
  }

  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    public init(_ rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    public static let ultraLight: Self = Self(-0.8)
    public static let thin: Self = Self(-0.6)
    public static let light: Self = Self(-0.4)
    public static let regular: Self = Self(0)
    public static let medium: Self = Self(0.23)
    public static let semibold: Self = Self(0.3)
    public static let bold: Self = Self(0.4)
    public static let heavy: Self = Self(0.56)
    public static let black: Self = Self(0.62)

    public static func < (first: Self, second: Self) -> Bool { first.rawValue < second.rawValue }
  }

  public struct Width: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    public init(_ rawValue: CGFloat) {
      self.rawValue = rawValue
    }

    public static let compressed: Self = Self(-0.3)
    public static let condensed: Self = Self(-0.2)
    public static let standard: Self = Self(0)
    public static let expanded: Self = Self(0.2)

    public static func < (first: Self, second: Self) -> Bool { first.rawValue < second.rawValue }
  }
}

extension UIFont.Weight {
  private static let named: [Self] = [.ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]

  init(_ weight: FontWeight) {
    self = Self.named[weight.rawValue - 1]
  }

  var nearest: FontWeight {
    FontWeight.allCases.min { abs(Self($0).rawValue - rawValue) < abs(Self($1).rawValue - rawValue) } ?? .regular
  }
}

extension UIFont.Width {
  /// Only the standard width has a face.
  var unavailableTrait: String? { self == .standard ? nil : self < .standard ? "condensed" : "expanded" }
}
