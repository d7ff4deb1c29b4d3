import Foundation
import SnapModel

private var figures: SystemLook.Button { SystemLook.current.button }

/// What an app has given a button for each state.
struct ButtonContent {
  var titles: StateValues<String> = StateValues()
  var attributedTitles: StateValues<NSAttributedString> = StateValues()
  var colors: StateValues<UIColor> = StateValues()
  var shadowColors: StateValues<UIColor> = StateValues()
  var images: StateValues<UIImage> = StateValues()
  var backgrounds: StateValues<UIImage> = StateValues()
  var symbols: StateValues<UIImage.SymbolConfiguration> = StateValues()
}

/// A button's subviews, and how its state fills them. Most buttons need only the title, so the rest join on demand.
@MainActor
final class ButtonParts {
  let title: UILabel = ButtonLabel()
  private(set) lazy var subtitle: UILabel = add(ButtonLabel())
  private(set) lazy var image: UIImageView = addImage()
  private(set) var shownImage: UIImage?
  private(set) var hasSubtitle: Bool = false
  private(set) var background: UIImageView?
  private(set) var glyph: GlyphView?
  private(set) var popUp: GlyphView?
  private(set) var spinner: UIActivityIndicatorView?
  private(set) var customBackground: UIView?

  /// The parts that an app can reach and constrain: the title, and the image once it is made.
  private(set) lazy var constrainable: [UIView] = [title]
  let placement: ButtonPartPlacement = ButtonPartPlacement()

  private weak var button: UIButton?

  /// A title that the app has hidden keeps its place.
  var hasTitle: Bool { !title.isBlank }

  func install(in button: UIButton) {
    self.button = button
    title.font = figures.customFont.uiFont
    title.lineBreakMode = .byTruncatingMiddle
    title.setBlank(true)
    button.addParts(title)
  }

  func update(for button: UIButton) {
    if let configuration = button.configuration {
      update(for: button, configuration)
    } else {
      updateClassic(button)
    }
    keep(&glyph, if: button.buttonType.glyph != nil && shownImage == nil) { GlyphView() }
    glyph?.glyph = button.buttonType.glyph
    glyph?.color = button.buttonType == .close ? .secondaryLabel : button.isEnabled ? nil : .disabledTint
    let custom = button.configuration?.background.customView
    if custom !== customBackground {
      customBackground?.removeFromSuperview()
      customBackground = custom
      if let custom { button.insertSubview(custom, at: 0) }
    }
  }

  func paintBackground(of button: UIButton, into items: inout [DisplayItem]) {
    let (brush, bounds) = (Brush(button), button.bounds)
    let isEnlarged =
      button.adjustsImageSizeForAccessibilityContentSizeCategory
      && button.traitCollection.preferredContentSizeCategory.isAccessibilityCategory
    let isPressed = button.state.contains(.highlighted)
    button.reportIgnored([
      "adjustsImageSizeForAccessibilityContentSizeCategory": isEnlarged && shownImage != nil,
      "showsTouchWhenHighlighted": isPressed && button.showsTouchWhenHighlighted,
      "reversesTitleShadowWhenHighlighted": isPressed && button.reversesTitleShadowWhenHighlighted,
    ])
    if button.buttonType == .close, glyph != nil {
      items.append(
        brush.fill(
          bounds.centering(SystemLook.current.control.closeSize), SystemLook.current.control.closeFill,
          radius: SystemLook.current.control.closeRadius))
    } else if let configuration = button.configuration {
      let background = configuration.background(in: button.state, tint: button.roleTint, size: bounds.size)
      background.paint(in: bounds, of: button, into: &items)
    } else if button.buttonType == .system, button.isSelected, hasTitle, background == nil {
      items.append(
        brush.fill(
          title.frame.insetBy(dx: -figures.selectionOutset.width, dy: -figures.selectionOutset.height),
          button.tintColor, radius: figures.selectionRadius))
    }
  }

  private func updateClassic(_ button: UIButton) {
    let (state, isSystem) = (button.state, button.buttonType != .custom)
    title.textColor = button.currentTitleColor
    title.shadowColor = button.currentTitleShadowColor
    if let attributed = button.currentAttributedTitle {
      title.attributedText = attributed
    } else {
      title.text = button.popUpTitle ?? button.currentTitle
    }
    title.setBlank(title.text?.isEmpty != false)
    let isPressed = state.contains(.highlighted)
    title.alpha = isSystem && isPressed && button.content.colors[state] == nil ? figures.pressedTitleAlpha : 1
    let dims = isPressed ? button.adjustsImageWhenHighlighted : !button.isEnabled && button.adjustsImageWhenDisabled
    show(
      isSystem ? button.currentImage?.preferringTemplate : button.currentImage,
      symbol: button.currentPreferredSymbolConfiguration)
    if shownImage != nil {
      image.alpha =
        dims && button.content.images[state] == nil
        ? (isSystem ? figures.dimmedSystemImageAlpha : figures.dimmedImageAlpha) : 1
    }
    keep(&background, if: button.currentBackgroundImage != nil, below: true) { UIImageView() }
    background?.image = button.currentBackgroundImage
    background?.alpha = dims && button.content.backgrounds[state] == nil ? figures.dimmedImageAlpha : 1
    if let background, button.subviews.first !== background { button.sendSubviewToBack(background) }
    if hasSubtitle { subtitle.setBlank(true) }
    hasSubtitle = false
    keep(&spinner, if: false) { UIActivityIndicatorView() }
    keep(&popUp, if: false) { GlyphView() }
  }

  private func update(for button: UIButton, _ configuration: UIButton.Configuration) {
    let color = configuration.foreground(in: button.state, tint: button.roleTint)
    let traits = button.traitCollection
    let font =
      configuration.titleFont
      ?? .preferredFont(forTextStyle: configuration.sizeFigures.titleStyle, compatibleWith: traits)
    let text =
      (button.popUpTitle ?? button.currentTitle).map(UIButton.Configuration.Text.plain) ?? configuration.titleText
    let titleColor = button.content.colors.shown(in: button.state) ?? color
    if let attributed = button.currentAttributedTitle {
      title.show(attributed, font: font, color: UIColor(button.resolve(titleColor)))
    } else {
      title.show(text, font: font, color: titleColor, through: configuration.titleTextAttributesTransformer)
    }
    title.wrap(by: configuration.titleLineBreakMode)
    if hasSubtitle || configuration.subtitleText != nil {
      let font =
        configuration.subtitleFont
        ?? .preferredFont(forTextStyle: configuration.sizeFigures.subtitleStyle, compatibleWith: traits)
      subtitle.show(
        configuration.subtitleText, font: font, color: color, through: configuration.subtitleTextAttributesTransformer)
      subtitle.wrap(by: configuration.subtitleLineBreakMode)
      hasSubtitle = !subtitle.isBlank
    }
    let picture = configuration.showsActivityIndicator ? nil : button.currentImage ?? configuration.image
    let symbol = configuration.preferredSymbolConfigurationForImage ?? button.currentPreferredSymbolConfiguration
    show(
      picture,
      symbol: symbol
        ?? UIImage.SymbolConfiguration(
          pointSize: font.pointSize, weight: .regular, scale: configuration.sizeFigures.symbolScale))
    if picture != nil { image.tintColor = configuration.imageColorTransformer?(color) ?? color }
    keep(&spinner, if: configuration.showsActivityIndicator) { UIActivityIndicatorView(style: .medium) }
    spinner?.color = configuration.activityIndicatorColorTransformer?(color) ?? color
    spinner?.startAnimating()
    keep(
      &popUp, if: configuration.indicator == .popup || configuration.indicator == .automatic && button.popUpTitle != nil
    ) { GlyphView() }
    popUp?.glyph = .popUp
    popUp?.color = color
    keep(&background, if: false) { UIImageView() }
  }

  private func show(_ picture: UIImage?, symbol: UIImage.SymbolConfiguration?) {
    guard picture != nil || shownImage != nil else { return }
    if (picture == nil) != (shownImage == nil) { image.isHidden = picture == nil }
    shownImage = picture
    image.preferredSymbolConfiguration = symbol
    image.image = picture
  }

  private func keep<Part: UIView>(_ part: inout Part?, if isNeeded: Bool, below: Bool = false, make: () -> Part) {
    guard isNeeded != (part != nil) else { return }
    part?.removeFromSuperview()
    part = isNeeded ? add(make(), below: below) : nil
  }

  private func addImage() -> UIImageView {
    let view = add(UIImageView(), below: true)
    constrainable.append(view)
    return view
  }

  private func add<Part: UIView>(_ part: Part, below: Bool = false) -> Part {
    part.isSystemPart = true
    part.isUserInteractionEnabled = false
    if below { button?.insertSubview(part, at: 0) } else { button?.addSubview(part) }
    return part
  }
}

/// Apps set the font on the label, and the button must then be measured again.
private final class ButtonLabel: UILabel {
  var given: (NSAttributedString, UIFont, UIColor)?
  var hasNoText: Bool = false

  override var font: UIFont! {
    didSet {
      guard font != oldValue else { return }
      superview?.invalidateIntrinsicContentSize()
      superview?.setNeedsLayout()
    }
  }
}

extension UIButton {
  fileprivate var roleTint: UIColor { role == .destructive ? .systemRed : tintColor }

  /// A pop-up button shows its menu's selection.
  fileprivate var popUpTitle: String? {
    guard showsMenuAsPrimaryAction, changesSelectionAsPrimaryAction, let menu else { return nil }
    return (menu.selectedElements.first ?? menu.actions.first)?.title
  }
}

extension UIButton.ButtonType {
  fileprivate var glyph: Glyph? {
    switch self {
    case .custom, .system: nil
    case .detailDisclosure, .infoLight, .infoDark: .info
    case .contactAdd: .addContact
    case .close: .close
    }
  }
}

extension UILabel {
  fileprivate var isBlank: Bool { (self as? ButtonLabel)?.hasNoText == true }

  /// Whether a button's attributed title has an alignment in its paragraph style.
  var hasOwnAlignment: Bool {
    guard let text = (self as? ButtonLabel)?.given?.0, text.length > 0 else { return false }
    let style = text.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle
    return style.map { $0.alignment != .natural } ?? false
  }

  /// A button's label is hidden or shown only when this changes, so that the app's own choice lasts.
  func setBlank(_ isBlank: Bool) {
    if let label = self as? ButtonLabel, exchange(&label.hasNoText, with: isBlank) == isBlank { return }
    isHidden = isBlank
  }

  fileprivate func wrap(by mode: NSLineBreakMode) {
    lineBreakMode = mode
    numberOfLines = mode == .byWordWrapping || mode == .byCharWrapping ? 0 : 1
  }

  fileprivate func show(
    _ text: UIButton.Configuration.Text?, font: UIFont, color: UIColor,
    through transformer: UIConfigurationTextAttributesTransformer?
  ) {
    let isPlain = if case .plain = text { transformer == nil } else { false }
    guard let text, !isPlain else {
      (self as? ButtonLabel)?.given = nil
      return show(text?.string, font: font, color: color)
    }
    // Dynamic colours are made anew each time, and would never compare equal.
    let color = UIColor(resolve(color))
    var defaults = AttributeContainer()
    defaults.font = font
    defaults.foregroundColor = color
    var styled = text.attributed.mergingAttributes(defaults, mergePolicy: .keepCurrent)
    if let transformer {
      for run in styled.runs { styled[run.range].setAttributes(transformer(run.attributes)) }
    }
    if !adjustsFontForContentSizeCategory { adjustsFontForContentSizeCategory = true }
    show(NSAttributedString(styled), font: font, color: color)
  }

  /// Changes nothing if the text is the same, since each change asks for another layout.
  fileprivate func show(_ styled: NSAttributedString, font: UIFont, color: UIColor) {
    setBlank(styled.length == 0)
    guard let label = self as? ButtonLabel,
      label.given.map({ $0 == (styled, font, color) }) != true || text != styled.string
    else { return }
    (self.font, textColor) = (font, color)
    attributedText = styled
    label.given = (styled, font, color)
  }
}
