import Foundation

/// Interactions answer touches and pointers, so in a snapshot they are kept and never run.
@MainActor @preconcurrency
public protocol UIInteraction: NSObjectProtocol {
  var view: UIView? { get }

  func willMove(to view: UIView?)
  func didMove(to view: UIView?)
}

extension UIView {
  public var interactions: [any UIInteraction] { attachments.compactMap { $0 as? any UIInteraction } }

  public func addInteraction(_ interaction: any UIInteraction) {
    interaction.view?.removeInteraction(interaction)
    interaction.willMove(to: self)
    attachments.append(interaction)
    interaction.didMove(to: self)
  }

  public func removeInteraction(_ interaction: any UIInteraction) {
    guard interaction.view === self else { return }
    interaction.willMove(to: nil)
    attachments.removeAll { $0 === interaction }
    interaction.didMove(to: nil)
  }
}

/// What the built-in interactions share. It is not a class of Apple's.
@MainActor @preconcurrency
open class _BuiltInInteraction: NSObject, UIInteraction {
  public private(set) weak var view: UIView?

  public func willMove(to view: UIView?) {}
  public func didMove(to view: UIView?) { self.view = view }
}

@MainActor @preconcurrency
public protocol UILargeContentViewerInteractionDelegate: NSObjectProtocol {}

open class UILargeContentViewerInteraction: _BuiltInInteraction {
  open class var isEnabled: Bool { RenderSession.current.traits.preferredContentSizeCategory.isAccessibilityCategory }
  open private(set) weak var delegate: (any UILargeContentViewerInteractionDelegate)?

  public convenience init(delegate: (any UILargeContentViewerInteractionDelegate)?) {
    self.init()
    self.delegate = delegate
  }
}

@MainActor @preconcurrency
open class UIPreviewParameters: NSObject {
  open var backgroundColor: UIColor! = .systemBackground
}

@MainActor @preconcurrency
open class UIPreviewTarget: NSObject {
  public let container: UIView
  public let center: CGPoint
  public let transform: CGAffineTransform

  public init(container: UIView, center: CGPoint, transform: CGAffineTransform = .identity) {
    (self.container, self.center, self.transform) = (container, center, transform)
  }
}

@MainActor @preconcurrency
open class UITargetedPreview: NSObject {
  public let view: UIView
  public let parameters: UIPreviewParameters

  public init(view: UIView, parameters: UIPreviewParameters? = nil, target: UIPreviewTarget? = nil) {
    self.view = view
    self.parameters = parameters ?? UIPreviewParameters()
  }
}
