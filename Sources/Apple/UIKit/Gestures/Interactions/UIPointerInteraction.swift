import Foundation

@MainActor @preconcurrency
public protocol UIPointerInteractionDelegate: NSObjectProtocol {}

@MainActor @preconcurrency
public protocol UIPointerInteractionAnimating: NSObjectProtocol {
  func addAnimations(_ animations: @escaping () -> Void)
  func addCompletion(_ completion: @escaping (Bool) -> Void)
}

open class UIPointerInteraction: _BuiltInInteraction {
  open private(set) weak var delegate: (any UIPointerInteractionDelegate)?
  open var isEnabled: Bool = true

  public convenience init(delegate: (any UIPointerInteractionDelegate)?) {
    self.init()
    self.delegate = delegate
  }

  open func invalidate() {}
}

@MainActor @preconcurrency
open class UIPointerRegionRequest: NSObject {
  open var location: CGPoint { .zero }
}

@MainActor @preconcurrency
open class UIPointerRegion: NSObject {
  public let rect: CGRect
  public let identifier: AnyHashable?

  public init(rect: CGRect, identifier: AnyHashable? = nil) {
    (self.rect, self.identifier) = (rect, identifier)
  }
}

public enum UIPointerEffect {
  public enum TintMode: Sendable { case none, overlay, underlay }

  case automatic(UITargetedPreview)
  case highlight(UITargetedPreview)
  case lift(UITargetedPreview)
  case hover(
    UITargetedPreview, preferredTintMode: TintMode = .overlay, prefersShadow: Bool = false,
    prefersScaledContent: Bool = true)
}

public enum UIPointerShape {
  case roundedRect(CGRect, radius: CGFloat = 8)
  case verticalBeam(length: CGFloat)
  case horizontalBeam(length: CGFloat)
}

@MainActor @preconcurrency
open class UIPointerStyle: NSObject {
  public convenience init(effect: UIPointerEffect, shape: UIPointerShape? = nil) { self.init() }
  public convenience init(shape: UIPointerShape) { self.init() }

  open class func hidden() -> UIPointerStyle { UIPointerStyle() }
  open class func system() -> UIPointerStyle { UIPointerStyle() }
}
