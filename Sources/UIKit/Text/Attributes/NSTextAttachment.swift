import Foundation
import SnapModel
import SnapText

open class NSTextAttachment: NSObject, @unchecked Sendable {
  public static let character: Int = 0xFFFC

  /// From the baseline, with y growing upward.
  open var bounds: CGRect = .zero

  func box(beside font: FontSpec) -> Rect {
    Rect(
      x: bounds.origin.x.textLength, y: bounds.origin.y.textLength, width: max(bounds.size.width.textLength, 0),
      height: max(bounds.size.height.textLength, 0))
  }

  func items(beside font: FontSpec, ink: Color, traits: UITraitCollection) -> [DisplayItem] { [] }
}

extension NSAttributedString {
  public convenience init(attachment: NSTextAttachment) {
    self.init(string: "\u{FFFC}", attributes: [.attachment: attachment])
  }
}
