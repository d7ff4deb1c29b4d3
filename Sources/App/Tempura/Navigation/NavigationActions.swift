import Foundation
import Katana
import UIKit

/// The dependencies of a store that navigates.
public protocol NavigationProvider: SideEffectDependencyContainer {
  var navigator: Navigator { get }
}

public protocol NavigationSideEffect: AnySideEffect {}

/// Shows screens, one after another, on top of the route.
public struct Show: NavigationSideEffect, SequentialSideEffect, CustomDebugStringConvertible {
  public let identifiersToShow: [RouteElementIdentifier]
  public let animated: Bool
  public let context: Any?
  private(set) var dispatchedAt: Moment?

  public init(_ identifiersToShow: [RouteElementIdentifier], animated: Bool = false, context: Any? = nil) {
    self.identifiersToShow = identifiersToShow
    self.animated = animated
    self.context = context
  }

  public init(_ identifierToShow: RouteElementIdentifier, animated: Bool = false, context: Any? = nil) {
    self.init([identifierToShow], animated: animated, context: context)
  }

  public init<K: RawRepresentable<RouteElementIdentifier>>(
    _ identifiersToShow: [K], animated: Bool = false, context: Any? = nil
  ) {
    self.init(identifiersToShow.map(\.rawValue), animated: animated, context: context)
  }

  public init<K: RawRepresentable<RouteElementIdentifier>>(
    _ identifierToShow: K, animated: Bool = false, context: Any? = nil
  ) {
    self.init(identifierToShow.rawValue, animated: animated, context: context)
  }

  public var debugDescription: String { "Tempura.Show \(identifiersToShow.joined(separator: "/"))" }

  public func anySideEffect(_ context: any AnySideEffectContext) throws -> Any {
    try context.navigate { try $0.perform(self) }
  }

  package func dispatched() -> Show {
    var stamped = self
    stamped.dispatchedAt = .now()
    return stamped
  }
}

/// Hides a screen, after those above it. Hiding one that is not in the route does nothing.
public struct Hide: NavigationSideEffect, SequentialSideEffect, CustomDebugStringConvertible {
  public let identifierToHide: RouteElementIdentifier
  public let animated: Bool
  public let context: Any?
  /// Whether to make one request only, and none for the screens above.
  public let atomic: Bool

  public init(
    _ identifierToHide: RouteElementIdentifier, animated: Bool = false, context: Any? = nil, atomic: Bool = false
  ) {
    self.identifierToHide = identifierToHide
    self.animated = animated
    self.context = context
    self.atomic = atomic
  }

  public init<K: RawRepresentable<RouteElementIdentifier>>(
    _ identifierToHide: K, animated: Bool = false, context: Any? = nil, atomic: Bool = false
  ) {
    self.init(identifierToHide.rawValue, animated: animated, context: context, atomic: atomic)
  }

  /// Hides the screen that is on top now.
  public init(animated: Bool = false, context: Any? = nil, atomic: Bool = false) {
    let top = DispatchQueue.main.executeSync {
      MainActor.assumeIsolated { UIApplication.shared.currentRoutableIdentifiers.last }
    }
    self.init(top ?? "", animated: animated, context: context, atomic: atomic)
  }

  public var debugDescription: String { "Tempura.Hide \(identifierToHide)" }

  public func anySideEffect(_ context: any AnySideEffectContext) throws -> Any {
    try context.navigate { try $0.perform(self) }
  }
}

/// Hides and shows whatever it takes to arrive at a route.
public struct Navigate: NavigationSideEffect, SequentialSideEffect, CustomDebugStringConvertible {
  public let route: Route
  public let animated: Bool
  public let context: Any?

  public init(to route: Route, animated: Bool = false, context: Any? = nil) {
    self.route = route
    self.animated = animated
    self.context = context
  }

  public var debugDescription: String { "Tempura.Navigate \(route.joined(separator: "/"))" }

  public func anySideEffect(_ context: any AnySideEffectContext) throws -> Any {
    try context.navigate { try $0.perform(self) }
  }
}
