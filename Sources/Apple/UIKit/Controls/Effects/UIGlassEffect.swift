import Foundation
import SnapModel

open class UIGlassEffect: UIVisualEffect {
  public enum Style: Int, Sendable { case regular, clear }

  open var tintColor: UIColor?
  open var isInteractive: Bool = false
  private let style: Style

  public init(style: Style) {
    self.style = style
  }

  public override convenience init() {
    self.init(style: .regular)
  }

  func items(in shape: Shape, of view: UIView) -> [DisplayItem] {
    view.reportAbsent(["glass": SystemLook.current.glass == nil])
    return GlassPainter(isClear: style == .clear, tint: tintColor.map(view.resolve)).items(
      in: shape, traits: view.traits)
  }
}

open class UIGlassContainerEffect: UIVisualEffect {
  open var spacing: CGFloat = 0

  public override init() {}

  /// Whether any two of the shapes are near enough for iOS to melt them together.
  package static func blends(_ frames: [CGRect], within spacing: CGFloat) -> Bool {
    frames.indices.contains { index in
      // The allowance keeps shapes that are exactly that far apart from counting.
      let reach = frames[index].insetBy(dx: 0.01 - spacing, dy: 0.01 - spacing)
      return frames[..<index].contains { $0.intersects(reach) }
    }
  }

  func reportBlending(in container: UIVisualEffectView) {
    var frames: [CGRect] = []
    container.contentView.forEachInSubtree { view in
      guard (view as? UIVisualEffectView)?.effect is UIGlassEffect, !view.isHidden else { return }
      frames.append(view.convert(view.bounds, to: container))
    }
    container.reportIgnored(["the blending of nearby glass": Self.blends(frames, within: spacing)])
  }
}
