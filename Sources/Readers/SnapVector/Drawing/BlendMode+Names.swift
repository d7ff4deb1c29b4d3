import SnapModel

extension BlendMode {
  /// From PDF's `ColorDodge` or CSS's `color-dodge`.
  init?(name: String) {
    let wanted = name.lowercased().filter { $0 != "-" }
    guard let index = Self.names.firstIndex(of: wanted == "compatible" ? "normal" : wanted) else { return nil }
    self = Self.allCases[index]
  }

  private static let names: [String] = [
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "colordodge", "colorburn", "softlight", "hardlight",
    "difference", "exclusion", "hue", "saturation", "color", "luminosity",
  ]
}
