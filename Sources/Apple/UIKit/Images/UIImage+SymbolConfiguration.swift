import SnapVector

/// The settings of a symbol. Nil leaves one to the view, or to the default.
struct SymbolStyle {
  var pointSize: CGFloat?
  var textStyle: UIFont.TextStyle?
  var weight: UIImage.SymbolWeight?
  var scale: UIImage.SymbolScale?
  var colors: [UIColor]?

  var variant: SymbolVariant {
    SymbolVariant(
      weight: (weight ?? .regular).rawValue, scale: scale == .small ? .small : scale == .large ? .large : .medium)
  }

  func pointSize(for traits: UITraitCollection) -> Double {
    let points = pointSize ?? textStyle.map { UIFont.preferredFont(forTextStyle: $0, compatibleWith: traits).pointSize }
    return points?.native ?? SymbolDrawing.pointSize
  }

  func overridden(by other: SymbolStyle) -> SymbolStyle {
    let sized = other.pointSize == nil && other.textStyle == nil ? self : other
    return SymbolStyle(
      pointSize: sized.pointSize, textStyle: sized.textStyle, weight: other.weight ?? weight,
      scale: other.scale ?? scale, colors: other.colors ?? colors)
  }
}

extension UIImage {
  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  public class Configuration: NSObject, @unchecked Sendable {
    let style: SymbolStyle

    required init(_ style: SymbolStyle) {
      self.style = style
    }

    public func applying(_ other: Configuration?) -> Self { Self(style.overridden(by: other?.style ?? style)) }
  }

  public final class SymbolConfiguration: Configuration, @unchecked Sendable {
    public static var unspecified: SymbolConfiguration { SymbolConfiguration(SymbolStyle()) }

    public convenience init(scale: SymbolScale) { self.init(SymbolStyle(scale: scale == .unspecified ? nil : scale)) }
    public convenience init(weight: SymbolWeight) {
      self.init(SymbolStyle(weight: weight == .unspecified ? nil : weight))
    }
    public convenience init(hierarchicalColor color: UIColor) {
      self.init(paletteColors: [color, color.withAlphaComponent(0.5), color.withAlphaComponent(0.25)])
    }
    public convenience init(paletteColors: [UIColor]) { self.init(SymbolStyle(colors: paletteColors)) }

    public convenience init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified)
    {
      let rest = SymbolConfiguration(weight: weight).applying(SymbolConfiguration(scale: scale))
      self.init(rest.style.overridden(by: SymbolStyle(pointSize: pointSize > 0 ? pointSize : nil)))
    }

    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(SymbolConfiguration(scale: scale).style.overridden(by: SymbolStyle(textStyle: textStyle)))
    }

    public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
      let traits = font.fontDescriptor.object(forKey: .traits) as? [UIFontDescriptor.TraitKey: Any]
      let weight = (traits?[.weight] as? CGFloat).map { UIFont.Weight(rawValue: $0) }
      self.init(pointSize: font.pointSize, weight: weight?.symbolWeight() ?? .unspecified, scale: scale)
    }
  }
}

extension UIFont.Weight {
  public func symbolWeight() -> UIImage.SymbolWeight {
    let heavier: [UIFont.Weight] = [.thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black]
    return UIImage.SymbolWeight(rawValue: 1 + heavier.filter { $0 <= self }.count) ?? .regular
  }
}
