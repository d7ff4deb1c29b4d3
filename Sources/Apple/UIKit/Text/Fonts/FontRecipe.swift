import SnapModel
import SnapText

/// A font, and how it follows Dynamic Type.
struct FontRecipe: Hashable, Sendable {
  enum Scaling: Hashable {
    case fixed
    /// `extraLeading` is for the tight and loose traits.
    case style(UIFont.TextStyle, extraLeading: Double = 0)
    case metrics(UIFont.TextStyle, baseSize: Double, maximum: Double)
  }

  var spec: FontSpec
  var scaling: Scaling = .fixed

  var textStyle: UIFont.TextStyle? {
    if case .style(let style, _) = scaling { style } else { nil }
  }

  var font: Font { RenderSession.current.fonts.font(for: spec) }

  static func preferred(_ style: UIFont.TextStyle, for traits: UITraitCollection?) -> FontRecipe {
    let recipe = FontRecipe(spec: FontSpec(size: 17, weight: TypeRamp(style).weight), scaling: .style(style))
    return recipe.adjusted(to: TextSize(traits))
  }

  func adjusted(to textSize: TextSize) -> FontRecipe {
    var adjusted = self
    switch scaling {
    case .fixed:
      break
    case .style(let style, let extraLeading):
      TypeRamp(style).apply(to: &adjusted.spec, at: textSize)
      adjusted.spec.leading = adjusted.spec.leading.map { $0 + extraLeading }
    case .metrics(let style, let baseSize, let maximum):
      let size = textSize == .large ? baseSize : (baseSize * TypeRamp(style).factor(at: textSize)).rounded()
      adjusted = resized(to: maximum > 0 ? min(size, maximum) : size)
      adjusted.scaling = scaling
    }
    return adjusted
  }

  /// A font given another size no longer follows Dynamic Type. A size that is not positive changes nothing.
  func resized(to size: Double) -> FontRecipe {
    guard size > 0, size != spec.size else { return self }
    var resized = FontRecipe(spec: spec)
    resized.spec.size = size
    resized.spec.leading = spec.leading.map { $0 * resized.spec.size / spec.size }
    return resized
  }
}

extension TextSize {
  /// The snapshot's size, unless the traits name another.
  init(_ traits: UITraitCollection?) {
    self = traits?.preferredContentSizeCategory.textSize ?? RenderSession.current.environment.textSize
  }
}
