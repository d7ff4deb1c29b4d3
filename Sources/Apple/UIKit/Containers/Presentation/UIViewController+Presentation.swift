import Foundation
import SnapModel

public enum UIModalPresentationStyle: Int, Sendable {
  case automatic = -2
  case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

public enum UIModalTransitionStyle: Int, Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

extension UIViewController {
  public var sheetPresentationController: UISheetPresentationController? {
    presentationController as? UISheetPresentationController
  }

  /// The controller that is presented over this one, or over the nearest container that presents.
  final var shownPresented: UIViewController? { relations.presented ?? parent?.shownPresented }
  final var shownPresenter: UIViewController? { relations.presenter ?? parent?.shownPresenter }

  final var ownPresentationController: UIPresentationController {
    let controller = relations.presentationController ?? makePresentationController()
    relations.presentationController = controller
    return controller
  }

  final func presentationStyleDidChange() {
    if relations.presenter == nil { relations.presentationController = nil }
  }

  final func beginPresenting(_ presented: UIViewController, completion: (() -> Void)?) {
    let staysInContext = [.currentContext, .overCurrentContext].contains(presented.modalPresentationStyle)
    let chain = [self] + ancestors
    let presenter = (staysInContext ? chain.first { $0.definesPresentationContext } : nil) ?? ancestors.last ?? self
    let isBelow = sequence(first: self) { $0.parent ?? $0.relations.presenter }.contains { $0 === presented }
    guard presenter.relations.presented == nil, presented.relations.presenter == nil, presented.parent == nil, !isBelow
    else {
      return RenderSession.current.report(
        .unsupportedAPI,
        "\(type(of: self)) cannot present \(type(of: presented)): one of them is already in a presentation")
    }
    presenter.relations.presented = presented
    presented.relations.presenter = presenter
    presenter.showPresented()
    completion?()
  }

  /// Puts the presented controller on screen, once this one is.
  final func showPresented() {
    guard let presented = relations.presented, let window = viewIfLoaded?.window else { return }
    guard presented.ownPresentationController.containerView == nil else { return }
    ModalTransition(from: self, to: presented, isPresenting: true).present(in: window)
  }

  final func beginDismissing(completion: (() -> Void)?) {
    (relations.presented != nil ? self : shownPresented?.relations.presenter ?? shownPresenter)?.dismissPresented()
    completion?()
  }

  private func dismissPresented() {
    guard let presented = relations.presented else { return }
    presented.dismissPresented()
    ModalTransition(from: presented, to: self, isPresenting: false).dismiss()
    relations.presented = nil
    presented.relations.presenter = nil
    presented.relations.presentationController = nil
  }

  private func makePresentationController() -> UIPresentationController {
    let presenter = relations.presenter
    if let alert = self as? UIAlertController {
      let hasPopovers = traitCollection.userInterfaceIdiom == .pad || SystemLook.current.alert.pills != nil
      let isAnchored = alert.preferredStyle == .actionSheet && hasPopovers
      return isAnchored
        ? UIPopoverPresentationController(presentedViewController: self, presenting: presenter)
        : AlertPresentationController(presentedViewController: self, presenting: presenter)
    }
    switch modalPresentationStyle {
    case .automatic, .pageSheet, .formSheet:
      return UISheetPresentationController(presentedViewController: self, presenting: presenter)
    case .popover: return UIPopoverPresentationController(presentedViewController: self, presenting: presenter)
    default:
      let delegate = modalPresentationStyle == .custom ? transitioningDelegate : nil
      return delegate?.presentationController(forPresented: self, presenting: presenter, source: presenter ?? self)
        ?? UIPresentationController(presentedViewController: self, presenting: presenter)
    }
  }
}
