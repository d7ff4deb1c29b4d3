public typealias RouteElementIdentifier = String
/// The screens that lead to the one on top, root first.
public typealias Route = [RouteElementIdentifier]
public typealias RoutingCompletion = () -> Void

/// A screen that has a name in the route, and may be asked to show or hide others.
///
/// `show` and `hide` return whether they take the request. One that does must call `completion` when it is done.
@MainActor @preconcurrency public protocol Routable: AnyObject {
  var routeIdentifier: RouteElementIdentifier { get }

  func show(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool

  func hide(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool

  /// Replaces the next screen in the route, for `Navigate`. By default the one is hidden and the other shown.
  func change(
    from: RouteElementIdentifier, to: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  )
}

extension Routable {
  public func show(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool {
    false
  }

  public func hide(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool {
    false
  }

  public func change(
    from: RouteElementIdentifier, to: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) {
    ViewStorage.of(self).hasDeclinedChange = true
    completion()
  }
}

/// Puts a screen at the root of the window: at the start, and when no screen takes a `Show`.
public protocol RootInstaller {
  @discardableResult @MainActor @preconcurrency
  func installRoot(identifier: RouteElementIdentifier, context: Any?, completion: @escaping Navigator.Completion)
    -> Bool
}
