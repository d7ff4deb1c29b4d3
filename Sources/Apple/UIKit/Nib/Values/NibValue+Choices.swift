import Foundation
import SnapInterfaceBuilder
import SnapModel

/// Interface Builder's names for the options that several classes share.
extension NibValue {
  func contentMode() throws -> UIView.ContentMode {
    try choice([
      "scaleToFill": .scaleToFill, "left": .left, "center": .center, "scaleAspectFit": .scaleAspectFit,
      "scaleAspectFill": .scaleAspectFill, "redraw": .redraw, "top": .top, "bottom": .bottom, "right": .right,
      "topLeft": .topLeft, "TopLeft": .topLeft, "topRight": .topRight, "bottomLeft": .bottomLeft,
      "bottomRight": .bottomRight,
    ])
  }

  func textAlignment() throws -> NSTextAlignment {
    try choice(["natural": .natural, "center": .center, "left": .left, "right": .right, "justified": .justified])
  }

  /// Views and paragraph styles spell these differently.
  func lineBreakMode() throws -> NSLineBreakMode {
    try choice([
      "tailTruncation": .byTruncatingTail, "middleTruncation": .byTruncatingMiddle, "headTruncation": .byTruncatingHead,
      "wordWrap": .byWordWrapping, "characterWrap": .byCharWrapping, "clip": .byClipping,
      "truncatingTail": .byTruncatingTail, "truncatingMiddle": .byTruncatingMiddle, "truncatingHead": .byTruncatingHead,
      "wordWrapping": .byWordWrapping, "charWrapping": .byCharWrapping, "clipping": .byClipping,
    ])
  }

  func fontWeight() throws -> UIFont.Weight {
    try choice([
      "regular": .regular, "medium": .medium, "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
      "light": .light, "thin": .thin, "ultraLight": .ultraLight,
    ])
  }

  func textStyle() throws -> UIFont.TextStyle {
    try choice([
      "UICTFontTextStyleBody": .body, "UICTFontTextStyleHeadline": .headline, "UICTFontTextStyleSubhead": .subheadline,
      "UICTFontTextStyleCallout": .callout, "UICTFontTextStyleFootnote": .footnote,
      "UICTFontTextStyleCaption1": .caption1, "UICTFontTextStyleCaption2": .caption2,
      "UICTFontTextStyleTitle0": .largeTitle, "UICTFontTextStyleTitle1": .title1, "UICTFontTextStyleTitle2": .title2,
      "UICTFontTextStyleTitle3": .title3,
    ])
  }

  func symbolScale() throws -> UIImage.SymbolScale {
    try choice(["default": .default, "small": .small, "medium": .medium, "large": .large])
  }

  func barStyle() throws -> UIBarStyle {
    try choice(["default": .default, "black": .black, "blackOpaque": .black, "blackTranslucent": .black])
  }

  func presentationStyle() throws -> UIModalPresentationStyle {
    try choice([
      "automatic": .automatic, "fullScreen": .fullScreen, "pageSheet": .pageSheet, "formSheet": .formSheet,
      "currentContext": .currentContext, "overFullScreen": .overFullScreen, "overCurrentContext": .overCurrentContext,
      "popover": .popover, "custom": .custom,
    ])
  }

  func blurEffect() throws -> UIBlurEffect {
    let style: UIBlurEffect.Style = try sibling(name, attribute: element()["style"] ?? "extraLight").choice([
      "extraLight": .extraLight, "light": .light, "dark": .dark, "regular": .regular, "prominent": .prominent,
      "systemUltraThinMaterial": .systemUltraThinMaterial, "systemThinMaterial": .systemThinMaterial,
      "systemMaterial": .systemMaterial, "systemThickMaterial": .systemThickMaterial,
      "systemChromeMaterial": .systemChromeMaterial, "systemUltraThinMaterialLight": .systemUltraThinMaterialLight,
      "systemThinMaterialLight": .systemThinMaterialLight, "systemMaterialLight": .systemMaterialLight,
      "systemThickMaterialLight": .systemThickMaterialLight, "systemChromeMaterialLight": .systemChromeMaterialLight,
      "systemUltraThinMaterialDark": .systemUltraThinMaterialDark, "systemThinMaterialDark": .systemThinMaterialDark,
      "systemMaterialDark": .systemMaterialDark, "systemThickMaterialDark": .systemThickMaterialDark,
      "systemChromeMaterialDark": .systemChromeMaterialDark,
    ])
    return UIBlurEffect(style: style)
  }
}
