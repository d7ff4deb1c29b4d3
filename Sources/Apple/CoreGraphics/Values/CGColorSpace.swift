public enum CGColorSpaceModel: Int32, Sendable {
  case unknown = -1
  case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern
}

/// Grey or sRGB, the two spaces that pictures are drawn in.
public final class CGColorSpace: Sendable {
  public static let sRGB: String = "kCGColorSpaceSRGB"
  public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"

  public let model: CGColorSpaceModel

  init(model: CGColorSpaceModel) {
    self.model = model
  }

  public convenience init?(name: String) {
    guard name == Self.sRGB || name == Self.extendedSRGB else { return nil }
    self.init(model: .rgb)
  }

  public var numberOfComponents: Int { model == .monochrome ? 1 : 3 }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace(model: .rgb) }

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceGray() -> CGColorSpace { CGColorSpace(model: .monochrome) }
