import SnapLocale
import SnapModel

/// What chooses among an asset's variants.
package struct AssetTraits: Hashable, Sendable {
  package var scale: Double
  package var idiom: Screen.Idiom
  package var appearance: Appearance
  package var isRightToLeft: Bool
  package var horizontalSizeClass: Screen.SizeClass
  package var verticalSizeClass: Screen.SizeClass
  package var locale: String

  package init(_ environment: Environment) {
    scale = environment.screen.scale
    idiom = environment.screen.idiom
    appearance = environment.appearance
    isRightToLeft = environment.isRightToLeft
    horizontalSizeClass = environment.screen.horizontalSizeClass
    verticalSizeClass = environment.screen.verticalSizeClass
    locale = environment.locale
  }
}

/// When a variant applies. Nil applies always.
struct AssetConditions: Hashable, Sendable {
  var idiom: String?
  var luminosity: String?
  var horizontalSizeClass: String?
  var verticalSizeClass: String?
  var language: String?
  /// For increased contrast or one model of device, which no snapshot asks for.
  var isSpecialized: Bool = false
  var isWideGamut: Bool = false

  /// Higher for a closer fit; nil if the variant is for other traits.
  func fit(_ traits: AssetTraits) -> Int? {
    if isSpecialized { return nil }
    let wantedLanguage = language.flatMap { LanguageTag(traits.locale).matches(among: [$0]).first }
    let weightiestFirst: [(condition: String?, wanted: String?)] = [
      (language, wantedLanguage), (idiom, traits.idiom == .pad ? "ipad" : "iphone"),
      (luminosity, traits.appearance.rawValue), (horizontalSizeClass, traits.horizontalSizeClass.rawValue),
      (verticalSizeClass, traits.verticalSizeClass.rawValue),
    ]
    var score = 0
    for (condition, wanted) in weightiestFirst {
      guard condition == nil || condition == wanted else { return nil }
      score = score * 2 + (condition == nil ? 0 : 1)
    }
    // Snapshots are sRGB, so the variant drawn for that gamut is the truer one.
    return score * 2 + (isWideGamut ? 0 : 1)
  }

  /// The variants that tie for the closest fit.
  static func best<Variant>(_ variants: [Variant], for traits: AssetTraits, by conditions: (Variant) -> Self)
    -> [Variant]
  {
    let fits = variants.map { conditions($0).fit(traits) }
    guard let best = fits.compactMap({ $0 }).max() else { return [] }
    return zip(fits, variants).filter { $0.0 == best }.map(\.1)
  }
}
