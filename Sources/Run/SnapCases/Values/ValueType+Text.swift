import SnapModel
import SnapResources
import SnapSession
import UIKit

extension ValueType where Value == String {
  /// Text on screen: as typed, or a key in the locale's strings.
  static let text: Self = string.map { PseudoLocale(RenderSession.current.environment.locale)?.transform($0) ?? $0 }
    .or(translation).named("text")

  private static let translation: Self = {
    let key = Argument("key", .string)
    let properties: [Property<TranslationRequest>] = [
      .argument(key),
      .key("table", .string) { $0.table = $1 },
      .key("default", .string) { $0.fallback = $1 },
      .key("arguments", .list(of: .string)) { $0.arguments = $1.map(FormatArgument.text) },
    ]
    return ValueType<TranslationRequest>.object("text", properties) { fields in
      let (makeKey, location) = (try key.require(fields), fields.location)
      return { TranslationRequest(key: try makeKey($0), location: location) }
    }.map {
      RenderSession.current.localized(
        $0.key, table: $0.table, default: $0.fallback, arguments: $0.arguments, at: $0.location)
    }
  }()
}

private struct TranslationRequest {
  var key: String
  var location: SourceLocation
  var table: String?
  var fallback: String?
  var arguments: [FormatArgument] = []
}
