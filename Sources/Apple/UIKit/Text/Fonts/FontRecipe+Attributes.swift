import Foundation
import SnapText

extension FontRecipe {
  var symbolicTraits: UIFontDescriptor.SymbolicTraits {
    get {
      let font = font
      var traits: UIFontDescriptor.SymbolicTraits = font.weight.isBold ? .traitBold : []
      if font.isItalic { traits.insert(.traitItalic) }
      if font.design == .monospaced { traits.insert(.traitMonoSpace) }
      if extraLeading != 0 { traits.insert(extraLeading < 0 ? .traitTightLeading : .traitLooseLeading) }
      return traits
    }
    set {
      if newValue.contains(.traitBold) != font.weight.isBold {
        let bold = spec.name == nil ? textStyle.map { TypeRamp($0).emphasizedWeight } ?? .semibold : .bold
        spec.weight = newValue.contains(.traitBold) ? bold : .regular
      }
      spec.isItalic = newValue.contains(.traitItalic)
      if newValue.contains(.traitMonoSpace) { spec.design = .monospaced }
      if newValue.contains(.traitCondensed) { spec.unavailableTrait = UIFont.Width.condensed.unavailableTrait }
      if newValue.contains(.traitExpanded) { spec.unavailableTrait = UIFont.Width.expanded.unavailableTrait }
      guard let textStyle else { return }
      let extra: Double = newValue.contains(.traitTightLeading) ? -2 : newValue.contains(.traitLooseLeading) ? 2 : 0
      spec.leading = spec.leading.map { $0 - extraLeading + extra }
      scaling = .style(textStyle, extraLeading: extra)
    }
  }

  private var extraLeading: Double {
    if case .style(_, let extra) = scaling { extra } else { 0 }
  }

  func adding(_ attributes: [UIFontDescriptor.AttributeName: Any]) -> FontRecipe {
    var recipe = self
    let style = attributes[.textStyle]
    if let style = style as? UIFont.TextStyle ?? (style as? String).map(UIFont.TextStyle.init) {
      recipe = .preferred(style, for: nil)
    }
    if let size = attributeNumber(attributes[.size]) { recipe = recipe.resized(to: size) }
    if let family = attributes[.family] as? String { recipe.spec.name = Self.name(unlessSystem: family) }
    if let name = attributes[.name] as? String {
      (recipe.spec.name, recipe.spec.weight, recipe.spec.isItalic) = (name, nil, nil)
    }
    if let face = (attributes[.face] as? String).map(FontName.init) {
      (recipe.spec.weight, recipe.spec.isItalic) = (face.weight, face.isItalic)
    }
    if let traits = attributes[.traits] as? [UIFontDescriptor.TraitKey: Any] { recipe.add(traits) }
    for setting in attributes[.featureSettings] as? [[UIFontDescriptor.FeatureKey: Any]] ?? [] { recipe.add(setting) }
    for key in [UIFontDescriptor.AttributeName.matrix, .cascadeList, .fixedAdvance] where attributes[key] != nil {
      recipe.spec.unavailableTrait = key.rawValue
    }
    return recipe
  }

  private static func name(unlessSystem family: String) -> String? {
    FontName(family).isSystem ? nil : family
  }

  private mutating func add(_ traits: [UIFontDescriptor.TraitKey: Any]) {
    let bits = attributeNumber(traits[.symbolic]).flatMap { UInt32(exactly: $0) }
    if let symbolic = traits[.symbolic] as? UIFontDescriptor.SymbolicTraits ?? bits.map({ .init(rawValue: $0) }) {
      symbolicTraits = symbolic
    }
    if let weight = attributeNumber(traits[.weight]) { spec.weight = UIFont.Weight(CGFloat(weight)).nearest }
    if let width = attributeNumber(traits[.width]) {
      spec.unavailableTrait = UIFont.Width(CGFloat(width)).unavailableTrait
    }
    if let slant = attributeNumber(traits[.slant]) { spec.isItalic = slant > 0 }
  }

  private mutating func add(_ feature: [UIFontDescriptor.FeatureKey: Any]) {
    switch (feature[.type] as? Int, feature[.selector] as? Int) {
    case (kNumberSpacingType, kMonospacedNumbersSelector): spec.hasTabularDigits = true
    case (kNumberSpacingType, kProportionalNumbersSelector): spec.hasTabularDigits = false
    case (kLowerCaseType, _), (kUpperCaseType, _): spec.unavailableTrait = "small capitals"
    case (let type, let selector): spec.unavailableTrait = "feature \(type ?? 0):\(selector ?? 0)"
    }
  }
}
