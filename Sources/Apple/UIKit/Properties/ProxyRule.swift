/// When a view takes a property from an appearance proxy. What the app has set on the view itself wins.
@MainActor struct ProxyRule<Target, Value> {
  let adopt: @MainActor (_ view: Target, _ proxy: Target, WritableKeyPath<Target, Value>) -> Void

  /// For a property that can tell in a way of its own whether it was set.
  static func custom(_ adopt: @escaping @MainActor (_ view: Target, _ proxy: Target) -> Void) -> Self {
    Self { view, proxy, _ in adopt(view, proxy) }
  }

  static func ifNil<Wrapped>() -> Self where Value == Wrapped? { copying { $0 != nil } }

  /// Each state that the view has no value for.
  static func byState<Item>() -> Self where Value == StateValues<Item> {
    Self { view, proxy, path in
      var view = view
      view[keyPath: path].fillGaps(from: proxy[keyPath: path])
    }
  }

  private static func copying(isSet: @escaping @MainActor (Value) -> Bool) -> Self {
    Self { view, proxy, path in
      var view = view
      if !isSet(view[keyPath: path]), isSet(proxy[keyPath: path]) { view[keyPath: path] = proxy[keyPath: path] }
    }
  }
}

extension ProxyRule where Value: Equatable {
  static func ifStill(_ initial: Value) -> Self { copying { $0 != initial } }
}

extension ProxyRule where Target: UIView, Value: Equatable {
  /// While the view has what a new one of its class has.
  static var ifAsNew: Self {
    Self { view, proxy, path in ifStill(Target.instantiate()[keyPath: path]).adopt(view, proxy, path) }
  }
}
