import SnapLocale

/// A locale as translations are matched by it, from any of the spellings that `.lproj` folders and users give it.
struct LanguageTag: CustomStringConvertible {
  /// The folder of storyboards, whose text is in the development language.
  static let base: String = "Base"

  private static let aliases: [String: String] = [
    "english": "en", "french": "fr", "german": "de", "italian": "it", "japanese": "ja", "spanish": "es", "dutch": "nl",
    "iw": "he", "in": "id", "no": "nb", "tl": "fil", "base": base,
  ]

  private var tag: LocaleTag

  var language: String { tag.language }
  private var script: String? { tag.script }
  private var region: String? { tag.region }
  var description: String { tag.description }

  init(_ text: String) {
    tag = LocaleTag(text)
    tag.language = Self.aliases[tag.language] ?? tag.language
  }

  /// The languages among `available` that a reader of this one is shown, best first: the same region, the region's
  /// parent, the plain language, then other regions.
  func matches(among available: [String], otherRegions: Bool = true) -> [String] {
    let related = available.map(LanguageTag.init).filter { $0.language == language && $0.likelyScript == likelyScript }
    let regions = [region, parentRegion, nil]
    let ranked = related.map { (regions.firstIndex(of: $0.region) ?? regions.count, $0.description) }
    return ranked.filter { otherRegions || $0.0 < regions.count }.sorted { $0 < $1 }.map(\.1)
  }

  /// Not ICU's, by which `zh-US` and `sr-ME` would lose the translations that their references show.
  private var likelyScript: String? {
    switch language {
    case "zh": script ?? (["TW", "HK", "MO"].contains(region) ? "Hant" : "Hans")
    case "sr": script ?? "Cyrl"
    default: script
    }
  }

  /// After CLDR's parent locales, as Apple's Technical Note 2418 applies them.
  private var parentRegion: String? {
    guard let region else { return ["pt": "BR", "en": "US"][language] }
    switch language {
    case "en": return ["US", "CA", "PH", "PR"].contains(region) ? nil : "GB"
    case "es": return ["ES", "GQ", "PH"].contains(region) ? nil : "419"
    case "pt": return region == "BR" ? nil : "PT"
    case "zh": return region == "MO" ? "HK" : nil
    default: return nil
    }
  }
}
