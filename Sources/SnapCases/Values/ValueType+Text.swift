import SnapResources
import UIKit

extension ValueType where Value == String {
  /// Text on screen: as typed, or a key in the locale's strings.
  static let text: Self = string.map { PseudoLocale(RenderSession.current.environment.locale)?.transform($0) ?? $0 }
    .named("text")
}
