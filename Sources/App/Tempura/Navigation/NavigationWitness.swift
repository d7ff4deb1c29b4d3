import Katana
import SnapModel

/// Navigation as a dependency, so that logic can be tested without screens.
public struct NavigationWitness {
  private let performShow: ([RouteElementIdentifier], Bool, Any?) -> Promise<Void>
  private let performHide: (RouteElementIdentifier?, Bool, Any?, Bool) -> Promise<Void>

  public func show(_ identifiersToShow: [RouteElementIdentifier], animated: Bool = false, context: Any? = nil)
    -> Promise<Void>
  {
    performShow(identifiersToShow, animated, context)
  }

  public func show(_ identifierToShow: RouteElementIdentifier, animated: Bool = false, context: Any? = nil)
    -> Promise<Void>
  {
    performShow([identifierToShow], animated, context)
  }

  public func show<I: RawRepresentable<RouteElementIdentifier>>(
    _ identifiersToShow: [I], animated: Bool = false, context: Any? = nil
  ) -> Promise<Void> {
    performShow(identifiersToShow.map(\.rawValue), animated, context)
  }

  public func show<I: RawRepresentable<RouteElementIdentifier>>(
    _ identifierToShow: I, animated: Bool = false, context: Any? = nil
  ) -> Promise<Void> {
    performShow([identifierToShow.rawValue], animated, context)
  }

  public func hide(
    _ identifierToHide: RouteElementIdentifier, animated: Bool = false, context: Any? = nil, atomic: Bool = false
  ) -> Promise<Void> {
    performHide(identifierToHide, animated, context, atomic)
  }

  public func hide<I: RawRepresentable<RouteElementIdentifier>>(
    _ identifierToHide: I, animated: Bool = false, context: Any? = nil, atomic: Bool = false
  ) -> Promise<Void> {
    performHide(identifierToHide.rawValue, animated, context, atomic)
  }

  /// Hides the screen on top.
  public func hide(animated: Bool = false, context: Any? = nil, atomic: Bool = false) -> Promise<Void> {
    performHide(nil, animated, context, atomic)
  }

  /// Dispatches `Show` and `Hide`.
  public static func live(dispatch: @escaping AnyDispatch) -> Self {
    NavigationWitness(
      performShow: { dispatch(Show($0, animated: $1, context: $2)).void },
      performHide: { identifier, animated, context, atomic in
        let named = identifier.map { Hide($0, animated: animated, context: context, atomic: atomic) }
        return dispatch(named ?? Hide(animated: animated, context: context, atomic: atomic)).void
      })
  }

  /// Records each request, and answers with the handler for its screen, if there is one.
  public static func mocked(
    appendTo navigations: NavigationRequests = [],
    showHandlers: [RouteElementIdentifier: (Bool, Any?) -> Promise<Void>] = [:],
    hideHandlers: [RouteElementIdentifier: (Bool, Any?, Bool) -> Promise<Void>] = [:]
  ) -> Self {
    NavigationWitness(
      performShow: { identifiers, animated, context in
        navigations.append(identifiers.map { .show($0) })
        return all(identifiers.compactMap { showHandlers[$0]?(animated, context) }).void
      },
      performHide: { identifier, animated, context, atomic in
        let identifier = identifier ?? "nil"
        navigations.append([.hide(identifier)])
        return hideHandlers[identifier]?(animated, context, atomic) ?? Promise(resolved: ())
      })
  }

  /// Stops the process at any request that it is not given a closure for.
  public static func unimplemented(
    show: @escaping ([RouteElementIdentifier], Bool, Any?) -> Promise<Void> = { identifiers, _, _ in
      fatalError("unexpected show of \(identifiers)")
    },
    hide: @escaping (RouteElementIdentifier?, Bool, Any?, Bool) -> Promise<Void> = { identifier, _, _, _ in
      fatalError("unexpected hide of \(identifier ?? "the top screen")")
    }
  ) -> Self {
    NavigationWitness(performShow: show, performHide: hide)
  }
}

/// The requests that a mocked witness has been given, in order.
public class NavigationRequests: Equatable, ExpressibleByArrayLiteral, CustomDebugStringConvertible {
  private let recorded: Locked<[NavigationRequest]>

  public init(_ initialValue: [NavigationRequest] = []) {
    recorded = Locked(initialValue)
  }

  public required init(arrayLiteral elements: NavigationRequest...) {
    recorded = Locked(elements)
  }

  public var requests: [NavigationRequest] { recorded.value }
  public var debugDescription: String { requests.debugDescription }

  public static func == (lhs: NavigationRequests, rhs: NavigationRequests) -> Bool {
    lhs.requests == rhs.requests
  }

  fileprivate func append(_ requests: [NavigationRequest]) {
    recorded.withValue { $0 += requests }
  }
}
