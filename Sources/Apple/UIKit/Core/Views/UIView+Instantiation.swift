// This works as `CALayer.instantiate` does, which gives the reason.
extension UIView {
  @_silgen_name("tempura_snap_instantiate_view")
  @usableFromInline convenience init(instantiatingWithFrame frame: CGRect) {
    self.init(frame: frame)
  }

  @_silgen_name("tempura_snap_instantiate_view")
  private static func instantiateBySymbol(frame: CGRect) -> UIView

  /// Calls `init(frame:)` of this very class.
  package static func instantiate(frame: CGRect = .zero) -> Self {
    unsafeDowncast(instantiateBySymbol(frame: frame), to: Self.self)
  }
}

extension UIViewController {
  @_silgen_name("tempura_snap_instantiate_controller")
  @usableFromInline convenience init(instantiatingWithNibName name: String?, bundle: Bundle?) {
    self.init(nibName: name, bundle: bundle)
  }

  @_silgen_name("tempura_snap_instantiate_controller")
  package static func instantiate(nibName: __owned String?, bundle: __owned Bundle?) -> UIViewController
}
