import UIKit

// Transitions jump to their end, so a completion can follow at once.
extension UINavigationController {
  public func pushViewController(_ viewController: UIViewController, animated: Bool, completion: (() -> Void)?) {
    pushViewController(viewController, animated: animated)
    completion?()
  }

  public func popViewController(animated: Bool, completion: (() -> Void)?) {
    popViewController(animated: animated)
    completion?()
  }

  public func popToRootViewController(animated: Bool, completion: (() -> Void)?) {
    popToRootViewController(animated: animated)
    completion?()
  }

  public func popToViewController(_ viewController: UIViewController, animated: Bool, completion: (() -> Void)?) {
    popToViewController(viewController, animated: animated)
    completion?()
  }
}

extension UIViewController {
  /// Whether `softDismiss` is under way.
  public var toBeDismissed: Bool {
    get { ViewStorage.of(self).isBeingSoftlyDismissed }
    set { ViewStorage.of(self).isBeingSoftlyDismissed = newValue }
  }

  /// Presents over whatever this controller is already presenting.
  public func recursivePresent(_ viewController: UIViewController, animated: Bool = false, completion: (() -> Void)?) {
    (presentedControllers.last ?? self).present(viewController, animated: animated, completion: completion)
  }

  /// Dismisses this controller alone. What it has presented is handed to its presenter.
  public func softDismiss(animated: Bool = false, completion: (() -> Void)?) {
    guard let presenter = presentingViewController else { return completion?() ?? () }
    let kept = presentedControllers
    toBeDismissed = true
    presenter.dismiss(animated: animated) {
      self.toBeDismissed = false
      presenter.present(inOrder: kept[...], completion: completion)
    }
  }

  private var presentedControllers: [UIViewController] {
    presentedViewController.map { [$0] + $0.presentedControllers } ?? []
  }

  private func present(inOrder controllers: ArraySlice<UIViewController>, completion: (() -> Void)?) {
    guard let first = controllers.first else { return completion?() ?? () }
    present(first, animated: false) { first.present(inOrder: controllers.dropFirst(), completion: completion) }
  }
}
