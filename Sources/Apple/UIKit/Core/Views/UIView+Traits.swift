import SnapModel

extension UIView {
  package final var isRightToLeft: Bool {
    switch semanticContentAttribute {
    case .unspecified: traits.layoutDirection == .rightToLeft
    case .forceRightToLeft: true
    case .playback, .spatial, .forceLeftToRight: false
    }
  }

  public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  {
    userInterfaceLayoutDirection(for: attribute, relativeTo: UIApplication.shared.userInterfaceLayoutDirection)
  }

  public class func userInterfaceLayoutDirection(
    for attribute: UISemanticContentAttribute, relativeTo direction: UIUserInterfaceLayoutDirection
  ) -> UIUserInterfaceLayoutDirection {
    attribute == .unspecified ? direction : attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
  }

  /// Pixels to the point.
  package final var pixelScale: CGFloat { traits.displayScale }

  /// A test's own window may describe a device by overriding `traitCollection`.
  final var traitsForSubviews: UITraitCollection {
    guard self is UIWindow, case let own = traitCollection, own !== traits else { return traits }
    return traits.overridden(by: own.values)
  }

  /// Takes the superview's traits again, and passes any change down. The app hears of it later.
  final func updateTraits() {
    var updated = parentView?.traitsForSubviews ?? controller?.parent?.traitCollection ?? RenderSession.current.traits
    if let controller { updated = updated.overridden(by: controller.traitOverrides) }
    updated = updated.overridden(by: traitOverrides)
    guard updated !== traits, updated.values != traits.values else { return }
    if rare.lastToldTraits == nil { rare.lastToldTraits = traits }
    traits = updated
    reportIgnored([
      "high contrast in system colours and controls": updated.accessibilityContrast == .high,
      "the bold legibilityWeight": updated.legibilityWeight == .bold,
    ])
    if backgroundColor?.isFixed == false { resolveBackgroundColor() }
    adaptToTraits()
    invalidateIntrinsicContentSize()
    setNeedsSolve()
    markForLayout()
    for child in childViews { child.updateTraits() }
  }

  /// As on iOS, the app hears of new traits when a view is put in a window or is about to be laid out, and not when
  /// an override is set. So what it does between the two, such as taking a `cgColor`, is done over by its handler.
  final func tellOfNewTraits() {
    guard let previous = rareValues?.lastToldTraits else { return }
    rare.lastToldTraits = nil
    let current = traits
    if current.values != previous.values {
      current.performAsCurrent {
        controller?.traitCollectionDidChange(previous)
        traitCollectionDidChange(previous)
        controller?.tellTraitObservers(previous, now: current)
        tellTraitObservers(previous, now: current)
      }
    }
    for child in childViews { child.tellOfNewTraits() }
  }

  public final func updateTraitsIfNeeded() {
    for view in sequence(first: self, next: { $0.parentView }).reversed() { view.tellOfNewTraits() }
  }

  /// The colour as this view shows it, with its traits and its tint.
  package final func resolve(_ color: UIColor) -> Color {
    color.resolved(for: traits, tint: effectiveTintColor)
  }

  final func resolveBackgroundColor() {
    backingLayer.backgroundColor = backgroundColor?.resolvedCGColor(for: traits, tint: effectiveTintColor)
  }

  final var inheritedTintColor: UIColor? {
    parentView.flatMap { $0.ownTintColor ?? $0.inheritedTintColor }
  }

  final var isTintDimmed: Bool {
    let modes = sequence(first: self, next: { $0.parentView }).lazy.map { $0.storedTintAdjustmentMode }
    return modes.first { $0 != .automatic } == .dimmed
  }

  package final var effectiveTintColor: UIColor {
    let tint = ownTintColor ?? inheritedTintColor ?? .defaultTint
    guard isTintDimmed else { return tint }
    let gray = tint.resolved(for: traits).gray
    return UIColor(gray.withAlpha(gray.alpha * SystemLook.current.control.dimmedTintAlpha.native))
  }

  /// Dimming reaches views that have a tint of their own too, hence `toAll`.
  final func propagateTintChange(toAll: Bool = false) {
    if backgroundColor?.isFixed == false { resolveBackgroundColor() }
    tintColorDidChange()
    for child in childViews where toAll || child.ownTintColor == nil { child.propagateTintChange(toAll: toAll) }
  }
}
