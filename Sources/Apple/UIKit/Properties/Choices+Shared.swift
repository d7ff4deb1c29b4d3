// The enumerations that more than one table or format names.

extension Choices where Value == UIView.ContentMode {
  package static var contentMode: Self {
    Self(
      "content mode",
      [
        "scaleToFill": .scaleToFill, "scaleAspectFit": .scaleAspectFit, "scaleAspectFill": .scaleAspectFill,
        "redraw": .redraw, "center": .center, "top": .top, "bottom": .bottom, "left": .left, "right": .right,
        "topLeft": .topLeft, "topRight": .topRight, "bottomLeft": .bottomLeft, "bottomRight": .bottomRight,
      ], alsoInNibs: ["TopLeft": .topLeft])
  }
}

extension Choices where Value == NSTextAlignment {
  package static var textAlignment: Self {
    Self(
      "text alignment",
      ["natural": .natural, "left": .left, "center": .center, "right": .right, "justified": .justified])
  }
}

extension Choices where Value == NSLineBreakMode {
  package static var lineBreakMode: Self {
    Self(
      "line break mode",
      [
        "byWordWrapping": .byWordWrapping, "byCharWrapping": .byCharWrapping, "byClipping": .byClipping,
        "byTruncatingHead": .byTruncatingHead, "byTruncatingMiddle": .byTruncatingMiddle,
        "byTruncatingTail": .byTruncatingTail,
      ],
      // Views and paragraph styles spell these differently.
      inNibs: [
        "tailTruncation": .byTruncatingTail, "middleTruncation": .byTruncatingMiddle,
        "headTruncation": .byTruncatingHead, "wordWrap": .byWordWrapping, "characterWrap": .byCharWrapping,
        "clip": .byClipping, "truncatingTail": .byTruncatingTail, "truncatingMiddle": .byTruncatingMiddle,
        "truncatingHead": .byTruncatingHead, "wordWrapping": .byWordWrapping, "charWrapping": .byCharWrapping,
        "clipping": .byClipping,
      ])
  }
}

extension Choices where Value == UITextField.ViewMode {
  package static var viewMode: Self {
    Self(
      "view mode", ["never": .never, "whileEditing": .whileEditing, "unlessEditing": .unlessEditing, "always": .always])
  }
}

extension Choices where Value == UIBarStyle {
  package static var barStyle: Self {
    Self(
      "bar style", ["default": .default, "black": .black],
      alsoInNibs: ["blackOpaque": .black, "blackTranslucent": .black])
  }
}

extension Choices where Value == UIButton.ButtonType {
  package static var buttonType: Self {
    Self(
      "button type",
      [
        "system": .system, "custom": .custom, "detailDisclosure": .detailDisclosure, "infoLight": .infoLight,
        "infoDark": .infoDark, "contactAdd": .contactAdd, "close": .close,
      ], alsoInNibs: ["roundedRect": .system])
  }
}

extension Choices where Value == UIButton.Configuration {
  package static var buttonStyle: Self {
    Self(
      "button style",
      [
        "plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled(), "glass": .glass(),
        "prominentGlass": .prominentGlass(), "clearGlass": .clearGlass(), "prominentClearGlass": .prominentClearGlass(),
      ])
  }
}

extension Choices where Value == UIBlurEffect.Style {
  package static var blurStyle: Self {
    Self(
      "blur style",
      [
        "extraLight": .extraLight, "light": .light, "dark": .dark, "regular": .regular, "prominent": .prominent,
        "systemUltraThinMaterial": .systemUltraThinMaterial, "systemThinMaterial": .systemThinMaterial,
        "systemMaterial": .systemMaterial, "systemThickMaterial": .systemThickMaterial,
        "systemChromeMaterial": .systemChromeMaterial,
      ],
      alsoInNibs: [
        "systemUltraThinMaterialLight": .systemUltraThinMaterialLight,
        "systemThinMaterialLight": .systemThinMaterialLight, "systemMaterialLight": .systemMaterialLight,
        "systemThickMaterialLight": .systemThickMaterialLight, "systemChromeMaterialLight": .systemChromeMaterialLight,
        "systemUltraThinMaterialDark": .systemUltraThinMaterialDark, "systemThinMaterialDark": .systemThinMaterialDark,
        "systemMaterialDark": .systemMaterialDark, "systemThickMaterialDark": .systemThickMaterialDark,
        "systemChromeMaterialDark": .systemChromeMaterialDark,
      ])
  }
}

extension Choices where Value == UIAccessibilityTraits {
  package static var accessibilityTrait: Self {
    Self(
      "accessibility trait",
      [
        "button": .button, "link": .link, "header": .header, "image": .image, "selected": .selected,
        "staticText": .staticText, "searchField": .searchField, "adjustable": .adjustable, "notEnabled": .notEnabled,
      ], alsoInNibs: ["summaryElement": .summaryElement, "updatesFrequently": .updatesFrequently])
  }
}
