import Foundation

/// Apps give numeric attributes in any number type, and often as an option set or a weight.
func attributeNumber(_ value: Any?) -> Double? {
  guard let value else { return nil }
  return switch value {
  case let number as Double: number
  case let number as CGFloat: number.native
  case let number as Int: Double(number)
  case let number as Float: Double(number)
  case let number as UInt: Double(number)
  case let number as UInt32: Double(number)
  case let number as NSNumber: number.doubleValue
  case let style as NSUnderlineStyle: Double(style.rawValue)
  case let weight as UIFont.Weight: weight.rawValue.native
  case let width as UIFont.Width: width.rawValue.native
  default: nil
  }
}

extension CGFloat {
  /// The value as a distance within text: never NaN, and small enough for every sum to stay finite.
  var textLength: Double { isNaN ? 0 : Swift.min(Swift.max(native, -1e6), 1e6) }
}

extension Double {
  /// Rounded up to a pixel, as iOS rounds the size of text.
  func coveringPixels(at scale: CGFloat) -> CGFloat {
    CGFloat(Swift.max(self * scale.native - 0.001, 0).rounded(.up)) / scale
  }

  func nearestPixel(at scale: CGFloat) -> CGFloat {
    CGFloat((self * scale.native + 0.5).rounded(.down)) / scale
  }
}
