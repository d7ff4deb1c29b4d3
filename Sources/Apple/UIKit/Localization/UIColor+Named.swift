import SnapModel
import SnapResources

extension UIColor {
  public convenience init?(named name: String) {
    self.init(named: name, in: nil, compatibleWith: nil)
  }

  /// The traits that `traitCollection` specifies choose the variant, and the view that shows it gives the rest.
  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    let library = RenderSession.current.resources(in: bundle)
    do {
      guard let color = try Self.asset(named: name, in: library) else {
        let message = "no asset catalog has the colour '\(name)'; \(library.whereAssetWasSought(named: name))"
        RenderSession.current.report(.missingColor, message)
        return nil
      }
      self.init { traits in traitCollection.map { color.resolvedColor(with: traits.overridden(by: $0.values)) } ?? color
      }
    } catch {
      RenderSession.current.fail(error)
      return nil
    }
  }

  /// An asset catalog's colour, which follows the traits of the view that shows it. Nil is not reported.
  package static func asset(named name: String, in library: ResourceLibrary = RenderSession.current.resources)
    throws(InputError) -> UIColor?
  {
    guard let set = try library.colorSet(named: name) else { return nil }
    return UIColor { traits in
      for omission in set.omissions { RenderSession.current.report(omission) }
      if let color = set.color(for: AssetTraits(traits)).flatMap(UIColor.variant) {
        RenderSession.current.note(color: color.resolved(for: traits), named: name)
        return color
      }
      RenderSession.current.report(.missingColor, "the colour '\(name)' has no variant that iOS would use here")
      return .clear
    }
  }

  private static func variant(_ color: AssetColor) -> UIColor? {
    switch color {
    case .system(let name): builtIn[name] ?? builtIn[String(name.dropLast("Color".count))]
    case .components(let space, let red, let green, let blue, let alpha):
      switch space {
      case .displayP3: UIColor(Color(displayP3Red: red, green: green, blue: blue, alpha: alpha))
      case .extendedLinearSRGB: UIColor(Color(linearRed: red, green: green, blue: blue, alpha: alpha))
      case .sRGB, .extendedSRGB, .gray, .extendedGray: UIColor(red: red, green: green, blue: blue, alpha: alpha)
      }
    }
  }
}

extension AssetTraits {
  /// The snapshot's own traits fill in those that are unspecified.
  init(_ traits: UITraitCollection) {
    self.init(RenderSession.current.environment)
    if traits.displayScale > 0 { scale = traits.displayScale.native }
    if traits.userInterfaceStyle != .unspecified { appearance = traits.userInterfaceStyle == .dark ? .dark : .light }
    if traits.userInterfaceIdiom != .unspecified { idiom = traits.userInterfaceIdiom == .pad ? .pad : .phone }
    hasHighContrast = traits.accessibilityContrast == .high
    if traits.layoutDirection != .unspecified { isRightToLeft = traits.layoutDirection == .rightToLeft }
    if traits.horizontalSizeClass != .unspecified {
      horizontalSizeClass = traits.horizontalSizeClass == .regular ? .regular : .compact
    }
    if traits.verticalSizeClass != .unspecified {
      verticalSizeClass = traits.verticalSizeClass == .regular ? .regular : .compact
    }
  }
}
