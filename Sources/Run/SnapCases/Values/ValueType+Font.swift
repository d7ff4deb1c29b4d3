import UIKit

extension ValueType where Value == UIFont {
  static let font: Self = ValueType<FontRequest>.object(
    "font",
    [
      .key("style", .textStyle) { $0.style = $1 },
      .key("size", .pointSize) { $0.size = $1 },
      .key("name", .string) { $0.name = $1 },
      .key("weight", .weight) { $0.weight = $1 },
      .key("design", .design) { $0.design = $1 },
      .key("italic", .bool) { $0.isItalic = $1 },
      .key("monospacedDigits", .bool) { $0.hasMonospacedDigits = $1 },
      .key("maximumSize", .pointSize) { $0.maximumSize = $1 },
    ], make: { FontRequest() }
  ).map { $0.font }.named("font")
}

@MainActor private struct FontRequest {
  var style: UIFont.TextStyle?
  var size: CGFloat?
  var name: String?
  var weight: UIFont.Weight?
  var design: UIFontDescriptor.SystemDesign?
  var isItalic: Bool = false
  var hasMonospacedDigits: Bool = false
  var maximumSize: CGFloat?

  /// The size of a label's default font.
  private static let defaultSize: CGFloat = 17

  var font: UIFont {
    var font = base
    if let design, let descriptor = font.fontDescriptor.withDesign(design) {
      font = UIFont(descriptor: descriptor, size: 0)
    }
    let traits = font.fontDescriptor.symbolicTraits
    if isItalic, let descriptor = font.fontDescriptor.withSymbolicTraits(traits.union(.traitItalic)) {
      font = UIFont(descriptor: descriptor, size: 0)
    }
    if let style, size != nil { font = UIFontMetrics(forTextStyle: style).scaledFont(for: font) }
    if let maximumSize, font.pointSize > maximumSize { font = font.withSize(maximumSize) }
    return font
  }

  private var base: UIFont {
    let styled = size == nil ? style.map { UIFont.preferredFont(forTextStyle: $0) } : nil
    let size = size ?? styled?.pointSize ?? Self.defaultSize
    if let name, let named = UIFont(name: name, size: size) { return weighted(named) }
    if hasMonospacedDigits {
      return .monospacedDigitSystemFont(ofSize: size, weight: weight ?? (style == .headline ? .semibold : .regular))
    }
    return styled.map(weighted) ?? .systemFont(ofSize: size, weight: weight ?? .regular)
  }

  private func weighted(_ font: UIFont) -> UIFont {
    guard let weight else { return font }
    let traits: [UIFontDescriptor.TraitKey: Any] = [.weight: weight.rawValue]
    return UIFont(descriptor: font.fontDescriptor.addingAttributes([.traits: traits]), size: 0)
  }
}

extension ValueType where Value == UIFont.TextStyle {
  static let textStyle: Self = choice(
    "text style",
    [
      "largeTitle": .largeTitle, "title1": .title1, "title2": .title2, "title3": .title3, "headline": .headline,
      "subheadline": .subheadline, "body": .body, "callout": .callout, "footnote": .footnote, "caption1": .caption1,
      "caption2": .caption2,
    ])
}

extension ValueType where Value == UIFont.Weight {
  fileprivate static let weight: Self = choice(
    "weight",
    [
      "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
      "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ])
}

extension ValueType where Value == UIFontDescriptor.SystemDesign {
  fileprivate static let design: Self = choice(
    "design", ["default": .default, "rounded": .rounded, "serif": .serif, "monospaced": .monospaced])
}
