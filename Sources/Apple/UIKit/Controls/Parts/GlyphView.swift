import Foundation
import SnapModel

/// Shows a glyph in the tint colour.
final class GlyphView: UIView {
  var glyph: Glyph? { didSet { isHidden = glyph == nil } }
  var color: UIColor?

  override var intrinsicContentSize: CGSize { glyph?.size ?? .zero }

  override func paintContent(into items: inout [DisplayItem]) {
    guard let glyph else { return }
    items.append(glyph.item(in: bounds, color: Brush(self).resolve(color ?? tintColor), rightToLeft: isRightToLeft))
  }

  override func describe(in captured: inout CapturedView) {
    super.describe(in: &captured)
    captured.style.image = glyph?.name
  }
}
