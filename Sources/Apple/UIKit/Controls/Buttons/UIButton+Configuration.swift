import Foundation

private var figures: SystemLook.ConfiguredButton { SystemLook.current.configuredButton }

public struct UIConfigurationTextAttributesTransformer {
  public let transform: (AttributeContainer) -> AttributeContainer

  public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) {
    self.transform = transform
  }

  public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}

extension UIButton {
  public struct Configuration {
    public enum Size: Sendable { case mini, small, medium, large }
    public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
    public enum TitleAlignment: Sendable { case automatic, leading, center, trailing }
    public enum Indicator: Sendable { case automatic, none, popup }
    public enum MacIdiomStyle: Sendable { case automatic, bordered, borderless, borderlessTinted }
    enum Style: Equatable {
      case plain, gray, tinted, filled
      case glass(UIGlassEffect.Style, isProminent: Bool)
    }

    let style: Style
    public var background: UIBackgroundConfiguration = UIBackgroundConfiguration(
      color: .clear, cornerRadius: figures.medium.radius)
    public var cornerStyle: CornerStyle = .dynamic
    public var buttonSize: Size = .medium
    public var macIdiomStyle: MacIdiomStyle = .automatic
    public var baseForegroundColor: UIColor?
    public var baseBackgroundColor: UIColor?
    public var image: UIImage?
    public var imageColorTransformer: UIConfigurationColorTransformer?
    public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
    public var imagePlacement: NSDirectionalRectEdge = .leading
    public var imagePadding: CGFloat = 0
    public var imageReservation: CGFloat = 0
    public var showsActivityIndicator: Bool = false
    public var activityIndicatorColorTransformer: UIConfigurationColorTransformer?
    public var indicator: Indicator = .automatic
    public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
    public var subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
    public var titleLineBreakMode: NSLineBreakMode = .byWordWrapping
    public var subtitleLineBreakMode: NSLineBreakMode = .byWordWrapping
    public var titlePadding: CGFloat = figures.titlePadding
    public var titleAlignment: TitleAlignment = .automatic
    public var automaticallyUpdateForSelection: Bool = true

    var titleText: Text?
    var subtitleText: Text?
    /// The title's font as Interface Builder and case files give it.
    package var titleFont: UIFont?
    package var subtitleFont: UIFont?
    private var ownInsets: NSDirectionalEdgeInsets?

    /// Plain titles stay strings, since attributed strings are slow to make.
    enum Text {
      case plain(String)
      case attributed(AttributedString)

      var string: String {
        switch self {
        case .plain(let string): string
        case .attributed(let text): String(text.characters)
        }
      }

      var attributed: AttributedString {
        switch self {
        case .plain(let string): AttributedString(string)
        case .attributed(let text): text
        }
      }
    }

    /// The background's radius until an app changes it. A configuration may outlive the look that it was made in.
    private let initialRadius: CGFloat = figures.medium.radius

    private init(_ style: Style) {
      self.style = style
    }

    public static func plain() -> Self { Self(.plain) }
    public static func gray() -> Self { Self(.gray) }
    public static func tinted() -> Self { Self(.tinted) }
    public static func filled() -> Self { Self(.filled) }
    public static func glass() -> Self { Self(.glass(.regular, isProminent: false)) }
    public static func prominentGlass() -> Self { Self(.glass(.regular, isProminent: true)) }
    public static func clearGlass() -> Self { Self(.glass(.clear, isProminent: false)) }
    public static func prominentClearGlass() -> Self { Self(.glass(.clear, isProminent: true)) }
    public static func borderless() -> Self { plain() }
    public static func bordered() -> Self { gray() }
    public static func borderedTinted() -> Self { tinted() }
    public static func borderedProminent() -> Self { filled() }

    public var title: String? {
      get { titleText?.string }
      set { titleText = newValue.map(Text.plain) }
    }

    public var subtitle: String? {
      get { subtitleText?.string }
      set { subtitleText = newValue.map(Text.plain) }
    }

    public var attributedTitle: AttributedString? {
      get { titleText?.attributed }
      set { titleText = newValue.map(Text.attributed) }
    }

    public var attributedSubtitle: AttributedString? {
      get { subtitleText?.attributed }
      set { subtitleText = newValue.map(Text.attributed) }
    }

    public var contentInsets: NSDirectionalEdgeInsets {
      get {
        if let ownInsets { return ownInsets }
        let (vertical, horizontal) = (sizeFigures.padding.height, sizeFigures.padding.width)
        return NSDirectionalEdgeInsets(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
      }
      set { ownInsets = newValue }
    }

    public mutating func setDefaultContentInsets() { ownInsets = nil }

    /// The button's state is applied as it is drawn, so there is nothing to change here.
    public func updated(for button: UIButton) -> Self { self }

    var sizeFigures: SystemLook.ButtonSize {
      switch buttonSize {
      case .mini, .small: figures.small
      case .medium: figures.medium
      case .large: figures.large
      }
    }

    func foreground(in state: UIControl.State, tint: UIColor) -> UIColor {
      if state.contains(.disabled) { return .tertiaryLabel }
      let ink: UIColor =
        switch style(in: state) {
        case .filled, .glass(_, isProminent: true): .white
        case .glass: .label
        case .plain, .gray, .tinted: tint
        }
      let color = baseForegroundColor ?? ink
      return state.contains(.highlighted) ? color.withAlphaComponent(figures.highlightedAlpha) : color
    }

    /// The background with the style's colour and the corner style's radius filled in.
    @MainActor func background(in state: UIControl.State, tint: UIColor, size: CGSize) -> UIBackgroundConfiguration {
      var resolved = background
      resolved.cornerRadius = cornerRadius(side: min(size.width, size.height))
      let base = baseBackgroundColor ?? tint
      if case .glass(let kind, let isProminent) = style(in: state) {
        let glass = UIGlassEffect(style: kind)
        glass.tintColor = isProminent && !state.contains(.disabled) ? base : nil
        resolved.visualEffect = glass
      }
      if background.hasOwnColor { return resolved }
      let isHighlighted = state.contains(.highlighted)
      switch style(in: state) {
      case .plain, .glass: break
      case _ where state.contains(.disabled): resolved.backgroundColor = figures.disabledFill
      case .gray:
        resolved.backgroundColor =
          baseBackgroundColor ?? (isHighlighted ? figures.highlightedGrayFill : figures.grayFill)
      case .tinted:
        resolved.backgroundColor = .pair(
          base.withAlphaComponent(figures.lightTintAlpha), base.withAlphaComponent(figures.darkTintAlpha))
      case .filled: resolved.backgroundColor = isHighlighted ? base.withAlphaComponent(figures.highlightedAlpha) : base
      }
      return resolved
    }

    /// A selected button takes the next stronger style.
    private func style(in state: UIControl.State) -> Style {
      guard automaticallyUpdateForSelection, state.contains(.selected) else { return style }
      if case .glass(let kind, _) = style { return .glass(kind, isProminent: true) }
      return style == .plain || style == .gray ? .tinted : .filled
    }

    private func cornerRadius(side: CGFloat) -> CGFloat {
      switch cornerStyle {
      case .dynamic where background.cornerRadius == initialRadius:
        figures.prefersCapsule ? side / 2 : sizeFigures.radius
      case .fixed, .dynamic: background.cornerRadius
      case .small: side * figures.smallCornerShare
      case .medium: side * figures.mediumCornerShare
      case .large: side * figures.largeCornerShare
      case .capsule: side / 2
      }
    }
  }
}
