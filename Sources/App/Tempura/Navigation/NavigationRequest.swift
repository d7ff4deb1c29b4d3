/// A `Show` or a `Hide` of one screen.
public struct NavigationRequest: Hashable, Sendable, CustomDebugStringConvertible {
  private enum Kind { case show, hide }

  private let kind: Kind
  let identifier: RouteElementIdentifier

  public static func show(_ source: RouteElementIdentifier) -> NavigationRequest {
    NavigationRequest(kind: .show, identifier: source)
  }

  public static func hide(_ source: RouteElementIdentifier) -> NavigationRequest {
    NavigationRequest(kind: .hide, identifier: source)
  }

  public static func show<T: RawRepresentable<RouteElementIdentifier>>(_ source: T) -> NavigationRequest {
    show(source.rawValue)
  }

  public static func hide<T: RawRepresentable<RouteElementIdentifier>>(_ source: T) -> NavigationRequest {
    hide(source.rawValue)
  }

  public var debugDescription: String { "\(kind) '\(identifier)'" }
}
