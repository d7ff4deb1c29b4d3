import SnapModel

private typealias RGB = SIMD3<Double>

extension BlendMode {
  /// By the formulas of W3C's Compositing and Blending, and Apple's for the two `plus` modes.
  func blend(_ source: UInt32, over backdrop: UInt32) -> UInt32 {
    let (top, bottom) = (source.channels, backdrop.channels)
    if let (topShare, bottomShare) = shares(top: top.w, bottom: bottom.w) {
      return UInt32(channels: top * topShare + bottom * bottomShare)
    }
    if self == .plusDarker { return UInt32(channels: top + bottom - max(top.w + bottom.w - 1, 0)) }
    if source == 0 || backdrop == 0 { return source | backdrop }
    let mixed = mix(RGB(top.x, top.y, top.z) / top.w, RGB(bottom.x, bottom.y, bottom.z) / bottom.w)
    let alone: SIMD4<Double> = top * (1 - bottom.w) + bottom * (1 - top.w)
    return UInt32(channels: alone + SIMD4(mixed, 1) * (top.w * bottom.w))
  }

  /// Porter and Duff's factors; nil for the modes that mix colours.
  private func shares(top: Double, bottom: Double) -> (Double, Double)? {
    switch self {
    case .normal: (1, 1 - top)
    case .clear: (0, 0)
    case .copy: (1, 0)
    case .sourceIn: (bottom, 0)
    case .sourceOut: (1 - bottom, 0)
    case .sourceAtop: (bottom, 1 - top)
    case .destinationOver: (1 - bottom, 1)
    case .destinationIn: (0, top)
    case .destinationOut: (0, 1 - top)
    case .destinationAtop: (1 - bottom, top)
    case .xor: (1 - bottom, 1 - top)
    case .plusLighter: (1, 1)
    default: nil
    }
  }

  private func mix(_ top: RGB, _ bottom: RGB) -> RGB {
    switch self {
    case .hue: top.with(saturation: bottom.saturation).with(luminosity: bottom.luminosity)
    case .saturation: bottom.with(saturation: top.saturation).with(luminosity: bottom.luminosity)
    case .color: top.with(luminosity: bottom.luminosity)
    case .luminosity: bottom.with(luminosity: top.luminosity)
    default: RGB(mix(top.x, bottom.x), mix(top.y, bottom.y), mix(top.z, bottom.z))
    }
  }

  private func mix(_ top: Double, _ bottom: Double) -> Double {
    switch self {
    case .multiply: return top * bottom
    case .screen: return top + bottom - top * bottom
    case .overlay: return Self.hardLight.mix(bottom, top)
    case .hardLight: return top <= 0.5 ? 2 * top * bottom : Self.screen.mix(2 * top - 1, bottom)
    case .darken: return min(top, bottom)
    case .lighten: return max(top, bottom)
    case .colorDodge: return bottom == 0 ? 0 : min(1, bottom / (1 - top))
    case .colorBurn: return bottom == 1 ? 1 : 1 - min(1, (1 - bottom) / top)
    case .difference: return abs(top - bottom)
    case .exclusion: return top + bottom - 2 * top * bottom
    case .softLight:
      let cubic: Double = (16 * bottom - 12) * bottom + 4
      let lightened: Double = bottom <= 0.25 ? cubic * bottom : bottom.squareRoot()
      let room: Double = top <= 0.5 ? bottom * (1 - bottom) : lightened - bottom
      return bottom + (2 * top - 1) * room
    default: return top
    }
  }
}

extension RGB {
  fileprivate var luminosity: Double { 0.3 * x + 0.59 * y + 0.11 * z }
  fileprivate var saturation: Double { self.max() - self.min() }

  fileprivate func with(saturation wanted: Double) -> RGB {
    saturation > 0 ? (self - self.min()) * (wanted / saturation) : .zero
  }

  fileprivate func with(luminosity wanted: Double) -> RGB {
    let spread: RGB = self - luminosity
    var factor = 1.0
    if wanted + spread.min() < 0 { factor = wanted / -spread.min() }
    if wanted + spread.max() > 1 { factor = Swift.min(factor, (1 - wanted) / spread.max()) }
    return spread * factor + wanted
  }
}
