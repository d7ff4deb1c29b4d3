import Foundation
import SnapModel

@MainActor @preconcurrency
public final class UIScrollEdgeEffect: NSObject {
  public enum Style: Sendable { case automatic, soft, hard }

  public var style: Style = .automatic
  public var isHidden: Bool = false

  override init() {}

  /// The effect behind a bar, in the coordinates of the bar's background.
  func items(under bar: UIView, isAtTop: Bool, over content: UIScrollView) -> [DisplayItem] {
    guard !isHidden, let figures = SystemLook.current.bar.scrollEdge else { return [] }
    let colors = sequence(first: content as UIView, next: \.parentView).compactMap { $0.layer.backgroundColor?.color }
    let paper = colors.first { $0.alpha >= 1 } ?? bar.resolve(.systemBackground)
    var area = bar.bounds
    guard style != .hard else {
      let line = CGRect(x: 0, y: isAtTop ? area.maxY : -bar.onePixel, width: area.width, height: bar.onePixel)
      return Self.veil(Rect(area), blur: figures.blurRadius, paper.withAlpha(figures.hardAlpha))
        + [Brush(bar).fill(line, .separator)]
    }
    area.size.height += figures.softOverhang
    if !isAtTop { area.origin.y -= figures.softOverhang }
    let box = Rect(area)
    let (top, bottom) = (Point(x: 0, y: box.y), Point(x: 0, y: box.maxY))
    let fade = Gradient(
      .linear(start: isAtTop ? bottom : top, end: isAtTop ? top : bottom),
      stops: [.init(location: 0, color: paper.withAlpha(0)), .init(location: figures.softFade, color: paper)])
    let veil = Self.veil(box, blur: figures.blurRadius, paper.withAlpha(figures.softAlpha))
    return [.group(DisplayGroup(mask: [.fill(.rect(box), .gradient(fade))], items: veil))]
  }

  private static func veil(_ box: Rect, blur: Double, _ color: Color) -> [DisplayItem] {
    [.backdropBlur(.rect(box), radius: blur, saturation: 1), .fill(.rect(box), .color(color))]
  }
}

/// Asks for the effect behind a view of the app's own.
@MainActor @preconcurrency
public final class UIScrollEdgeElementContainerInteraction: NSObject, UIInteraction {
  public private(set) weak var view: UIView?
  public var edge: UIRectEdge = []
  public weak var scrollView: UIScrollView? {
    didSet { scrollView?.reportIgnored(["the scroll edge effect behind a view of the app's": true]) }
  }

  public override init() {}

  public func willMove(to view: UIView?) {}
  public func didMove(to view: UIView?) { self.view = view }
}
