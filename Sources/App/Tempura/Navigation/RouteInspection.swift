import UIKit

/// A container names the children that are part of the route.
@MainActor @preconcurrency public protocol CustomRouteInspectables: AnyObject {
  var nextRouteControllers: [UIViewController] { get }
}

@MainActor @preconcurrency public protocol RouteInspectable: AnyObject {
  var nextRouteController: UIViewController? { get }
}

extension UINavigationController: CustomRouteInspectables {
  public var nextRouteControllers: [UIViewController] { viewControllers }
}

extension UITabBarController: CustomRouteInspectables {
  public var nextRouteControllers: [UIViewController] { selectedViewController.map { [$0] } ?? [] }
}

extension UIViewController: RouteInspectable {
  public var nextRouteController: UIViewController? { presentedViewController }

  /// The controllers of the route that this one is part of: containers before their children, then what they present.
  var routeControllers: [UIViewController] {
    if let below = parent ?? presentingViewController { return below.routeControllers }
    var route: [UIViewController] = []
    func isNew(_ controller: UIViewController) -> Bool { !route.contains { $0 === controller } }
    func visit(_ controller: UIViewController) {
      guard isNew(controller) else { return }
      route.append(controller)
      for child in (controller as? any CustomRouteInspectables)?.nextRouteControllers ?? [] { visit(child) }
    }
    visit(self)
    while let presented = route.compactMap(\.nextRouteController).last(where: isNew) { visit(presented) }
    return route
  }
}

extension UIWindow {
  var routables: [any Routable] { rootViewController?.routeControllers.compactMap { $0 as? any Routable } ?? [] }
}

extension UIApplication {
  public var currentRoutables: [any Routable] { keyWindow?.routables ?? [] }
  public var currentRoutableIdentifiers: [RouteElementIdentifier] { currentRoutables.map(\.routeIdentifier) }
}

/// Tells a navigator which screens are in the route.
public struct RoutableProvider: Sendable {
  @preconcurrency public let currentRoutable: @MainActor () -> [any Routable]

  @preconcurrency public init(currentRoutable: @escaping @MainActor () -> [any Routable]) {
    self.currentRoutable = currentRoutable
  }

  public static func live(using application: UIApplication) -> Self {
    RoutableProvider { application.currentRoutables }
  }
}
