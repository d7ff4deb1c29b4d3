import Foundation
import SnapModel

@MainActor @preconcurrency
open class UIVisualEffect: NSObject {}

open class UIBlurEffect: UIVisualEffect {
  public enum Style: Int, Sendable {
    case extraLight, light, dark
    case regular = 4
    case prominent
    case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
    case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight,
      systemChromeMaterialLight
    case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark,
      systemChromeMaterialDark
  }

  let style: Style

  public init(style: Style) {
    self.style = style
  }

  public override convenience init() {
    self.init(style: .regular)
  }

  /// The blur, then the wash of colour over it.
  func items(in shape: Shape, traits: UITraitCollection) -> [DisplayItem] {
    [.backdropBlur(shape, radius: 20, saturation: 1.8), .fill(shape, .color(wash(isDark: isDark(in: traits))))]
  }

  func isDark(in traits: UITraitCollection) -> Bool {
    switch style.rawValue {
    case Style.regular.rawValue...Style.systemChromeMaterial.rawValue: traits.userInterfaceStyle == .dark
    default: style == .dark || style.rawValue >= Style.systemUltraThinMaterialDark.rawValue
    }
  }

  private func wash(isDark: Bool) -> Color {
    let thickness = style.rawValue - Style.systemUltraThinMaterial.rawValue
    if thickness >= 0 { return (isDark ? Self.darkMaterials : Self.lightMaterials)[thickness % 5] }
    if isDark { return Color(white: 0.11, alpha: 0.73) }
    return style == .light || style == .regular ? Color(white: 1, alpha: 0.3) : Color(white: 0.97, alpha: 0.8)
  }

  // Ultra thin, thin, regular, thick and chrome. Each is one flat wash, chosen by eye.
  private static let lightMaterials: [Color] = [
    Color(white: 0.88, alpha: 0.45), Color(white: 0.93, alpha: 0.62), Color(white: 0.95, alpha: 0.8),
    Color(white: 0.98, alpha: 0.92), Color(white: 0.97, alpha: 0.85),
  ]
  private static let darkMaterials: [Color] = [
    Color(white: 0.2, alpha: 0.5), Color(white: 0.18, alpha: 0.68), Color(white: 0.16, alpha: 0.8),
    Color(white: 0.15, alpha: 0.92), Color(white: 0.11, alpha: 0.85),
  ]
}

public enum UIVibrancyEffectStyle: Int, Sendable {
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel, fill, secondaryFill, tertiaryFill, separator
}

open class UIVibrancyEffect: UIVisualEffect {
  private let blur: UIBlurEffect
  private let style: UIVibrancyEffectStyle

  public init(blurEffect: UIBlurEffect, style: UIVibrancyEffectStyle) {
    blur = blurEffect
    self.style = style
  }

  public convenience init(blurEffect: UIBlurEffect) {
    self.init(blurEffect: blurEffect, style: .secondaryLabel)
  }

  /// Vibrant content keeps only its shape, and lightens or darkens the material by this colour.
  func ink(in traits: UITraitCollection) -> Color {
    let strengths: [Double] = [0.95, 0.6, 0.3, 0.18, 0.2, 0.16, 0.12, 0.25]
    return Color(white: blur.isDark(in: traits) ? 1 : 0, alpha: strengths[style.rawValue])
  }
}
