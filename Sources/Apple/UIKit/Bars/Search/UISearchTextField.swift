import Foundation
import SnapModel

private var figures: SystemLook.SearchBar { SystemLook.current.searchBar }

open class UISearchTextField: UITextField {
  var plateImages: StateValues<UIImage> = StateValues()
  var trailingGlyph: Glyph?
  var textShift: UIOffset = .zero

  override func setUpBuiltInParts() {
    super.setUpBuiltInParts()
    let magnifier = GlyphView(frame: CGRect(origin: .zero, size: figures.iconSize))
    magnifier.glyph = .smallSearch
    magnifier.color = .secondaryLabel
    magnifier.isSystemPart = true
    leftView = magnifier
    leftViewMode = .always
    clearButtonMode = .always
    font = figures.font.uiFont
    layer.cornerRadius = figures.fieldRadius
  }

  open override func leftViewRect(forBounds bounds: CGRect) -> CGRect {
    directed(bounds.slot(at: figures.iconInset, size: leftView?.bounds.size ?? .zero))
  }
  open override func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
  open override func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

  open override func textRect(forBounds bounds: CGRect) -> CGRect {
    let start = figures.textInset + (leftView?.bounds.width ?? 0) + textShift.horizontal
    return directed(
      CGRect(
        x: start, y: textShift.vertical, width: max(bounds.width - start - figures.trailingButtonWidth, 0),
        height: bounds.height))
  }

  override func paintContent(into items: inout [DisplayItem]) {
    let brush = Brush(self)
    let plate = plateImages.shown(in: state)
    if figures.isGlass, plate == nil, backgroundColor == nil {
      items += brush.glass(bounds)
    } else {
      items += brush.fill(bounds, with: plate, or: figures.fieldFill, radius: layer.cornerRadius)
    }
    if let trailingGlyph, text?.isEmpty != false {
      let box = directed(
        CGRect(
          x: bounds.width - figures.trailingButtonStart, y: 0, width: figures.trailingButtonWidth, height: bounds.height
        ))
      items.append(trailingGlyph.item(in: box, color: brush.resolve(.secondaryLabel)))
    }
    super.paintContent(into: &items)
  }
}
