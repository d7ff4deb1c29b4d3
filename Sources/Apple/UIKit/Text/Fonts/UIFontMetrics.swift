import Foundation
import SnapModel

open class UIFontMetrics: NSObject, @unchecked Sendable {
  private let style: UIFont.TextStyle

  open class var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

  public init(forTextStyle textStyle: UIFont.TextStyle) {
    style = textStyle
  }

  open func scaledFont(for font: UIFont, compatibleWith traits: UITraitCollection? = nil) -> UIFont {
    scaledFont(for: font, maximumPointSize: 0, compatibleWith: traits)
  }

  open func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    var recipe = font.recipe
    recipe.scaling = .metrics(style, baseSize: recipe.spec.size, maximum: maximumPointSize.native)
    return UIFont(recipe.adjusted(to: TextSize(traits)))
  }

  open func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
    let scale = RenderSession.current.environment.screen.scale
    return CGFloat((value.native * TypeRamp(style).factor(at: TextSize(traits)) * scale).rounded() / scale)
  }
}

@MainActor @preconcurrency
public protocol UIContentSizeCategoryAdjusting: NSObjectProtocol {
  var adjustsFontForContentSizeCategory: Bool { get set }
}
