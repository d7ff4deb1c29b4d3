import SnapModel

// What tests need in order to describe a device, and to show a view on it.

extension UITraitCollection {
  public convenience init(forceTouchCapability value: UIForceTouchCapability) { self.init() }

  public convenience init(displayGamut value: UIDisplayGamut) {
    self.init { $0.displayGamut = value }
  }

  package var asOverrides: UITraitOverrides { values }
}

extension UITraitOverrides {
  public var forceTouchCapability: UIForceTouchCapability {
    get { .unavailable }
    set {}
  }

  /// The device alone chooses among an asset's variants, so another gamut than its own is reported.
  public var displayGamut: UIDisplayGamut {
    get { RenderSession.current.traits.displayGamut }
    set {
      guard newValue != .unspecified, newValue != displayGamut else { return }
      RenderSession.current.report(.ignoredProperty, "the displayGamut trait is ignored; assets follow the device's")
    }
  }
}

extension UIView {
  /// For a view that stays outside the snapshot's window, and so does not hear that the session has changed.
  package final func takeSessionTraits() {
    updateTraits()
  }
}
