import Foundation
import SnapModel

/// Always held as premultiplied 8-bit RGBA, whatever it was made from.
public final class CGImage: Hashable, Sendable {
  package let texture: Texture

  package init(texture: Texture) {
    self.texture = texture
  }

  public var width: Int { texture.width }
  public var height: Int { texture.height }
  public var bitsPerComponent: Int { 8 }
  public var bitsPerPixel: Int { 32 }
  public var bytesPerRow: Int { 4 * width }
  public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
  public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }

  public func copy() -> CGImage? { CGImage(texture: texture) }

  public func cropping(to rect: CGRect) -> CGImage? {
    let whole = Rect(x: 0, y: 0, width: Double(width), height: Double(height))
    let wanted = Rect(rect.integral)
    guard wanted.isFinite, let part = wanted.intersection(whole) else { return nil }
    let (left, top, columns, rows) = (Int(part.x), Int(part.y), Int(part.width), Int(part.height))
    var pixels: [UInt32] = []
    for row in top..<top + rows {
      let start: Int = row * width + left
      pixels += texture.pixels[start..<start + columns]
    }
    return CGImage(texture: Texture(width: columns, height: rows, pixels: pixels))
  }

  public static func == (left: CGImage, right: CGImage) -> Bool { left.texture === right.texture }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(texture)) }
}

public enum CGImageAlphaInfo: UInt32, Sendable {
  case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

public struct CGBitmapInfo: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
  public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
  public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
  public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)
}
