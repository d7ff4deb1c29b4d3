import UIKit

public typealias CustomNavigationOptionClosure = (
  _ identifier: RouteElementIdentifier, _ from: RouteElementIdentifier, _ animated: Bool, _ context: Any?,
  _ completion: @escaping RoutingCompletion
) -> Void

public typealias OptionalCustomNavigationOptionClosure = (
  _ identifier: RouteElementIdentifier, _ from: RouteElementIdentifier, _ animated: Bool, _ context: Any?,
  _ completion: @escaping RoutingCompletion
) -> Bool

/// How a screen answers a request. One that cannot be carried out, such as a push with no navigation controller,
/// leaves the request to the screens below.
public enum NavigationInstruction {
  public enum ModalDismissBehaviour: Sendable {
    /// Keeps what the dismissed screen has presented.
    case soft
    /// Dismisses that too.
    case hard
  }

  case push((_ context: Any?) -> UIViewController)
  case pop
  case popToRootViewController
  case popToViewController(identifier: RouteElementIdentifier)
  case presentModally((_ context: Any?) -> UIViewController)
  case dismissModally(behaviour: ModalDismissBehaviour)
  case custom(CustomNavigationOptionClosure)
  /// The closure returns whether it takes the request.
  case optionalCustom(OptionalCustomNavigationOptionClosure)
}

/// A screen that answers requests from a table.
@MainActor @preconcurrency public protocol RoutableWithConfiguration: Routable {
  var navigationConfiguration: [NavigationRequest: NavigationInstruction] { get }
}

extension RoutableWithConfiguration where Self: UIViewController {
  public func show(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool {
    answer(.show(identifier), from: from, animated: animated, context: context, completion: completion)
  }

  public func hide(
    identifier: RouteElementIdentifier, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool {
    answer(.hide(identifier), from: from, animated: animated, context: context, completion: completion)
  }

  private func answer(
    _ request: NavigationRequest, from: RouteElementIdentifier, animated: Bool, context: Any?,
    completion: @escaping RoutingCompletion
  ) -> Bool {
    guard let instruction = navigationConfiguration[request] else { return false }
    let stacks = routeControllers.compactMap { $0 as? UINavigationController }
    switch (instruction, self as? UINavigationController ?? navigationController ?? stacks.last) {
    case (.push(let make), let stack?):
      stack.pushViewController(make(context), animated: animated, completion: completion)
    case (.pop, let stack?):
      stack.popViewController(animated: animated, completion: completion)
    case (.popToRootViewController, let stack?):
      stack.popToRootViewController(animated: animated, completion: completion)
    case (.popToViewController(let identifier), let stack?):
      guard let target = stack.viewControllers.last(named: identifier) else { return false }
      stack.popToViewController(target, animated: animated, completion: completion)
    case (.push, nil), (.pop, nil), (.popToRootViewController, nil), (.popToViewController, nil):
      return false
    case (.presentModally(let make), _):
      recursivePresent(make(context), animated: animated, completion: completion)
    case (.dismissModally(let behaviour), _):
      let target = routeControllers.last(named: request.identifier) ?? self
      guard let presenter = target.presentingViewController else { return false }
      switch behaviour {
      case .soft: target.softDismiss(animated: animated, completion: completion)
      case .hard: presenter.dismiss(animated: animated, completion: completion)
      }
    case (.custom(let navigate), _):
      navigate(request.identifier, from, animated, context, completion)
    case (.optionalCustom(let navigate), _):
      return navigate(request.identifier, from, animated, context, completion)
    }
    return true
  }
}

extension [UIViewController] {
  @MainActor fileprivate func last(named identifier: RouteElementIdentifier) -> UIViewController? {
    last { ($0 as? any Routable)?.routeIdentifier == identifier }
  }
}
