/// A BCP 47 tag, from any of the spellings that `.lproj` folders and users give it.
struct LanguageTag: CustomStringConvertible {
  /// The folder of storyboards, whose text is in the development language.
  static let base: String = "Base"

  private static let aliases: [String: String] = [
    "english": "en", "french": "fr", "german": "de", "italian": "it", "japanese": "ja", "spanish": "es", "dutch": "nl",
    "iw": "he", "in": "id", "no": "nb", "tl": "fil", "base": base,
  ]

  let language: String
  private let script: String?
  private let region: String?

  init(_ text: String) {
    let subtags = text.lowercased().split { $0 == "-" || $0 == "_" }.prefix { $0.count > 1 }.map(String.init)
    language = subtags.first.map { Self.aliases[$0] ?? $0 } ?? ""
    script = subtags.dropFirst().first { $0.count == 4 }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
    region = subtags.dropFirst().first { $0.count < 4 }?.uppercased()
  }

  var description: String {
    [language, script, region].compactMap { $0 }.joined(separator: "-")
  }

  /// The languages among `available` that a reader of this one is shown, best first: the same region, the region's
  /// parent, the plain language, then other regions.
  func matches(among available: [String], otherRegions: Bool = true) -> [String] {
    let related = available.map(LanguageTag.init).filter { $0.language == language && $0.likelyScript == likelyScript }
    let regions = [region, parentRegion, nil]
    let ranked = related.map { (regions.firstIndex(of: $0.region) ?? regions.count, $0.description) }
    return ranked.filter { otherRegions || $0.0 < regions.count }.sorted { $0 < $1 }.map(\.1)
  }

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
