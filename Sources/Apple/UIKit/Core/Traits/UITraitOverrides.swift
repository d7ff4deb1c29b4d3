/// A set of traits, any of which may be unspecified.
public struct UITraitOverrides: Hashable, Sendable {
  public var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
  public var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
  public var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
  public var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
  public var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
  public var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
  public var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
  public var accessibilityContrast: UIAccessibilityContrast = .unspecified
  public var legibilityWeight: UILegibilityWeight = .unspecified
  public var displayScale: CGFloat = 0

  static let none: UITraitOverrides = UITraitOverrides()

  /// These traits, with those that `other` specifies on top.
  func overridden(by other: UITraitOverrides) -> UITraitOverrides {
    var result = self
    func take<Value: Equatable>(_ trait: WritableKeyPath<UITraitOverrides, Value>) {
      if other[keyPath: trait] != Self.none[keyPath: trait] { result[keyPath: trait] = other[keyPath: trait] }
    }
    take(\.userInterfaceStyle)
    take(\.userInterfaceIdiom)
    take(\.userInterfaceLevel)
    take(\.horizontalSizeClass)
    take(\.verticalSizeClass)
    take(\.layoutDirection)
    take(\.preferredContentSizeCategory)
    take(\.accessibilityContrast)
    take(\.legibilityWeight)
    take(\.displayScale)
    return result
  }
}
