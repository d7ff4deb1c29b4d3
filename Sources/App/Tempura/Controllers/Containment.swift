import UIKit

/// The place in a parent's view that a child controller's view fills.
@MainActor @preconcurrency public class ContainerView: UIView {
  override public func layoutSubviews() {
    super.layoutSubviews()
    for subview in subviews { subview.frame = bounds }
  }
}

extension ViewController {
  public func add<View: ViewControllerModellableView>(_ child: ViewController<View>, in view: ContainerView) {
    addChild(child)
    child.rootView.frame = view.bounds
    view.addSubview(child.rootView)
    child.didMove(toParent: self)
  }

  /// Replaces the last child in `view`. Like every animation here, it jumps to its end.
  public func transition<View: ViewControllerModellableView>(
    to child: ViewController<View>, in view: ContainerView, duration: Double = 0.3,
    options: UIView.AnimationOptions = [.transitionCrossDissolve], completion: (() -> Void)? = nil
  ) {
    children.last { $0.viewIfLoaded?.superview === view }?.leaveParent()
    add(child, in: view)
    completion?()
  }

  /// Takes this controller and its view out of its parent.
  public func remove() {
    leaveParent()
  }
}

extension UIViewController {
  fileprivate func leaveParent() {
    guard parent != nil else { return }
    willMove(toParent: nil)
    // Off screen, UIKit would not tell the controller, which would then stay connected.
    beginAppearanceTransition(false, animated: false)
    viewIfLoaded?.removeFromSuperview()
    endAppearanceTransition()
    removeFromParent()
  }
}
