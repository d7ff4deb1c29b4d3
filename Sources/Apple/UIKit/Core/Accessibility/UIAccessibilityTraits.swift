public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) {
    self.rawValue = rawValue
  }

  public static let none: UIAccessibilityTraits = []
  public static let button: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 0)
  public static let link: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 1)
  public static let image: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 2)
  public static let selected: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 3)
  public static let playsSound: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 4)
  public static let keyboardKey: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 5)
  public static let staticText: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 6)
  public static let summaryElement: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 7)
  public static let notEnabled: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 8)
  public static let updatesFrequently: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 9)
  public static let searchField: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 10)
  public static let startsMediaSession: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 11)
  public static let adjustable: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 12)
  public static let allowsDirectInteraction: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 13)
  public static let causesPageTurn: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 14)
  public static let tabBar: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 15)
  public static let header: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 16)
  public static let toggleButton: UIAccessibilityTraits = UIAccessibilityTraits(rawValue: 1 << 17)
}
