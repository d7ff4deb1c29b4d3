import Foundation

/// A view on a capsule of glass, above a floating tab bar.
@MainActor @preconcurrency
open class UITabAccessory: NSObject {
  public let contentView: UIView
  let capsule: GlassCapsule = GlassCapsule(frame: .zero)

  public init(contentView: UIView) {
    self.contentView = contentView
  }

  /// Returns how much of the container it takes, above `bottom`.
  func place(above bottom: CGFloat, in container: UIView) -> CGFloat {
    guard let figures = SystemLook.current.tabBar.floating else {
      container.reportAbsent(["a tab bar's accessory": true])
      return 0
    }
    if capsule.superview !== container { container.addParts(capsule) }
    let (safe, depth) = (container.safeAreaInsets, figures.accessoryHeight + figures.gap)
    let width = container.bounds.width - safe.left - safe.right - 2 * figures.sideMargin
    capsule.frame = CGRect(
      x: safe.left + figures.sideMargin, y: bottom - depth, width: max(width, 0),
      height: figures.accessoryHeight)
    if contentView.superview !== capsule { capsule.addSubview(contentView) }
    contentView.translatesAutoresizingMaskIntoConstraints = true
    contentView.frame = capsule.bounds
    return depth
  }
}
