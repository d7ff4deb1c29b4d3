import Katana
import SnapModel
import SnapSession
import UIKit

/// Carries out `Show`, `Hide` and `Navigate`, one at a time, by asking the screens in the route from the top down.
public class Navigator: @unchecked Sendable {
  public typealias Completion = () -> Void

  private let router: Router
  /// The previous action, if it was a `Show`. Its lock keeps actions from overlapping.
  private let previous: Locked<FinishedShow?> = Locked(nil)

  /// Finds the route in the window that it is started in.
  public init() {
    router = Router(provider: nil)
  }

  public init(routableProvider: RoutableProvider) {
    router = Router(provider: routableProvider)
  }

  @MainActor @preconcurrency
  public func start(
    using rootInstaller: any RootInstaller, in window: UIWindow, at rootElementIdentifier: RouteElementIdentifier
  ) {
    router.installer = rootInstaller
    router.window = window
    if !router.installRoot(rootElementIdentifier, context: nil, completion: {}) {
      RenderSession.current.fail(
        appError: "\(type(of: rootInstaller)) does not install the root '\(rootElementIdentifier)'")
    }
  }

  @MainActor @preconcurrency
  public func start<K: RawRepresentable<RouteElementIdentifier>>(
    using rootInstaller: any RootInstaller, in window: UIWindow, at rootElementIdentifier: K
  ) {
    start(using: rootInstaller, in: window, at: rootElementIdentifier.rawValue)
  }

  func perform(_ show: Show) throws {
    try previous.withValue { previous in
      if previous?.isRepeated(by: show) == true { return }
      previous = nil
      let transition = Transition(router: router, animated: show.animated, context: show.context)
      for identifier in show.identifiersToShow { try transition.show(identifier) }
      previous = FinishedShow(show)
    }
  }

  func perform(_ hide: Hide) throws {
    try perform(animated: hide.animated, context: hide.context) { transition, route in
      guard let index = route.lastIndex(of: hide.identifierToHide) else { return }
      if hide.atomic { return try transition.hide(hide.identifierToHide) }
      try transition.unwind(route, toLength: index)
    }
  }

  func perform(_ navigate: Navigate) throws {
    try perform(animated: navigate.animated, context: navigate.context) { transition, route in
      let shared = Swift.zip(route, navigate.route).prefix { $0 == $1 }.count
      var toShow = navigate.route[shared...]
      if shared < route.count, let replacement = toShow.popFirst() {
        try transition.replace(at: shared, in: route, with: replacement)
      } else {
        try transition.unwind(route, toLength: shared)
      }
      for identifier in toShow { try transition.show(identifier) }
    }
  }

  private func perform(animated: Bool, context: Any?, _ steps: (Transition, Route) throws -> Void) throws {
    try previous.withValue { previous in
      previous = nil
      let transition = Transition(router: router, animated: animated, context: context)
      try steps(transition, transition.currentRoute())
    }
  }
}

/// A navigator's hold on the interface.
@MainActor final class Router {
  private let provider: RoutableProvider?
  var installer: (any RootInstaller)?
  var window: UIWindow?

  nonisolated init(provider: RoutableProvider?) {
    self.provider = provider
  }

  var routables: [any Routable] {
    provider?.currentRoutable() ?? window?.routables ?? UIApplication.shared.currentRoutables
  }

  var route: Route { routables.map(\.routeIdentifier) }

  func installRoot(_ identifier: RouteElementIdentifier, context: Any?, completion: @escaping () -> Void) -> Bool {
    installer?.installRoot(identifier: identifier, context: context) { [window] in
      window?.makeKeyAndVisible()
      completion()
    } ?? false
  }
}
