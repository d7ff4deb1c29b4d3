import Foundation
import SnapModel
import SnapText

extension LooseText {
  /// Draws into the current graphics context. Without `usesLineFragmentOrigin`, the origin is on the baseline.
  func draw(in rect: CGRect, options: NSStringDrawingOptions, context: NSStringDrawingContext?) {
    if content.isEmpty { return }
    let (layout, traits) = (layout(in: rect.size, options: options, context: context), UITraitCollection.current)
    for diagnostic in content.diagnostics(of: layout) { RenderSession.current.report(diagnostic) }
    var placement = TextPlacement(
      origin: Point(rect.origin), width: layout.box.width < 1e9 ? layout.box.width : layout.size.width,
      scale: RenderSession.current.environment.screen.scale)
    if !options.contains(.usesLineFragmentOrigin) { placement.origin.y -= layout.lines[0].baseline }
    var items: [DisplayItem] = []
    layout.draw(at: placement, paints: content.paints(traits: traits) { $0.resolved(for: traits) }, into: &items)
    if layout.overflowsWidth {
      let clip = Rect(origin: placement.origin, size: Size(width: placement.width, height: layout.size.height))
      items = [.group(DisplayGroup(clip: .rect(clip), items: items))]
    }
    UIGraphics.current?.draw(items)
  }
}

extension NSAttributedString {
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: .zero)) }
  public func draw(in rect: CGRect) { draw(with: rect, options: .usesLineFragmentOrigin, context: nil) }

  public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
    LooseText(self).draw(in: rect, options: options, context: context)
  }
}

extension DrawableString {
  public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    draw(in: CGRect(origin: point, size: .zero), withAttributes: attributes)
  }

  public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
    draw(with: rect, options: .usesLineFragmentOrigin, attributes: attributes, context: nil)
  }

  public func draw(
    with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) {
    LooseText(description, attributes: attributes).draw(in: rect, options: options, context: context)
  }
}
