import Foundation
import SnapModel

private var figures: SystemLook.Bar { SystemLook.current.bar }

/// How a bar was styled before appearance objects.
@MainActor
struct LegacyBarStyle {
  var style: UIBarStyle
  var tint: UIColor?
  var isTranslucent: Bool
  var image: UIImage?
  var shadow: UIImage?

  /// The background to draw. With no appearance for the scroll edge, a translucent bar is clear there.
  func resolve(standard: UIBarAppearance, scrollEdge: UIBarAppearance?, isAtEdge: Bool) -> UIBarAppearance? {
    if isAtEdge, let scrollEdge { return scrollEdge }
    if isAtEdge, isTranslucent, image == nil { return nil }
    guard standard.isUntouchedDefault else { return standard }
    let look = UIBarAppearance()
    look.shadowImage = shadow
    if let image {
      look.backgroundEffect = nil
      look.backgroundImage = image
      if !isTranslucent { look.backgroundColor = tint ?? .systemBackground }
    } else if !isTranslucent {
      look.backgroundEffect = nil
      look.backgroundColor = tint ?? (style == .default ? .systemBackground : .black)
    } else {
      look.backgroundColor = tint?.withAlphaComponent(figures.translucentTintAlpha)
      if style != .default { look.backgroundEffect = UIBlurEffect(style: figures.blackMaterial) }
    }
    return look
  }
}

/// A bar's material, with a hairline just outside it.
final class BarBackgroundView: UIView {
  /// Asked while painting, since the answer depends on where the content has ended up.
  var look: () -> UIBarAppearance? = { nil }
  /// The scroll view whose content has passed under the bar.
  var coveredContent: () -> UIScrollView? = { nil }
  var hasLineBelow: Bool = false

  override func paintContent(into items: inout [DisplayItem]) {
    let look = look()
    if figures.scrollEdge != nil, look?.hasOwnBackground != true {
      guard let content = coveredContent() else { return }
      let effect = hasLineBelow ? content.topEdgeEffect : content.bottomEdgeEffect
      items += effect.items(under: self, isAtTop: hasLineBelow, over: content)
    } else if let look {
      paint(look, into: &items)
    }
  }

  private func paint(_ look: UIBarAppearance, into items: inout [DisplayItem]) {
    let brush = Brush(self)
    let isCovered = look.backgroundColor.map { brush.resolve($0).alpha >= 1 } ?? false
    if let blur = look.backgroundEffect, !isCovered {
      items += blur.items(in: .rect(Rect(bounds)), traits: traitCollection)
    }
    if let color = look.backgroundColor { items.append(brush.fill(bounds, color)) }
    items += brush.image(look.backgroundImage, in: bounds, mode: look.backgroundImageContentMode, tint: tintColor)
    let height = look.shadowImage?.size.height ?? onePixel
    let line = CGRect(x: 0, y: hasLineBelow ? bounds.height : -height, width: bounds.width, height: height)
    if let image = look.shadowImage {
      items += brush.image(image, in: line, tint: look.shadowColor ?? .clear)
    } else if let color = look.shadowColor {
      items.append(brush.fill(line, color))
    }
  }

  /// A bar that touches the bottom of the safe area carries its material on to the screen's edge.
  func cover(bottomBar bar: UIView, leastGap: CGFloat = 0) {
    frame = bar.bounds
    guard let parent = bar.superview else { return }
    let gap = max(parent.safeAreaInsets.bottom, leastGap)
    if abs(parent.bounds.maxY - gap - bar.frame.maxY) < 0.5 { frame.size.height += gap }
  }
}
