import Foundation
import SnapModel

open class UISearchTextField: UITextField {
  var plateImage: UIImage?
  var trailingGlyph: Glyph?
  var textShift: CGFloat = 0

  override func setUpBuiltInParts() {
    super.setUpBuiltInParts()
    let magnifier = GlyphView(frame: CGRect(origin: .zero, size: CGSize(width: 20, height: 20)))
    magnifier.glyph = .smallSearch
    magnifier.color = .secondaryLabel
    magnifier.isSystemPart = true
    leftView = magnifier
    leftViewMode = .always
    clearButtonMode = .always
    font = .systemFont(ofSize: 17)
    layer.cornerRadius = 10
  }

  open override func leftViewRect(forBounds bounds: CGRect) -> CGRect {
    directed(bounds.slot(at: 6, size: leftView?.bounds.size ?? .zero))
  }
  open override func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
  open override func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

  open override func textRect(forBounds bounds: CGRect) -> CGRect {
    let start = 10 + (leftView?.bounds.width ?? 0) + textShift
    return directed(CGRect(x: start, y: 0, width: max(bounds.width - start - 30, 0), height: bounds.height))
  }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    items += brush.fill(bounds, with: plateImage, or: .tertiarySystemFill, radius: layer.cornerRadius)
    if let trailingGlyph, text?.isEmpty != false {
      let box = directed(CGRect(x: bounds.width - 36, y: 0, width: 30, height: bounds.height))
      items.append(trailingGlyph.item(in: box, color: brush.resolve(.secondaryLabel)))
    }
    super.paintContent(into: &items)
  }
}
