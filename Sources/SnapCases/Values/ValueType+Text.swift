import SnapModel
import SnapResources
import UIKit

extension ValueType where Value == String {
  /// Text on screen: as typed, or a key in the locale's strings.
  static let text: Self = string.map { PseudoLocale(RenderSession.current.environment.locale)?.transform($0) ?? $0 }
    .named("text")
}

extension ValueType where Value == NSTextAlignment {
  static let textAlignment: Self = choice(
    "text alignment", ["natural": .natural, "left": .left, "center": .center, "right": .right, "justified": .justified])
}

extension ValueType where Value == NSLineBreakMode {
  static let lineBreakMode: Self = choice(
    "line break mode",
    [
      "byWordWrapping": .byWordWrapping, "byCharWrapping": .byCharWrapping, "byClipping": .byClipping,
      "byTruncatingHead": .byTruncatingHead, "byTruncatingMiddle": .byTruncatingMiddle,
      "byTruncatingTail": .byTruncatingTail,
    ])
}
