import SnapText

extension UIFontDescriptor {
  public struct SymbolicTraits: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static let traitItalic: Self = Self(rawValue: 1 << 0)
    public static let traitBold: Self = Self(rawValue: 1 << 1)
    public static let traitExpanded: Self = Self(rawValue: 1 << 5)
    public static let traitCondensed: Self = Self(rawValue: 1 << 6)
    public static let traitMonoSpace: Self = Self(rawValue: 1 << 10)
    public static let traitVertical: Self = Self(rawValue: 1 << 11)
    public static let traitUIOptimized: Self = Self(rawValue: 1 << 12)
    public static let traitTightLeading: Self = Self(rawValue: 1 << 15)
    public static let traitLooseLeading: Self = Self(rawValue: 1 << 16)
  }

  public struct AttributeName: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let family: Self = Self(rawValue: "NSFontFamilyAttribute")
    public static let name: Self = Self(rawValue: "NSFontNameAttribute")
    public static let face: Self = Self(rawValue: "NSFontFaceAttribute")
    public static let size: Self = Self(rawValue: "NSFontSizeAttribute")
    public static let visibleName: Self = Self(rawValue: "NSFontVisibleNameAttribute")
    public static let matrix: Self = Self(rawValue: "NSFontMatrixAttribute")
    public static let characterSet: Self = Self(rawValue: "NSCTFontCharacterSetAttribute")
    public static let cascadeList: Self = Self(rawValue: "NSCTFontCascadeListAttribute")
    public static let traits: Self = Self(rawValue: "NSCTFontTraitsAttribute")
    public static let fixedAdvance: Self = Self(rawValue: "NSCTFontFixedAdvanceAttribute")
    public static let featureSettings: Self = Self(rawValue: "NSCTFontFeatureSettingsAttribute")
    public static let textStyle: Self = Self(rawValue: "NSCTFontUIUsageAttribute")
  }

  public struct TraitKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let symbolic: Self = Self(rawValue: "NSCTFontSymbolicTrait")
    public static let weight: Self = Self(rawValue: "NSCTFontWeightTrait")
    public static let width: Self = Self(rawValue: "NSCTFontProportionTrait")
    public static let slant: Self = Self(rawValue: "NSCTFontSlantTrait")
  }

  public struct FeatureKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public init(_ rawValue: String) {
      self.rawValue = rawValue
    }

    public static let type: Self = Self(rawValue: "CTFeatureTypeIdentifier")
    public static let selector: Self = Self(rawValue: "CTFeatureSelectorIdentifier")
    public static let featureIdentifier: Self = Self(rawValue: "CTFeatureTypeIdentifier")
    public static let typeIdentifier: Self = Self(rawValue: "CTFeatureSelectorIdentifier")
  }

  public struct SystemDesign: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let `default`: Self = Self(rawValue: "NSCTFontUIFontDesignDefault")
    public static let rounded: Self = Self(rawValue: "NSCTFontUIFontDesignRounded")
    public static let serif: Self = Self(rawValue: "NSCTFontUIFontDesignSerif")
    public static let monospaced: Self = Self(rawValue: "NSCTFontUIFontDesignMonospaced")
  }
}

extension FontSpec.Design {
  init(_ design: UIFontDescriptor.SystemDesign) {
    switch design {
    case .rounded: self = .rounded
    case .serif: self = .serif
    case .monospaced: self = .monospaced
    default: self = .standard
    }
  }
}

// Core Text's numbers for the font features that apps commonly ask for.
public let kNumberSpacingType: Int = 6
public let kMonospacedNumbersSelector: Int = 0
public let kProportionalNumbersSelector: Int = 1
public let kLowerCaseType: Int = 37
public let kLowerCaseSmallCapsSelector: Int = 1
public let kUpperCaseType: Int = 38
public let kUpperCaseSmallCapsSelector: Int = 1
