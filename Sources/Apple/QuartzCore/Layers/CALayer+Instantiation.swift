// Making a layer from its type needs a `required` initializer, which every app subclass would then have to declare.
// A convenience initializer is inherited and takes the type as its hidden argument, so it is called by symbol instead.
extension CALayer {
  @_silgen_name("tempura_snap_instantiate_layer")
  @usableFromInline convenience init(instantiating: Bool) {
    self.init()
  }

  @_silgen_name("tempura_snap_instantiate_layer")
  private static func instantiateBySymbol(_ unused: Bool) -> CALayer

  /// Calls `init()` of this very class.
  package static func instantiate() -> CALayer {
    instantiateBySymbol(true)
  }
}
