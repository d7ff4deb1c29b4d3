/// Conversions to sRGB. Colours outside its gamut are clipped channel by channel.
extension Color {
  package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double = 1) {
    let linear = SIMD3(Self.decodeSRGB(red), Self.decodeSRGB(green), Self.decodeSRGB(blue))
    self.init(linear: linear, matrix: Self.fromDisplayP3, alpha: alpha)
  }

  /// From Apple's Generic RGB, which has a gamma of 1.8.
  package init(genericRed red: Double, green: Double, blue: Double, alpha: Double = 1) {
    func decode(_ value: Double) -> Double { value > 0 ? Trigonometry.power(min(value, 1), 1.8) : 0 }
    self.init(linear: SIMD3(decode(red), decode(green), decode(blue)), matrix: Self.fromGenericRGB, alpha: alpha)
  }

  package init(linearRed red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.init(red: Self.encodeSRGB(red), green: Self.encodeSRGB(green), blue: Self.encodeSRGB(blue), alpha: alpha)
  }

  private init(linear: SIMD3<Double>, matrix: [SIMD3<Double>], alpha: Double) {
    func channel(_ row: SIMD3<Double>) -> Double { row.x * linear.x + row.y * linear.y + row.z * linear.z }
    self.init(linearRed: channel(matrix[0]), green: channel(matrix[1]), blue: channel(matrix[2]), alpha: alpha)
  }

  // The rows for linear red, green and blue. Both follow from the spaces' primaries, which all have D65 as white.
  package static let fromDisplayP3: [SIMD3<Double>] = [
    SIMD3(1.22494, -0.22494, 0), SIMD3(-0.04206, 1.04206, 0), SIMD3(-0.01964, -0.07864, 1.09828),
  ]
  private static let fromGenericRGB: [SIMD3<Double>] = [
    SIMD3(1.0252, -0.0265, 0.0013), SIMD3(0.0194, 0.9480, 0.0326), SIMD3(-0.0018, -0.0014, 1.0032),
  ]

  package static func decodeSRGB(_ value: Double) -> Double {
    guard value > 0 else { return 0 }
    return value <= 0.04045 ? value / 12.92 : Trigonometry.power((min(value, 1) + 0.055) / 1.055, 2.4)
  }

  package static func encodeSRGB(_ value: Double) -> Double {
    guard value > 0 else { return 0 }
    guard value < 1 else { return 1 }
    return value <= 0.0031308 ? value * 12.92 : 1.055 * Trigonometry.power(value, 1 / 2.4) - 0.055
  }
}
