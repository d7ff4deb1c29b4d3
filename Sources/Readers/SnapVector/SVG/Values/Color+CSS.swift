import SnapModel

extension Color {
  /// From a name, `#hex`, `rgb()`, `hsl()` or `color()` in sRGB or Display P3.
  init?(css given: String) {
    let text = given.lowercased()
    let color =
      text.hasPrefix("#") ? Self.hex(text.dropFirst().prefix { $0 != " " }) : Self.function(text) ?? Self.named(text)
    guard let color else { return nil }
    self = color
  }

  private static func hex(_ text: Substring) -> Color? {
    var digits = text.compactMap(\.hexDigitValue)
    guard digits.count == text.count, [3, 4, 6, 8].contains(digits.count) else { return nil }
    if digits.count <= 4 { digits = digits.flatMap { [$0, $0] } }
    let bytes = stride(from: 0, to: digits.count, by: 2).map { (index: Int) -> Int in
      digits[index] << 4 | digits[index + 1]
    }
    let channels = (bytes + [255]).map { Double($0) / 255 }
    return Color(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  private static func function(_ text: String) -> Color? {
    let prefixes = ["rgb(", "rgba(", "hsl(", "hsla(", "color(srgb ", "color(display-p3 "]
    guard let prefix = prefixes.first(where: text.hasPrefix) else { return nil }
    var scanner = SVGScanner(text.dropFirst(prefix.count))
    var parts: [(value: Double, unit: String)] = []
    while let part = scanner.quantity() {
      parts.append(part)
      _ = scanner.take("/")
    }
    guard scanner.take(")"), (3...4).contains(parts.count) else { return nil }
    func share(_ index: Int, of whole: Double) -> Double {
      (parts[index].value / (parts[index].unit == "%" ? 100 : whole)).limited(to: 0...1)
    }
    let alpha = parts.count == 4 ? share(3, of: 1) : 1
    if prefix.hasPrefix("hsl") {
      let turns = parts[0].value / (parts[0].unit == "turn" ? 1 : parts[0].unit == "rad" ? 2 * .pi : 360)
      return color(turns: turns, saturation: share(1, of: 100), lightness: share(2, of: 100)).withAlpha(alpha)
    }
    let whole: Double = prefix.hasPrefix("rgb") ? 255 : 1
    let (red, green, blue) = (share(0, of: whole), share(1, of: whole), share(2, of: whole))
    return prefix.hasSuffix("p3 ")
      ? Color(displayP3Red: red, green: green, blue: blue, alpha: alpha)
      : Color(red: red, green: green, blue: blue, alpha: alpha)
  }

  private static func color(turns: Double, saturation: Double, lightness: Double) -> Color {
    let chroma = saturation * (1 - abs(2 * lightness - 1))
    /// Full within a sixth of a turn of the channel's own hue, and gone a third of a turn away.
    func channel(peak: Double) -> Double {
      let distance = abs(turns - peak - (turns - peak).rounded())
      return lightness + chroma * ((2 - 6 * distance).limited(to: 0...1) - 0.5)
    }
    return Color(red: channel(peak: 0), green: channel(peak: 1 / 3), blue: channel(peak: 2 / 3))
  }

  private static func named(_ name: String) -> Color? {
    name == "transparent" ? .clear : CSSColorNames.values[name].map { Color(hex: $0) }
  }
}
