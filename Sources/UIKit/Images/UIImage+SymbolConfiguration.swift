import SnapModel

extension UIImage {
  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  open class Configuration: NSObject, @unchecked Sendable {}

  public final class SymbolConfiguration: Configuration, @unchecked Sendable {
    public static let unspecified: SymbolConfiguration = SymbolConfiguration(scale: .unspecified)

    private let pointSize: CGFloat?
    private let textStyle: UIFont.TextStyle?
    private let scale: SymbolScale
    let weight: SymbolWeight
    /// The first of a palette's colours, since a stand-in has one layer.
    let color: UIColor?

    private init(
      size: CGFloat? = nil, style: UIFont.TextStyle? = nil, _ weight: SymbolWeight, _ scale: SymbolScale,
      color: UIColor? = nil
    ) {
      (pointSize, textStyle, self.weight, self.scale, self.color) = (size, style, weight, scale, color)
    }

    public convenience init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified)
    {
      self.init(size: pointSize, weight, scale)
    }

    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(style: textStyle, .unspecified, scale)
    }
    public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
      self.init(size: font.pointSize, .unspecified, scale)
    }
    public convenience init(scale: SymbolScale) { self.init(.unspecified, scale) }
    public convenience init(weight: SymbolWeight) { self.init(weight, .unspecified) }
    public convenience init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }
    public convenience init(paletteColors: [UIColor]) {
      self.init(.unspecified, .unspecified, color: paletteColors.first)
    }

    public static func preferringMulticolor() -> SymbolConfiguration { unspecified }
    public static func preferringMonochrome() -> SymbolConfiguration { unspecified }

    public func applying(_ other: Configuration?) -> SymbolConfiguration {
      guard let other = other as? SymbolConfiguration else { return self }
      let sized = other.pointSize != nil || other.textStyle != nil ? other : self
      return SymbolConfiguration(
        size: sized.pointSize, style: sized.textStyle, other.weight == .unspecified ? weight : other.weight,
        other.scale == .unspecified ? scale : other.scale, color: other.color ?? color)
    }

    /// The symbol's size, relative to the medium scale beside 17 point text.
    func magnification(for traits: UITraitCollection) -> Double {
      let points =
        pointSize ?? textStyle.map { UIFont.preferredFont(forTextStyle: $0, compatibleWith: traits).pointSize } ?? 17
      return points.native / 17 * (scale == .small ? 0.783 : scale == .large ? 1.29 : 1)
    }
  }
}
