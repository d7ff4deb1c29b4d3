import Foundation

@MainActor @preconcurrency
public protocol UIContextMenuInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency
public protocol UIContextMenuInteractionAnimating: NSObjectProtocol {
  var previewViewController: UIViewController? { get }

  func addAnimations(_ animations: @escaping () -> Void)
  func addCompletion(_ completion: @escaping () -> Void)
}

public protocol UIContextMenuInteractionCommitAnimating: UIContextMenuInteractionAnimating {}

open class UIContextMenuInteraction: _BuiltInInteraction {
  open private(set) weak var delegate: (any UIContextMenuInteractionDelegate)?

  public init(delegate: any UIContextMenuInteractionDelegate) {
    self.delegate = delegate
  }

  open func location(in view: UIView?) -> CGPoint { .zero }
  open func dismissMenu() {}
}
