// Makes an object from its class, as UIKit does for a registered cell or a `layerClass`. The library's only use of
// `@_silgen_name` is here.
//
// Swift calls an initializer on a class that is known only at run time if it is `required`, and every app's subclass
// would then have to declare it. But a convenience initializer takes the class as its hidden argument, just as a static
// method does, and passes on to that class's own designated one. So each pair below gives one symbol to such an
// initializer and to a static method with no body.
//
// The two must agree in what they are passed: an initializer owns its arguments, hence `__owned`.
// `@usableFromInline` keeps the optimiser from dropping an initializer that nothing seems to call.

extension CALayer {
  @_silgen_name("tempura_snap_instantiate_layer")
  @usableFromInline convenience init(instantiating: Void) {
    self.init()
  }

  /// Calls `init()` of this very class.
  @_silgen_name("tempura_snap_instantiate_layer")
  package static func instantiate() -> CALayer
}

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

  /// Calls `init(nibName:bundle:)` of this very class.
  @_silgen_name("tempura_snap_instantiate_controller")
  package static func instantiate(nibName: __owned String?, bundle: __owned Bundle?) -> UIViewController
}

extension UITableViewCell {
  @_silgen_name("tempura_snap_instantiate_table_cell")
  @usableFromInline convenience init(instantiatingWithStyle style: CellStyle, reuseIdentifier: String?) {
    self.init(style: style, reuseIdentifier: reuseIdentifier)
  }

  /// Calls `init(style:reuseIdentifier:)` of this very class.
  @_silgen_name("tempura_snap_instantiate_table_cell")
  package static func instantiate(style: CellStyle, reuseIdentifier: __owned String?) -> UITableViewCell
}

extension UITableViewHeaderFooterView {
  @_silgen_name("tempura_snap_instantiate_header_footer")
  @usableFromInline convenience init(instantiatingWithIdentifier identifier: String?) {
    self.init(reuseIdentifier: identifier)
  }

  /// Calls `init(reuseIdentifier:)` of this very class.
  @_silgen_name("tempura_snap_instantiate_header_footer")
  package static func instantiate(reuseIdentifier: __owned String?) -> UITableViewHeaderFooterView
}

extension UICollectionViewLayoutAttributes {
  @_silgen_name("tempura_snap_instantiate_layout_attributes")
  @usableFromInline convenience init(instantiating: Void) {
    self.init()
  }

  /// Calls `init()` of this very class.
  @_silgen_name("tempura_snap_instantiate_layout_attributes")
  package static func instantiate() -> UICollectionViewLayoutAttributes
}
