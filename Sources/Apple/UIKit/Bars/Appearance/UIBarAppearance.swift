import Foundation

private var figures: SystemLook.Bar { SystemLook.current.bar }

@MainActor @preconcurrency
open class UIBarAppearance: NSObject {
  open var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: figures.material)
  open var backgroundColor: UIColor?
  open var backgroundImage: UIImage?
  open var backgroundImageContentMode: UIView.ContentMode = .scaleToFill
  open var shadowColor: UIColor? = UIBarAppearance.hairline
  open var shadowImage: UIImage?
  /// Once an app has set an appearance up, the older properties such as `barTintColor` no longer count.
  var isUntouchedDefault: Bool {
    backgroundEffect?.style == figures.material && backgroundColor == nil && backgroundImage == nil
      && shadowImage == nil && shadowColor === Self.hairline
  }

  /// Whether the app has asked for more than the default material.
  var hasOwnBackground: Bool {
    (backgroundColor?.cgColor.alpha ?? 0) > 0 || backgroundImage.map { $0.size != .zero } == true
      || backgroundEffect.map { $0.style != figures.material } == true
  }

  static let hairline: UIColor = .following { $0.bar.hairline }

  public override init() {}

  public init(barAppearance other: UIBarAppearance) {
    super.init()
    take(from: other)
  }

  public convenience init(idiom: UIUserInterfaceIdiom) {
    self.init()
  }

  open func configureWithDefaultBackground() {
    configure(UIBlurEffect(style: figures.material), nil, Self.hairline)
  }
  open func configureWithOpaqueBackground() { configure(nil, .systemBackground, Self.hairline) }
  open func configureWithTransparentBackground() { configure(nil, nil, nil) }

  open func copy() -> Self {
    let twin = makeTwin()
    twin.take(from: self)
    return twin as? Self ?? self
  }

  func makeTwin() -> UIBarAppearance { UIBarAppearance() }

  func take(from other: UIBarAppearance) {
    configure(other.backgroundEffect, other.backgroundColor, other.shadowColor)
    backgroundImage = other.backgroundImage
    backgroundImageContentMode = other.backgroundImageContentMode
    shadowImage = other.shadowImage
  }

  private func configure(_ effect: UIBlurEffect?, _ color: UIColor?, _ shadow: UIColor?) {
    (backgroundEffect, backgroundColor, shadowColor) = (effect, color, shadow)
    (backgroundImage, shadowImage) = (nil, nil)
  }
}

open class UIToolbarAppearance: UIBarAppearance {
  open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()

  override func makeTwin() -> UIBarAppearance { UIToolbarAppearance() }

  override func take(from other: UIBarAppearance) {
    super.take(from: other)
    guard let other = other as? UIToolbarAppearance else { return }
    buttonAppearance = other.buttonAppearance.copy()
    doneButtonAppearance = other.doneButtonAppearance.copy()
  }
}

open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var subtitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeSubtitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var titlePositionAdjustment: UIOffset = .zero
  open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var backIndicatorImage: UIImage { ownBackIndicator ?? UIImage() }
  open var backIndicatorTransitionMaskImage: UIImage { backIndicatorImage }
  private(set) var ownBackIndicator: UIImage?

  open func setBackIndicatorImage(_ backIndicatorImage: UIImage?, transitionMaskImage: UIImage?) {
    // As on iOS, it takes both images to replace the chevron.
    ownBackIndicator = transitionMaskImage == nil ? nil : backIndicatorImage
  }

  override func makeTwin() -> UIBarAppearance { UINavigationBarAppearance() }

  override func take(from other: UIBarAppearance) {
    super.take(from: other)
    guard let other = other as? UINavigationBarAppearance else { return }
    titleTextAttributes = other.titleTextAttributes
    largeTitleTextAttributes = other.largeTitleTextAttributes
    subtitleTextAttributes = other.subtitleTextAttributes
    largeSubtitleTextAttributes = other.largeSubtitleTextAttributes
    titlePositionAdjustment = other.titlePositionAdjustment
    buttonAppearance = other.buttonAppearance.copy()
    doneButtonAppearance = other.doneButtonAppearance.copy()
    backButtonAppearance = other.backButtonAppearance.copy()
    ownBackIndicator = other.ownBackIndicator
  }
}

open class UITabBarAppearance: UIBarAppearance {
  open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var selectionIndicatorImage: UIImage?
  open var selectionIndicatorTintColor: UIColor?
  open var stackedItemPositioning: UITabBar.ItemPositioning = .automatic
  open var stackedItemWidth: CGFloat = 0
  open var stackedItemSpacing: CGFloat = 0

  override func makeTwin() -> UIBarAppearance { UITabBarAppearance() }

  override func take(from other: UIBarAppearance) {
    super.take(from: other)
    guard let other = other as? UITabBarAppearance else { return }
    stackedLayoutAppearance = other.stackedLayoutAppearance.copy()
    inlineLayoutAppearance = other.inlineLayoutAppearance.copy()
    compactInlineLayoutAppearance = other.compactInlineLayoutAppearance.copy()
    selectionIndicatorImage = other.selectionIndicatorImage
    selectionIndicatorTintColor = other.selectionIndicatorTintColor
    stackedItemPositioning = other.stackedItemPositioning
    stackedItemWidth = other.stackedItemWidth
    stackedItemSpacing = other.stackedItemSpacing
  }
}
