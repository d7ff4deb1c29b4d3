import Foundation
import SnapModel

private var figures: SystemLook.Sheet { SystemLook.current.sheet }

@MainActor @preconcurrency
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
  func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle
  func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
    -> UIModalPresentationStyle
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
  public func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle {
    .formSheet
  }
  public func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool { true }
  public func presentationControllerWillDismiss(_ presentationController: UIPresentationController) {}
  public func presentationControllerDidDismiss(_ presentationController: UIPresentationController) {}

  public func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
    -> UIModalPresentationStyle
  {
    adaptivePresentationStyle(for: controller)
  }
}

@MainActor @preconcurrency
open class UIPresentationController: NSObject, UIContentContainer {
  open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
  open internal(set) weak var containerView: UIView?
  open var overrideTraitCollection: UITraitCollection?
  // The presented controller owns this object.
  private weak var presented: UIViewController?
  private weak var presenting: UIViewController?

  public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
    presented = presentedViewController
    presenting = presentingViewController
  }

  open var presentedViewController: UIViewController { presented ?? UIViewController() }
  open var presentingViewController: UIViewController {
    presented?.relations.presenter ?? presenting ?? UIViewController()
  }
  open var presentedView: UIView? { presented?.view }
  open var presentationStyle: UIModalPresentationStyle { presentedViewController.modalPresentationStyle }
  open var adaptivePresentationStyle: UIModalPresentationStyle { .none }
  open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }
  open var preferredContentSize: CGSize { presentedViewController.preferredContentSize }
  open var traitCollection: UITraitCollection {
    containerView?.traitCollection ?? presentingViewController.traitCollection
  }
  open var shouldPresentInFullscreen: Bool { true }
  open var shouldRemovePresentersView: Bool { presentationStyle == .fullScreen || presentationStyle == .currentContext }

  open func presentationTransitionWillBegin() {}
  open func presentationTransitionDidEnd(_ completed: Bool) {}
  open func dismissalTransitionWillBegin() {}
  open func dismissalTransitionDidEnd(_ completed: Bool) {}
  open func containerViewWillLayoutSubviews() {}
  open func containerViewDidLayoutSubviews() {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
  open func willTransition(
    to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}
  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
    containerView?.setNeedsLayout()
  }
  open func size(forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize)
    -> CGSize
  { parentSize }

  var dimsTint: Bool { false }

  /// Draws what lies between the presenter and the presented view.
  func paintBackdrop(of container: UIView, into items: inout [DisplayItem]) {}
}

/// The rounded card that holds a sheet's or a popover's view.
final class CardView: UIView {
  private let grabber: UIView = UIView()
  /// The glass shows where the controller's view has no background.
  var isGlass: Bool = false

  override func paintContent(into items: inout [DisplayItem]) {
    if isGlass { items += GlassPainter().items(in: layer.outline, traits: traits) }
  }

  func hold(_ controller: UIViewController) {
    isSystemPart = true
    clipsToBounds = true
    layer.cornerCurve = .continuous
    traitOverrides.userInterfaceLevel = .elevated
    controller.view.translatesAutoresizingMaskIntoConstraints = true
    controller.view.frame = bounds
    addSubview(controller.view)
    grabber.backgroundColor = .tertiaryLabel
    grabber.layer.cornerRadius = figures.grabberSize.height / 2
    addParts(grabber)
  }

  func place(at frame: CGRect, radius: CGFloat, showsGrabber: Bool = false) {
    self.frame = frame
    layer.cornerRadius = isGlass ? min(radius, frame.height / 2) : radius
    let isAttached = frame.maxY >= superview?.bounds.maxY ?? 0
    layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
    if !isAttached { layer.maskedCorners.formUnion([.layerMinXMaxYCorner, .layerMaxXMaxYCorner]) }
    subviews.first?.frame = bounds
    grabber.isHidden = !showsGrabber
    grabber.frame = onPixels(
      CGRect(
        origin: CGPoint(x: bounds.midX - figures.grabberSize.width / 2, y: figures.grabberTop),
        size: figures.grabberSize))
  }
}
