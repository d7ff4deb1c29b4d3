import Foundation
import SnapText

open class UIFontDescriptor: NSObject, NSCopying, @unchecked Sendable {
  let recipe: FontRecipe

  init(_ recipe: FontRecipe) {
    self.recipe = recipe
  }

  public convenience override init() {
    self.init(fontAttributes: [:])
  }

  public convenience init(fontAttributes attributes: [AttributeName: Any] = [:]) {
    self.init(FontRecipe(spec: FontSpec(size: 12)).adding(attributes))
  }

  public convenience init(name fontName: String, size: CGFloat) {
    self.init(FontRecipe(spec: FontSpec(name: fontName, size: size.native)))
  }

  open class func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFontDescriptor(.preferred(style, for: traits))
  }

  open var pointSize: CGFloat { CGFloat(recipe.spec.size) }
  open var postscriptName: String { recipe.font.postScriptName }
  open var symbolicTraits: SymbolicTraits { recipe.symbolicTraits }
  open override var hash: Int { recipe.hashValue }

  open var fontAttributes: [AttributeName: Any] {
    let font = recipe.font
    let traits: [TraitKey: Any] = [.weight: UIFont.Weight(font.weight).rawValue, .symbolic: symbolicTraits.rawValue]
    var attributes: [AttributeName: Any] = [.size: pointSize, .traits: traits]
    attributes[.name] = recipe.spec.name
    attributes[.textStyle] = recipe.textStyle?.rawValue
    return attributes
  }

  open func object(forKey attribute: AttributeName) -> Any? {
    switch attribute {
    case .name: postscriptName
    case .family: recipe.font.familyName
    default: fontAttributes[attribute]
    }
  }

  open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
    UIFontDescriptor(recipe.adding(attributes))
  }

  open func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor { addingAttributes([.size: newPointSize]) }
  open func withFamily(_ newFamily: String) -> UIFontDescriptor { addingAttributes([.family: newFamily]) }
  open func withFace(_ newFace: String) -> UIFontDescriptor { addingAttributes([.face: newFace]) }

  open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
    var recipe = recipe
    recipe.symbolicTraits = symbolicTraits
    return UIFontDescriptor(recipe)
  }

  /// Nil unless this is the system font.
  open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    guard recipe.spec.name == nil else { return nil }
    var recipe = recipe
    recipe.spec.design = FontSpec.Design(design)
    return UIFontDescriptor(recipe)
  }

  open func copy(with zone: NSZone? = nil) -> Any { self }
  open override func isEqual(_ object: Any?) -> Bool { (object as? UIFontDescriptor)?.recipe == recipe }
}
